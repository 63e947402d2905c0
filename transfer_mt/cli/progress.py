"""Messages and the progress bar, on standard error."""

import sys
from typing import Any

from transfer_mt.documents.report import Report
from transfer_mt.documents.source import Source

INCOMPLETE = 3
"""The exit status when the output is written, but some of it is left untranslated."""
_SHARE, _BYTES = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}<{remaining}", "{desc}: {n_fmt}B, {elapsed}"


class Console(Report):
    """Prints each message as it comes. Use it in a `with`, which takes the bar away again."""

    def __init__(self, with_bar: bool = True) -> None:
        super().__init__()
        self.status = 0
        self._with_bar = with_bar and sys.stderr.isatty()
        self._bar: Any = None
        self._source: Source | None = None

    def __enter__(self) -> Console:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def fail(self, message: str) -> None:
        self.status = self.status or INCOMPLETE
        self._print(message)

    def refuse(self, message: str) -> None:
        """One file of several has no output."""
        self.status = 1
        self._print(message)

    def warn(self, message: str) -> None:
        self._print(f"warning: {message}")

    def recall(self, position: str, match: str) -> None:
        self._print(f"{position}: {match}")

    def advance(self, source: Source, share: float | None) -> None:
        if not self._with_bar:
            return
        if source is not self._source:
            from tqdm import tqdm

            self.__exit__()
            total, form = (None, _BYTES) if share is None else (1.0, _SHARE)
            self._source = source
            self._bar = tqdm(desc=source.name, total=total, bar_format=form, leave=False, unit_scale=True, miniters=0)
        self._bar.update((source.read if share is None else min(share, 1.0)) - self._bar.n)

    def _print(self, message: str) -> None:
        if self._bar is not None:
            self._bar.clear()
        print(f"transfer-mt: {message}", file=sys.stderr)
