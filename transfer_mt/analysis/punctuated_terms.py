"""A user's terms with brackets or stops in them, which the segmenter would otherwise take apart."""

import re

from transfer_mt.lexicon.user import LATIN, UserDictionary, is_tagged, spelling_key

_PUNCTUATED = re.compile(r'[(\[（［「『“"【〔〈《]|[!?。！？].|\. ')
_INSIDE_WORD = re.compile(f"(?<=[{LATIN}0-9])[{LATIN}0-9]")
_SPARE_CHARACTERS = 8
"""For the spaces that a key leaves out."""


class PunctuatedTerms:
    """Such a term stands in its sentence as one noun, so its entry must hold wherever it is."""

    def __init__(self, terms: UserDictionary) -> None:
        self._by_start: dict[str, set[str]] = {}
        for term in (term for file in terms.files for term in file if _PUNCTUATED.search(term.source)):
            if term.target and not term.condition and is_tagged(term.pos, "X"):
                key = spelling_key(term.source)
                self._by_start.setdefault(key[0], set()).add(key)

    def __bool__(self) -> bool:
        return bool(self._by_start)

    def end(self, line: str, at: int, limit: int) -> int:
        """Of the longest that starts at `at`, or else `at`."""
        first = spelling_key(line[at])[:1]
        keys = {*self._by_start.get(first, ()), *self._by_start.get(first.lower(), ())}
        if not keys or _INSIDE_WORD.match(line, at):
            return at
        text = spelling_key(line[at : min(at + max(map(len, keys)) + _SPARE_CHARACTERS, limit)])
        for key in sorted((key for key in keys if text.startswith(key) or text.lower().startswith(key)), key=len)[::-1]:
            for end in range(at + 1, min(at + len(key) + _SPARE_CHARACTERS, limit) + 1):
                spelled = spelling_key(line[at:end])
                if key in (spelled, spelled.lower()) and not _INSIDE_WORD.match(line, end):
                    return end
        return at
