"""Which example of a translation memory a translation was made with, and how."""

from typing import Any, NamedTuple

from transfer_mt.structures import Origin

EXACT, REPAIRED, GUIDED = "exact", "repaired", "guided"


class Match(NamedTuple):
    source: str
    target: str
    origin: Origin
    similarity: float
    use: str
    """Its translation was taken (`exact`), taken with changes (`repaired`), or followed by the rules (`guided`)."""

    @property
    def percent(self) -> int:
        """Only an exact match has 100."""
        return 100 if self.use == EXACT else min(round(self.similarity * 100), 99)

    def __str__(self) -> str:
        return f"{self.percent}% match with {self.origin} ({self.use})"

    def record(self) -> dict[str, Any]:
        """For `--json` and the server."""
        origin, use = str(self.origin), self.use
        return {"source": self.source, "target": self.target, "origin": origin, "match": self.percent, "use": use}
