"""One stored translation."""

from collections.abc import Sequence
from typing import NamedTuple

from transfer_mt.structures import Origin


class Unit(NamedTuple):
    source: str
    target: str
    origin: Origin


class Languages(NamedTuple):
    """Which two languages to read from a file, and the encodings that it may be in."""

    source: str
    target: str
    encodings: Sequence[str] = ()

    def is_reversed(self, first: str, second: str) -> bool | None:
        """Whether two language tags name the target and then the source; None if they are not these two."""
        if is_language(first, self.source) and is_language(second, self.target):
            return False
        return True if is_language(first, self.target) and is_language(second, self.source) else None


def is_language(tag: str, language: str) -> bool:
    return f"{tag.strip().lower().replace('_', '-')}-".startswith(f"{language.lower().replace('_', '-')}-")
