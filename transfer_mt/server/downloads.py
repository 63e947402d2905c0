"""Translated files that wait to be fetched. They are kept in memory only, and not for long."""

import asyncio
import secrets

KEPT_MINUTES = 10
_MOST_BYTES = 200_000_000


class Downloads:
    """For use on the event loop."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[str, bytes]] = {}

    def add(self, name: str, content: bytes) -> str:
        """The key to the file, which cannot be guessed. The oldest files make room for it."""
        while self._files and len(content) + sum(len(one) for _, one in self._files.values()) > _MOST_BYTES:
            del self._files[next(iter(self._files))]
        key = secrets.token_hex(16)
        self._files[key] = name, content
        asyncio.get_running_loop().call_later(60 * KEPT_MINUTES, self._files.pop, key, None)
        return key

    def get(self, key: str) -> tuple[str, bytes] | None:
        return self._files.get(key)
