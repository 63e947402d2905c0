"""Notice text that is plainly not in the source language."""

from collections.abc import Callable

from transfer_mt.analysis.placeholders import PROTECTED
from transfer_mt.documents.conventions import Conventions

_SAMPLE_CHARACTERS = 3_000
_FEWEST_LETTERS, _LEAST_OWN_SHARE = 8, 0.05
_FEWEST_FOREIGN_WORDS = 3


class LanguageCheck:
    """Judges the start of a document, once."""

    def __init__(self, conventions: Conventions, name: str, warn: Callable[[str], None]) -> None:
        self._conventions, self._name, self._warn = conventions, name, warn
        self._sample: str | None = ""

    def add(self, text: str) -> None:
        if self._sample is not None and text:
            self._sample += PROTECTED.sub(" ", text[:_SAMPLE_CHARACTERS]) + "\n"
            if len(self._sample) >= _SAMPLE_CHARACTERS:
                self.finish()

    def finish(self) -> None:
        if self._sample and self._is_foreign(self._sample):
            source, name = self._conventions.source, self._name or "the text"
            self._warn(f"{name} does not look like '{source}', the source language; check the pair and the encoding")
        self._sample = None

    def _is_foreign(self, sample: str) -> bool:
        letters = "".join(filter(str.isalpha, sample))
        own_letters = len(self._conventions.letters.findall(letters))
        own, foreign = (
            len(one.findall(sample)) for one in (self._conventions.own_words, self._conventions.foreign_words)
        )
        if len(letters) >= _FEWEST_LETTERS and own_letters < _LEAST_OWN_SHARE * len(letters):
            return True
        is_mostly_other_script = len(letters) >= _FEWEST_LETTERS and own_letters < len(letters) / 2 and not own
        return is_mostly_other_script or (foreign >= _FEWEST_FOREIGN_WORDS and foreign > 2 * own)
