"""The forms of each English word: LemmInflect and WordNet propose them, and the corpus chooses."""

from collections.abc import Callable, Sequence

import lemminflect

from builders.english_counts import EnglishCounts
from builders.wordnet import WordNet
from transfer_mt.languages.en import suffixes
from transfer_mt.languages.en.inflection import takes_suffix, word_lists
from transfer_mt.structures import Features

_VERB_TAGS = {"present": "VBZ", "past": "VBD", "participle": "VBN", "gerund": "VBG"}
# The words before a form that tell "he sang" from "has sung".
_CUES = {"past": "i he she we they who", "participle": "have has had been be was were"}


class Forms:
    def __init__(self, wordnet: WordNet, counts: EnglishCounts) -> None:
        self._counts = counts
        self.exceptions = {pos: wordnet.exceptions(pos) for pos in ("NOUN", "VERB", "ADJ", "ADV")}

    def of(self, word: str, pos: str) -> Features:
        """Every form by its name, the regular ones too."""
        if pos == "NOUN":
            return {"plural": self._plural(word)}
        return self._conjugation(word) if pos == "VERB" else self._gradation(word, pos)

    def _plural(self, word: str) -> str:
        lists = word_lists()
        is_nationality = word.endswith("ese") and self._counts.cased[word.capitalize()] >= self._counts.cased[word]
        if word in lists["unchanged plurals"] or word.endswith("fish") or is_nationality:
            return word
        if word in lists["mass"] and self._counts.words[suffixes.plural(word)] < 20:
            return word
        regular = suffixes.plural(word)
        listed = [*lemminflect.getAllInflections(word, "NOUN").get("NNS", ()), *self.exceptions["NOUN"].get(word, ())]
        if word.endswith("man"):
            listed.append(word + "s")
        # LemmInflect gives every mass noun as its own plural.
        return _choose(regular, [form for form in listed if form != word], self._counts.words.__getitem__, 1.5)

    def _conjugation(self, word: str) -> Features:
        listed = lemminflect.getAllInflections(word, "VERB")
        if not listed:
            irregular = self.exceptions["VERB"].get(word, ())
            endings = {"VBZ": "s", "VBD": "ed", "VBG": "ing"}
            listed = {tag: [form for form in irregular if form.endswith(end)] for tag, end in endings.items()}
            listed["VBD"] += [form for form in irregular if not form.endswith((*endings.values(), "n"))]
            listed["VBN"] = [form for form in irregular if form.endswith("n")] or listed["VBD"]
        forms = {}
        for name, tag in _VERB_TAGS.items():
            candidates = listed.get(tag) or (listed.get("VBD", ()) if name == "participle" else ())
            # The regular form is the American one where both are in use: traveled, learned.
            forms[name] = _choose(suffixes.REGULAR[name](word), candidates, self._counter(name), 3)
        return forms

    def _counter(self, form: str) -> Callable[[str], float]:
        return lambda word: self._counts.after(_CUES.get(form, ""), word) + self._counts.words[word] / 1000

    def _gradation(self, word: str, pos: str) -> Features:
        irregular = self.exceptions[pos].get(word, ())
        forms = {
            name: _choose(
                suffixes.REGULAR[name](word),
                [form for form in irregular if form.endswith(ending) and form[:2] == word[:2] and form != word],
                self._counts.words.__getitem__,
                1,
            )
            for name, ending in (("comparative", "er"), ("superlative", "est"))
        }
        # A bare count of -er would take in nouns such as "owner" and "foreigner".
        suffixed = self._counts.pairs[forms["comparative"] + " than"] + self._counts.after("the", forms["superlative"])
        periphrastic = self._counts.after("more most", word)
        if suffixed + periphrastic >= 4:
            natural = suffixed * (10 if takes_suffix(word) else 3) >= periphrastic
        else:
            natural = pos == "ADJ" and takes_suffix(word)
        return {"gradation": "suffix", **forms} if natural else {"gradation": "periphrastic"}


def _choose(regular: str, listed: Sequence[str], count: Callable[[str], float], bias: float) -> str:
    """The commonest form; with no evidence, the first listed. The regular form's count is multiplied by `bias`."""
    candidates = [form for form in listed if " " not in form and ("-" in form) == ("-" in regular)]
    if not candidates:
        return regular
    if regular in candidates:
        return max([regular, *candidates], key=lambda form: count(form) * (bias if form == regular else 1))
    # An unlisted regular form may be another word's: "seed" is not the past of "see".
    return max([*candidates, regular], key=lambda form: count(form) / (3 if form == regular else 1))
