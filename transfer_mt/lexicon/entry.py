"""One translation of one word or phrase, and its row in a lexicon file."""

from dataclasses import dataclass
from sys import intern
from typing import Final

from transfer_mt.structures import Features, Origin

COLUMNS: Final = (
    "source",
    "source_pos",
    "target",
    "pos",
    "features",
    "senses",
    "prior",
    "count",
    "forward",
    "backward",
)
SLOT: Final = "_"
"""First in a source, before function words: any dependent that has them. It becomes the target's object."""
SLOT_WITH: Final = "slot-with"
"""The feature that gives the adposition of that object."""
_UNWRITTEN: Final = Origin("")


@dataclass(slots=True, init=False)
class Entry:
    source: str
    """The lemmas of the source words, function words included, in order and with a space between."""
    source_pos: str
    """The part of speech of the source's head; empty for any."""
    target: str
    pos: str
    features: Features
    senses: tuple[str, ...]
    prior: float
    """How likely a dictionary makes this target for this source."""
    count: float
    """How often a corpus has this translation, with each corpus weighted."""
    forward: float
    """The share of the source's occurrences in a corpus that this target translates; `backward` is the converse."""
    backward: float
    origin: Origin
    adopted: float
    """How firmly a user's own corpus has settled on this target, from 0 to 1. It is worked out, not stored."""

    def __init__(
        self,
        source: str,
        source_pos: str,
        target: str,
        pos: str,
        features: Features | None = None,
        senses: tuple[str, ...] = (),
        prior: float = 0.0,
        count: float = 0.0,
        forward: float = 0.0,
        backward: float = 0.0,
        origin: Origin = _UNWRITTEN,
        adopted: float = 0.0,
    ) -> None:
        self.source, self.source_pos, self.target, self.pos = source, source_pos, target, pos
        self.features, self.senses, self.prior, self.count = features or {}, senses, prior, count
        self.forward, self.backward, self.origin, self.adopted = forward, backward, origin, adopted

    @property
    def key(self) -> tuple[str, str, str, str | None]:
        """What makes two entries of one source the same translation."""
        return self.source_pos, self.target, self.pos, self.features.get(SLOT_WITH)

    def merged_with(self, other: Entry) -> Entry:
        """The same translation, known from two places. This one's features, prior and origin come first."""
        return Entry(
            self.source,
            self.source_pos,
            self.target,
            self.pos,
            features={**other.features, **self.features},
            senses=self.senses or other.senses,
            prior=self.prior or other.prior,
            count=self.count + other.count,
            forward=self.forward,
            backward=self.backward or other.backward,
            origin=self.origin,
            adopted=self.adopted or other.adopted,
        )

    def row(self) -> list[str]:
        features = " ".join(f"{name}={value}" for name, value in sorted(self.features.items()))
        prior, forward, backward = (f"{n:.2g}" if n else "" for n in (self.prior, self.forward, self.backward))
        count = f"{self.count:.2g}" if self.count < 10 else f"{self.count:.0f}"
        count = count if self.count else ""
        words = [self.source, self.source_pos, self.target, self.pos]
        return [*words, features, " ".join(self.senses), prior, count, forward, backward]

    @staticmethod
    def from_row(row: list[str], origin: Origin) -> Entry:
        """Read the `COLUMNS`; those at the end may be left out."""
        padded = row if len(row) == len(COLUMNS) else row + [""] * (len(COLUMNS) - len(row))
        source, source_pos, target, pos, features, senses, prior, count, forward, backward = padded
        pairs = dict(feature.split("=") for feature in features.split()) if features else {}
        source, source_pos, pos = intern(source), intern(source_pos), intern(pos)
        entry = Entry(source, source_pos, target, pos, pairs, tuple(senses.split()), _number(prior), _number(count))
        entry.forward, entry.backward, entry.origin = _number(forward), _number(backward), origin
        return entry


def _number(cell: str) -> float:
    return float(cell) if cell else 0.0
