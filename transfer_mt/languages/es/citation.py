"""From the words of a Spanish reference to the dictionary forms that learning records."""

from collections.abc import Collection, Sequence

from transfer_mt.languages.es.inflection import Inflector, word_lists
from transfer_mt.languages.es.readings import function_words, is_finite, masculine, personal_words, read_as, readings
from transfer_mt.languages.es.verb_citation import cite_verb
from transfer_mt.structures import Node

Cited = tuple[str, str] | None

_LONGEST_FIXED, _NEGATION_REACH = 5, 2


class Citer:
    """There is no tagger: a word's category follows from its readings and from its source's category."""

    def __init__(self, inflector: Inflector) -> None:
        self._inflector, self._lists = inflector, word_lists()
        self._personal, self._function_words = personal_words(), function_words()

    def lemma(self, word: str) -> str:
        lower = word.lower()
        if lower in self._function_words:
            return "el" if lower in ("la", "los", "las") else "un" if lower == "una" else lower
        return next((one.lemma for one in readings(lower)), lower)

    def inside_sentence(self, word: str) -> str:
        return word.lower() if word.istitle() and (readings(word.lower()) or self.is_function_word(word)) else word

    def is_function_word(self, word: str) -> bool:
        return word.lower() in self._function_words or not word[0].isalnum()

    def is_known(self, text: str) -> bool:
        words = text.lower().split()
        known = (readings(word) or readings(word.removesuffix("se")) or word.endswith("mente") for word in words)
        return all(
            found or self.is_function_word(word) or not word.isalpha() for word, found in zip(words, known, strict=True)
        )

    def is_well_formed(self, text: str, pos: str) -> bool:
        """Generation cannot make an adjective or a word for a person inside a verb's phrase agree with the subject."""
        verb, *rest = text.split()
        if pos != "VERB" or not rest:
            return True
        is_copular = verb.removesuffix("se") in self._lists["copulas"]
        people = (one for word in rest[:2] for one in read_as(word, "NOUN")[:1] if is_copular and verb != "hacer")
        if any(self._inflector.features(one.lemma, "NOUN")["kind"] == "either" for one in people):
            return False
        after = [word for word in rest if word not in ("muy", "más")][:1]
        found = readings(after[0]) if after else []
        agrees = any(one.pos == "ADJ" or one.form == "participle" for one in found)
        return not (
            agrees
            and (found[0].pos not in ("NOUN", "ADV") or (is_copular and verb != "hacer" and found[0].pos != "ADV"))
        )

    def cite(
        self, words: Sequence[str], start: int, end: int, node: Node, listed: Collection[str], is_phrase: bool
    ) -> Cited:
        lower = [word.lower() for word in words]
        if not all(word[0].isalnum() for word in lower[start:end]) or (
            "phrasal-particle" in node.features and not is_phrase
        ):
            return None
        if not set(filter(str.isdigit, node.lemma)) <= set("".join(lower[start:end])):
            return None
        if node.pos == "VERB":
            return cite_verb(words, start, end, node, listed)
        if node.pos in ("ADP", "SCONJ", "ADV", "INTJ") or (is_phrase and node.pos == "NOUN" and node.rel == "obl"):
            return self._fixed(words, start, end, node, is_phrase)
        while start < end and (lower[start] in self._function_words or (lower[start] == "más" and end - start > 1)):
            start += 1
        while start < end and lower[end - 1] in self._function_words:
            end -= 1
        phrase = lower[start:end]
        if not phrase or not self._personal.isdisjoint(phrase) or "no" in phrase or any(map(is_finite, phrase)):
            return None
        # "Undocumented" is not the documentado of "no documentado", nor of "no está documentado".
        is_denied = not {"no", "sin", "poco"}.isdisjoint(lower[max(start - _NEGATION_REACH, 0) : start])
        if is_denied and not any(map(_is_negative, (node, *node.ancestors()))):
            is_prefixed = node.pos == "ADJ" and len(phrase) == 1 and lower[start - 1] in ("no", "poco")
            if is_prefixed and (adjective := masculine(phrase[0])):
                return f"{lower[start - 1]} {adjective}", "ADJ"
            if lower[start - 1] != "sin" or node.pos != "ADJ" or read_as(phrase[0], "ADJ"):
                return None
        if node.pos == "ADJ":
            return self._adjective(phrase, lower[start - 1] if start else "", node)
        cased = [self.inside_sentence(word) if not at else word for at, word in enumerate(words)][start:end]
        if node.pos == "PROPN" and words[start][0].isupper():
            return " ".join(words[start:end]), "PROPN"
        if "capital" in node.features and len(phrase) > 1 and words[start][0].isupper():
            return " ".join(words[start:end]), "PROPN"
        return (
            self._noun([phrase[0], *cased[1:]] if words[start].istitle() else cased, node, listed)
            if node.pos in ("NOUN", "PROPN")
            else None
        )

    def cite_marked(self, words: Sequence[str], start: int, end: int, node: Node) -> Cited:
        return None

    def adposition(self, words: Sequence[str]) -> str | None:
        rest = [
            word.lower() for word in words if word.lower() not in self._lists["determiners"] | self._lists["clitics"]
        ]
        return "".join(rest) if len(rest) < 2 and self._lists["prepositions"].issuperset(rest) else None

    def governed(self, words: Sequence[str], dependent: Node) -> str:
        """Before a person, "a" is the mark of any object."""
        found = self.adposition(words) or ""
        is_personal = dependent.pos in ("PRON", "PROPN") or "animate" in dependent.features
        is_own_object = dependent.head is not None and dependent.head.pos == "VERB"
        return (
            found if found in self._lists["governed"] and not (found == "a" and is_personal and is_own_object) else ""
        )

    def _noun(self, phrase: list[str], node: Node, listed: Collection[str]) -> Cited:
        if len(phrase) > 1 and phrase[0] in self._lists["numerals"]:
            return None
        at = self._inflector.head([_singular_adjective(phrase[0]), *phrase[1:]])
        head, found = phrase[at], readings(phrase[at])
        nouns = [one for one in found if one.pos == "NOUN"]
        if len(phrase) == 1 and found and head not in listed:
            is_adjective = found[0].pos == "ADJ" and not any(one.lemma in listed for one in nouns)
            if node.rel == "compound" and (is_adjective or not nouns) and (adjective := masculine(head)):
                return adjective, "ADJ"
            if not nouns and found[0].pos == "ADV":
                return head, "ADV"
        if not nouns:
            is_plain = "number" not in node.features and head not in self._lists["quantifiers"]
            return (
                (" ".join(phrase), "NOUN")
                if is_plain and not found and (head[-1] != "s" or head == node.lemma)
                else None
            )
        if head in listed and "number" not in node.features:
            return " ".join(phrase), "NOUN"
        # A woman's word is recorded as the man's, from which generation makes it, unless the source says woman too.
        keeps_sex = "gender" in node.features
        noun = min(
            nouns,
            key=lambda one: (
                one.lemma not in listed,
                (one.form[0] == "f" and not head.startswith(one.lemma)) == keeps_sex,
            ),
        )
        gender = noun.form[0] if keeps_sex or self._inflector.features(noun.lemma, "NOUN")["kind"] != "either" else "m"
        if len(phrase) > 1 and ("number" in node.features) != (noun.form[1] == "p") and node.rel != "compound":
            return None
        cited = list(phrase)
        for place, word in enumerate(phrase):
            adjective = masculine(word) if word not in self._function_words else None
            if place > at and not adjective:
                break
            lemma, pos = (noun.lemma, "NOUN") if place == at else (adjective or word, "ADJ")
            is_short = place < at and noun.form == gender + "s"
            cited[place] = word if is_short else self._inflector.inflect(lemma, pos, {"cell": gender + "s"})
        # Only a phrase that generation would write as the reference has it.
        text = " ".join(cited)
        return (
            (text, "NOUN") if self._inflector.inflect(text, "NOUN", {"cell": noun.form}) == " ".join(phrase) else None
        )

    def _adjective(self, phrase: list[str], before: str, node: Node) -> Cited:
        at = next((at for at, word in enumerate(phrase) if word in self._lists["prepositions"]), len(phrase)) - 1
        is_modified = all(read_as(word, "ADV") or word.endswith("mente") for word in phrase[:at])
        if is_modified and (adjective := masculine(phrase[at])):
            return " ".join([*phrase[:at], adjective, *phrase[at + 1 :]]), "ADJ"
        if (
            before in ("de", "en", "sin", "por")
            and (read_as(phrase[0], "NOUN") or before == "sin")
            and not (read_as(phrase[0], "ADJ") or read_as(phrase[0], "ADV"))
        ):
            return " ".join([before, *phrase]), "ADJ"
        return (phrase[0], "ADV") if len(phrase) == 1 and node.rel == "pred" and read_as(phrase[0], "ADV") else None

    def _fixed(self, words: Sequence[str], start: int, end: int, node: Node, is_phrase: bool) -> Cited:
        """What does not inflect is cited with the preposition that it needs on either side."""
        lists, lower = self._lists, [word.lower() for word in words]
        is_open = node.pos in ("ADP", "SCONJ") and not is_phrase
        if lower[start] not in lists["prepositions"] and not read_as(lower[start], "ADV"):
            first = start - (start > 0 and lower[start - 1] in lists["articles"])
            if first and lower[first - 1] in lists["prepositions"]:
                start = first - 1
            elif node.pos == "NOUN":
                start = first
        if (
            is_open
            and lower[end - 1] not in lists["prepositions"] | lists["conjunctions"]
            and lower[end:][:1] in (["de"], ["a"])
        ):
            end += 1
        if node.pos == "SCONJ" and lower[end:][:1] == ["que"]:
            end += 1
        while end - start > 1 and lower[end - 1] in lists["determiners"]:
            end -= 1
        phrase = lower[start:end]
        if len(phrase) > _LONGEST_FIXED or not self._personal.isdisjoint(set(phrase) - {"eso", "esto", "sí", "ello"}):
            return None
        if node.pos != "INTJ" and any(
            is_finite(word) and word not in ("hace", "vez") for word in phrase if word not in self._function_words
        ):
            return None
        is_link = phrase[0] in lists["prepositions"] | lists["conjunctions"] - {"y", "o"} or phrase[-1] in (
            "de",
            "a",
            "que",
        )
        is_adverb = bool(read_as(phrase[0], "ADV")) or phrase[0].endswith("mente") or masculine(phrase[0]) == phrase[0]
        last = readings(phrase[-1])
        is_cut_short = bool(last) and not read_as(phrase[-1], "ADV") and last[0].pos != "NOUN"
        if node.pos == "ADV" and is_cut_short and (len(phrase) > 1 or not read_as(phrase[0], "ADJ")):
            return None
        if node.pos == "SCONJ" and phrase[-1] not in lists["conjunctions"] | {"como", "cuanto", "según"}:
            return None
        if is_open and not is_link:
            return None
        if not is_open and (
            phrase[-1] in self._function_words - {"sí", "no", "eso", "esto", "ello"} and node.pos != "ADP"
        ):
            return None
        if not (
            is_open
            or node.pos == "INTJ"
            or is_adverb
            or (len(phrase) > 1 and (is_link or node.pos == "NOUN" or phrase[0] in lists["determiners"]))
        ):
            return None
        return " ".join([phrase[0], *words[start + 1 : end]]), "ADV" if node.pos == "NOUN" else node.pos


def _is_negative(node: Node) -> bool:
    return "polarity" in node.features or "denied" in node.features or node.lemma == "without"


def _singular_adjective(word: str) -> str:
    return next(
        (one.lemma for one in readings(word)[:1] if one.pos == "ADJ" or one.lemma in word_lists()["prenominal"]), word
    )
