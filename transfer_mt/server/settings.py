"""What the server is started with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class PairSettings:
    """A pair, and what is layered over it. Corrections are saved in the last of its dictionaries."""

    pair: str
    dictionaries: Sequence[Path] = ()
    rules: Sequence[Path] = ()
    memory: Sequence[Path] = ()
    mode: str = ""
    domain: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Limits:
    characters: int = 100_000
    """Of the text of one request."""
    file_megabytes: int = 10
    texts: int = 1_000
    """In one list."""
    alternatives: int = 20
    explained_characters: int = 20_000
    """An explanation is hundreds of times as large as its text."""

    @property
    def body_bytes(self) -> int:
        """Enough for the longest text, with each character as the twelve bytes of an escaped surrogate pair."""
        return 12 * self.characters + 100_000

    @property
    def upload_bytes(self) -> int:
        return self.file_megabytes * 1_000_000 + 10_000


@dataclass(frozen=True)
class Access:
    hosts: Sequence[str] = ()
    """The names that the server answers to, besides localhost and numeric addresses."""
    origins: Sequence[str] = ()
    """The other sites whose pages may ask for translations."""
