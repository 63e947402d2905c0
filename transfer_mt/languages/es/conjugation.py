"""The forms of a Spanish verb, from its pattern: regular, a stem change, or an irregular verb that it ends in."""

import re
from functools import cache, lru_cache
from typing import Any, Final

import yaml

from transfer_mt.languages.es.stress import accented, syllables
from transfer_mt.paths import DATA

LEXICON: Final = DATA / "lexicons" / "es"
INFINITIVE: Final = re.compile(r".*[aeií]r")
PERSONS: Final = ("1s", "2s", "3s", "1p", "2p", "3p")
REGULAR: Final = "regular"
Paradigm = dict[str, list[str]]
"""Six forms for a tense, two for the imperative (tú, vosotros), and one for the others."""

_STRESSED_STEM: Final = (0, 1, 2, 5)
_LONGEST_SYLLABLE: Final = 7
# A consonant keeps its sound when the vowel after it changes.
_BEFORE_E: Final = (("gu", "gü"), ("g", "gu"), ("c", "qu"), ("z", "c"))
_BEFORE_O: Final = (("gu", "g"), ("qu", "c"), ("g", "j"), ("(?<=[aeiou])c", "zc"), ("c", "z"))


@cache
def _verbs() -> dict[str, Any]:
    return dict(yaml.safe_load((LEXICON / "verbs.yaml").read_text(encoding="utf-8")))


def patterns(verb: str) -> list[str]:
    """Those that a verb of this shape could follow."""
    changes = [name for name, (vowel, *_) in _verbs()["stem changes"].items() if vowel in verb[:-2]]
    return [REGULAR, *changes, *(model for model in _verbs()["irregular"] if verb.endswith(model))]


@lru_cache(maxsize=2_000)
def paradigm(verb: str, pattern: str = REGULAR) -> Paradigm:
    model, prefix = _verbs()["irregular"].get(pattern, {}), verb.removesuffix(pattern)
    kind, stem, shared = verb[-2:].replace("í", "i"), verb[:-2], _verbs()["endings"]["any"]
    strong, weak = _stems(stem, model.get("change", pattern))
    forms: Paradigm = {"infinitive": [verb]}
    for tense, endings in _verbs()["endings"][kind].items():
        forms[tense] = []
        for person, ending in enumerate(endings.split()):
            is_stressed = tense in ("present", "subjunctive") and person in _STRESSED_STEM
            is_weakened = tense == "subjunctive" or ending.startswith(("ie", "ió"))
            if "first" in model and (tense == "subjunctive" or (tense, person) == ("present", 0)):
                forms[tense].append(prefix + model["first"] + ending)
            else:
                forms[tense].append(_joined(strong if is_stressed else weak if is_weakened else stem, ending, kind))
    if "strong" in model:
        whole = (prefix + model["strong"] + ending for ending in shared["strong"].split())
        forms["preterite"] = [re.sub("ico$", "izo", form.replace("jieron", "jeron")) for form in whole]
    later = prefix + model["later"] if "later" in model else stem + kind
    forms |= {tense: [later + ending for ending in shared[tense].split()] for tense in ("future", "conditional")}
    forms |= {tense: [prefix + form for form in model[tense].split()] for tense in forms if tense in model}
    past = forms["preterite"][5][:-3]
    forms["past-subjunctive"] = [
        (accented(past, len(past) - 1) if person == "1p" else past) + ending
        for person, ending in zip(PERSONS, shared["past-subjunctive"].split(), strict=True)
    ]
    command = prefix + model["imperative"] if "imperative" in model else forms["present"][2]
    if prefix and "imperative" in model and command[-1] == "n":
        command = accented(command, len(command) - 2)
    forms["imperative"] = [command, verb[:-1] + "d"]
    return {tense: list(map(_without_idle_accent, some)) for tense, some in forms.items()}


def _stems(stem: str, change: str) -> tuple[str, str]:
    vowel, *others = _verbs()["stem changes"].get(change, ("", "", ""))
    at = re.sub("(?<=[qg])u$", "", stem).rfind(vowel) if vowel else -1
    strong, weak = (stem[:at] + other + stem[at + 1 :] if at >= 0 else stem for other in others)
    return (strong[:at] + "ü" + strong[at + 1 :] if strong[at - 1 : at + 2] == "gue" and vowel == "o" else strong), weak


def _joined(stem: str, ending: str, kind: str) -> str:
    if kind == "ar":
        return _respelled(stem, _BEFORE_E if ending[0] in "eé" else ()) + ending
    has_u = stem.endswith(("u", "ú", "ü")) and not stem[:-1].endswith(("q", "g"))
    if has_u and ending[0] not in "ií":
        return stem.replace("ü", "u") + "y" + ending
    if ending.startswith(("ie", "ió")) and re.search("[aeoü]$|(?<![qg])u$", stem):
        return stem.replace("ü", "u") + "y" + ending[1:]
    if stem.endswith(("ñ", "ll")) and ending.startswith(("ie", "ió")):
        return stem + ending[1:]
    if stem.endswith(("a", "e", "o")) and ending[0] == "i":
        return stem + "í" + ending[1:]
    return _respelled(stem, _BEFORE_O if ending[0] in "oaá" else ()) + ending


def _respelled(stem: str, changes: tuple[tuple[str, str], ...]) -> str:
    if not stem.endswith(("u", "g", "c", "z")):
        return stem
    return next((new for old, sound in changes if (new := re.sub(old + "$", sound, stem)) != stem), stem)


def _without_idle_accent(form: str) -> str:
    """One syllable needs no accent, even with two vowels in it: guio, hui, rio."""
    if len(form) > _LONGEST_SYLLABLE or syllables(form) != 1:
        return form
    return re.sub("ió|ié|iá|uí", lambda found: found[0][0] + "oeai"["óéáí".index(found[0][1])], form)
