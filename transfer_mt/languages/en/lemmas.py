"""The dictionary form of an English word, given its Penn tag."""

import re
from typing import Final

from transfer_mt.languages.en import suffixes
from transfer_mt.languages.en.inflection import Inflector, word_lists

_FORMS: Final = {"NNS": "plural", "VBZ": "present", "VBD": "past", "VBN": "participle", "VBG": "gerund"}
_FORMS.update({"JJR": "comparative", "RBR": "comparative", "JJS": "superlative", "RBS": "superlative"})
_IDLE_E: Final = re.compile("(?:[^aeiou][bdfhkmnprt]|[aeiou]{2}[dklmnprt]|[wxy])e$")
_OWN_PLURALS: Final = ("unchanged plurals", "plural only", "mass")


def lemma_of(inflector: Inflector, text: str, tag: str, pos: str) -> str:
    """In lower case, unless it is a name, an acronym or a word such as iPhone."""
    if pos in ("PROPN", "X", "SYM", "NUM") and not (pos == "NUM" and text.isalpha()):
        return text
    word, form = text.lower(), _FORMS.get(tag)
    readings = inflector.lemmas(word)
    if pos in ("NOUN", "ADJ") and text[1:] != word[1:] and (not readings or len(text) <= 4):
        return text.removesuffix("s") if form == "plural" else text
    lemmas = [lemma for lemma, reading in readings if reading == ("VERB" if pos == "AUX" else pos)]
    if form is None:
        return lemmas[0] if lemmas and word not in lemmas and pos in ("VERB", "AUX") else word
    if lemmas:
        is_own_plural = form == "plural" and any(word in word_lists()[name] for name in _OWN_PLURALS)
        return word if is_own_plural else next((lemma for lemma in lemmas if lemma != word), word)
    stems = (word[:-3] + "y", word[:-1], word[:-2], word[:-3] + "e", word[:-3], word[:-4])
    fitting = [stem for stem in stems if len(stem) > 1 and suffixes.REGULAR[form](stem) == word]
    fitting.sort(key=lambda stem: bool(_IDLE_E.search(stem)))
    return next((stem for stem in fitting if inflector.lemmas(stem)), fitting[0] if fitting else word)
