"""The ways in which an English term may be written."""

import re
from collections.abc import Sequence

from transfer_mt.languages import readings
from transfer_mt.languages.en.inflection import Inflector
from transfer_mt.languages.en.suffixes import REGULAR
from transfer_mt.languages.readings import Reading
from transfer_mt.structures import Token

_ENDINGS = [("or", "our"), ("ter", "tre"), ("iber", "ibre"), ("og", "ogue"), ("ense", "ence"), ("yze", "yse")]
_ENDINGS += [(f"iz{rest}", f"is{rest}") for rest in ("e", "er", "ed", "ing", "ation")]
_REGIONS = [dict(_ENDINGS), {british: american for american, british in _ENDINGS}]
_VARYING = [re.compile(rf"\b(\w{{3,}}?|me|li|f)({'|'.join(endings)})\b") for endings in _REGIONS]
_PREFIXED = re.compile(r"^(e(?=mail|book|comm)|non|anti|multi|pre|sub|co|re)(?=[a-z]{4})")
_ENDS_IN = {"NNS": "s", "NNPS": "s", "VBZ": "s", "VBG": "ing", "VBD": "ed", "VBN": "ed"}
_STAND_INS = {
    "plural": ("NOUN", "things", "thing"),
    "present": ("VERB", "removes", "remove"),
    "past": ("VERB", "removed", "remove"),
    "gerund": ("VERB", "removing", "remove"),
}


class Spellings(readings.Spellings):
    def __init__(self) -> None:
        self._inflector = Inflector()

    def variants(self, term: str) -> Sequence[str]:
        """British and American, and with or without a hyphen."""
        spelled = {term, _PREFIXED.sub(r"\1-", term)}
        for endings, varying in zip(_REGIONS, _VARYING, strict=True):
            changed = term
            for found in varying.finditer(term):
                if self._inflector.lemmas((other := found[1] + endings[found[2]]).lower()):
                    changed = changed.replace(found[0], other)
            spelled.add(changed)
        parted = [one.replace(old, new) for one in spelled for old, new in (("-", " "), ("-", ""), (" ", "-"))]
        return sorted({*spelled, *parted})

    def readings(self, word: str, following: str) -> Sequence[Reading]:
        found = [Reading(word, "NOUN", "thing", "thing"), Reading(word, "VERB", "remove", "remove")]
        lower, known = word.lower(), {lemma for lemma, _ in self._inflector.lemmas(word.lower())}
        # A word of its own, such as "building" or "news", is left to the parser.
        for size in range(max(len(word) - 4, 2), len(word)) if lower not in known else ():
            for base in (word[:size], word[:size] + "e", word[:size] + "y"):
                if not known or base.lower() in known:
                    found += [
                        Reading(base, *stand_in)
                        for form, stand_in in _STAND_INS.items()
                        if REGULAR[form](base.lower()) == lower
                    ]
        return list(dict.fromkeys(found))

    def is_misread(self, token: Token) -> bool:
        word, tag = token.text.lower(), dict(token.features).get("tag", "")
        return not word.endswith(_ENDS_IN.get(tag, "")) and not self._inflector.lemmas(word)
