"""One translation of one word or phrase, and its row in a lexicon file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from transfer_mt.structures import Features, Origin

COLUMNS = ("source", "source_pos", "target", "pos", "features", "senses", "prior", "count", "forward", "backward")
SLOT = "_"
"""First in a source, before function words: any dependent that has them. It becomes the target's object."""
SLOT_WITH = "slot-with"
"""The feature that gives the adposition of that object."""
_UNWRITTEN = Origin("")


@dataclass(slots=True)
class Entry:
    source: str
    """The lemmas of the source words, function words included, in order and with a space between."""
    source_pos: str
    """The part of speech of the source's head; empty for any."""
    target: str
    pos: str
    features: Features = field(default_factory=dict)
    senses: tuple[str, ...] = ()
    prior: float = 0.0
    """How likely a dictionary makes this target for this source."""
    count: float = 0.0
    """How often a corpus has this translation, with each corpus weighted."""
    forward: float = 0.0
    """The share of the source's occurrences in a corpus that this target translates; `backward` is the converse."""
    backward: float = 0.0
    origin: Origin = _UNWRITTEN
    adopted: float = 0.0
    """How firmly a user's own corpus has settled on this target, from 0 to 1. It is worked out, not stored."""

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

    @classmethod
    def from_row(cls, row: Sequence[str], origin: Origin) -> Entry:
        """Read the `COLUMNS`; those at the end may be left out."""
        padded = row if len(row) == len(COLUMNS) else [*row, *[""] * (len(COLUMNS) - len(row))]
        source, source_pos, target, pos, features, senses, prior, count, forward, backward = padded
        pairs = dict(feature.split("=") for feature in features.split()) if features else {}
        numbers = float(prior or 0), float(count or 0), float(forward or 0), float(backward or 0)
        return cls(source, source_pos, target, pos, pairs, tuple(senses.split()), *numbers, origin)
