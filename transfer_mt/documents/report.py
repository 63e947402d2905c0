"""What the caller is told while a document is translated."""

from dataclasses import dataclass, field

from transfer_mt.documents.source import Source


@dataclass
class Report:
    """Is told how the work goes. This one keeps the messages; the command line's prints them."""

    failures: list[str] = field(default_factory=list)
    """What was left untranslated, each with its position and the cause."""
    warnings: list[str] = field(default_factory=list)

    def fail(self, message: str) -> None:
        self.failures.append(message)

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def recall(self, position: str, match: str) -> None:
        """A sentence was translated with an example from the memory."""

    def advance(self, source: Source, share: float | None) -> None:
        """So much of `source` is done, if its size is known."""
