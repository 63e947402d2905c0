"""What the formats need to know of the two languages, from the `documents` section of their manifests."""

import re
import unicodedata
from collections.abc import Iterator

from transfer_mt.analysis.segmentation import Segmenter
from transfer_mt.errors import TransferError, suggestion
from transfer_mt.pair import Pair

LONGEST_LINE = 50_000
"""The translator holds the trees of a whole line at once, so a longer one is given to it in pieces."""
_LOOKED_BACK, _CONTEXT = 4_000, 40
_DEFAULTS = {
    "letters": r"\w",
    "own_words": "(?!)",
    "foreign_words": "(?!)",
    "runs_on": r"[\w,] \n [a-z]",
    "plural_forms": "nplurals=2; plural=(n != 1);",
    "access_key": "",
}


class Conventions:
    def __init__(self, pair: Pair) -> None:
        for key in pair.documents.keys() - _DEFAULTS.keys():
            advice = suggestion(str(key), _DEFAULTS)
            raise TransferError(f"{pair.name}: unknown key '{key}' under 'documents'. {advice}".strip())
        self._settings = _DEFAULTS | {key: str(value) for key, value in pair.documents.items()}
        self._segmenter = Segmenter(pair.text)
        self.source, self.target, self.encodings = pair.source, pair.target, pair.encodings
        self.is_parsed = pair.conllu
        self.separator: str = pair.spacing.get("separator", " ")
        self.letters, self.own_words, self.foreign_words, self._runs_on = map(
            self._expression, ("letters", "own_words", "foreign_words", "runs_on")
        )
        self.plural_forms, self.access_key = self._settings["plural_forms"], self._settings["access_key"]

    def runs_on(self, before: str, after: str) -> bool:
        """Whether a line break between these falls inside a sentence."""
        before, after = before[-_CONTEXT:].rpartition("\n")[2], after[:_CONTEXT].partition("\n")[0]
        return bool(self._runs_on.search(f"{before.rstrip()}\n{after.lstrip()}"))

    def pieces(self, line: str) -> Iterator[str]:
        """The line, or if it is too long, stretches of whole sentences."""
        at = 0
        while len(line) - at > LONGEST_LINE:
            start = at + LONGEST_LINE - _LOOKED_BACK
            sentences = self._segmenter.split(line[start : at + LONGEST_LINE])
            end = start + (sentences[-1].start if len(sentences) > 1 else _LOOKED_BACK)
            yield line[at:end]
            at = end
        yield line[at:]

    def _expression(self, key: str) -> re.Pattern[str]:
        try:
            return re.compile(self._settings[key], re.VERBOSE)
        except re.error as error:
            raise TransferError(f"'{key}' under 'documents' is a bad regular expression: {error}") from None


def is_unspaced(before: str, after: str) -> bool:
    """Whether two lines join with no space: one has it already, or is in a script that is written without."""
    edges = before[-1:] + after[:1]
    return before.endswith("\u00ad") or any(
        one.isspace() or (unicodedata.east_asian_width(one) in "WFH" and one < "\U0001f000" and not "가" <= one <= "힣")
        for one in edges
    )
