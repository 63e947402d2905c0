"""From the words of an English reference to the dictionary forms that learning records."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import takewhile

from transfer_mt.languages.en.inflection import Inflector, word_lists
from transfer_mt.structures import Node

_NOMINAL = ("NOUN", "PROPN", "SUFFIX", "COUNTER", "PRON")
_NEGATION_REACH = 4
_FORMS = [("NOUN", {"number": "plural"}), *(("VERB", {"form": form}) for form in ("past", "gerund", "present"))]


class Citer:
    """There is no tagger: a word's category follows from its readings, its source's category and the word before."""

    def __init__(self, inflector: Inflector) -> None:
        self._inflector, self._lists = inflector, word_lists()
        self._function_words = self._lists["function words"] | self._lists["auxiliaries"] | self._lists["prepositions"]
        self._function_words -= self._lists["particles"]
        self._readings = lru_cache(maxsize=100_000)(self._lemmas)

    def _lemmas(self, word: str) -> list[tuple[str, str]]:
        """The table has the forms of common words only; a rare word's are found by taking off their endings."""
        inflector = self._inflector
        stems = [word[:-cut] + end for cut in range(1, 5) for end in ("", "e", "y") if len(word) > cut + 2]
        return inflector.lemmas(word) or [
            (stem, pos)
            for stem in stems
            for pos, features in _FORMS
            if (stem, pos) in inflector.lemmas(stem) and inflector.inflect(stem, pos, features) == word
        ]

    def lemma(self, word: str) -> str:
        lower = word.lower()
        return next((lemma for lemma, _ in self._readings(lower)), "a" if lower == "an" else lower)

    def inside_sentence(self, word: str) -> str:
        is_common = (
            word != "I"
            and word[1:] == word[1:].lower()
            and (self._readings(word.lower()) or self.is_function_word(word))
        )
        return self._inflector.usual_case(word.lower()) if is_common else word

    def is_function_word(self, word: str) -> bool:
        return word.lower() in self._function_words or not word[0].isalnum()

    def is_known(self, text: str) -> bool:
        words = text.lower().replace("-", " ").replace("'s", "").split()
        return all(self._readings(word) or self.is_function_word(word) or not word.isalpha() for word in words)

    def is_well_formed(self, text: str, pos: str) -> bool:
        """Whether a phrase can be inflected as one of its category: it must not hold a clause of its own."""
        words, lists = text.split(), self._lists
        lower = [word.lower() for word in words]
        if len(words) == 1 or pos in ("PROPN", "ADV"):
            return True
        openers = lists["relatives"] | {"to", "what", "how", "if", "as"}
        inside = takewhile(lambda word: word not in openers, lower[1:])
        if any(word in lists["auxiliaries"] and word not in ("be", "being") for word in inside):
            return False
        first, second = (next(iter(self._readings(word)), (word, "")) for word in lower[:2])
        if pos == "VERB":
            has_subject = first[1] != "VERB" and second[1] == "VERB" and second[0] != lower[1]
            return not has_subject and not (lower[0] == "be" and words[1][0].isupper() and len(words) > 2)
        if pos == "ADJ":
            return first[1] in ("ADJ", "ADV") or lower[0] in lists["prepositions"] or lower[0].endswith(("ed", "ing"))
        return pos != "NOUN" or lower[0] not in lists["plural determiners"]

    def cite(
        self,
        words: Sequence[str],
        start: int,
        end: int,
        node: Node,
        listed: Collection[str] = (),
        is_phrase: bool = False,
    ) -> tuple[str, str] | None:
        lists, lower = self._lists, [word.lower() for word in words]
        if node.pos in ("ADV", "CCONJ", "INTJ", "DET"):
            return self._uninflected(self._cased(words, start, end, node), node)
        while start < end - 1 and lower[start] in lists["function words"] | lists["forms of be"]:
            start += 1
        while start < end - 1 and lower[end - 1] in lists["function words"] | lists["forms of be"] | {"'s"}:
            end -= 1
        phrase = lower[start:end]
        if not all(word[0].isalnum() or word == "'s" for word in phrase) or not lists["negations"].isdisjoint(phrase):
            return None
        if any(word in lists["personal pronouns"] for word in phrase) or phrase[0] in lists["function words"]:
            return None
        is_negated = not lists["negations"].isdisjoint(lower[max(start - _NEGATION_REACH, 0) : start])
        if node.pos in _NOMINAL or node.pos == "PREFIX":
            is_denied = is_negated and not any("polarity" in above.features for above in node.ancestors())
            return None if is_denied else self._nominal(words, start, end, node)
        is_negative = "polarity" in node.features or "inner-polarity" in node.features
        if is_negated != is_negative or node.features.get("voice") in ("causative", "permissive", "forced"):
            return None
        return self._predicate(self._cased(words, start, end, node).split(), lower[max(start - 2, 0) : start], node)

    def cite_marked(self, words: Sequence[str], start: int, end: int, node: Node) -> tuple[str, str] | None:
        lower = [word.lower() for word in words]
        if node.head is None or node.rel not in ("obl", "nmod", "advmod", "advcl") or node.pos == "PRON":
            return None
        if node.rel == "nmod":
            is_adjective = end - start == 1 and self._categories(lower[start])[:1] == ["ADJ"]
            return (self._inflector.usual_case(lower[start]), "ADJ") if is_adjective else None
        if end - start == 1 and self._categories(lower[start])[:1] == ["ADV"]:
            return lower[start], "ADV"
        first = start - (start > 0 and lower[start - 1] in self._lists["articles"])
        first -= first > 0 and lower[start] not in self._lists["prepositions"]
        if lower[first] not in self._lists["prepositions"] or end - first < 2 or self.is_function_word(lower[end - 1]):
            return None
        phrase = [word if at > first else lower[at] for at, word in enumerate(words[first:end], first)]
        return (" ".join(phrase), "ADV") if all(word.isalpha() for word in phrase) else None

    def adposition(self, words: Sequence[str]) -> str | None:
        rest = [word.lower() for word in words if word.lower() not in self._lists["determiners"]]
        return "".join(rest) if len(rest) < 2 and self._lists["prepositions"].issuperset(rest) else None

    def governed(self, words: Sequence[str], dependent: Node) -> str:
        """None: an English verb's preposition is learned as an entry with a slot."""
        return ""

    def _categories(self, word: str) -> list[str]:
        return [pos for _, pos in self._readings(word)]

    def _base(self, word: str, pos: str) -> str | None:
        lemmas = [lemma for lemma, category in self._readings(word.lower()) if category == pos]
        # Common comparatives are listed as words of their own too.
        inflected = [lemma for lemma in lemmas if lemma != word.lower()] if pos in ("ADJ", "ADV") else []
        return next(iter(inflected or lemmas), None)

    def _uninflected(self, text: str, node: Node) -> tuple[str, str] | None:
        words, lists = text.lower().split(), self._lists
        if any(word in lists["negations"] | lists["personal pronouns"] or not word[0].isalnum() for word in words):
            return None
        if len(words) > 1:
            return None if words[-1] in lists["articles"] | lists["auxiliaries"] else (text, node.pos)
        categories = self._categories(words[0])
        if node.pos == "INTJ" or (node.pos == "CCONJ" and words[0] in lists["conjunctions"]):
            return text, node.pos
        preferred = ("ADJ",) if node.pos == "DET" else ("ADV", "ADJ")
        return next(((text, pos) for pos in preferred if pos in categories), None)

    def _cased(self, words: Sequence[str], start: int, end: int, node: Node) -> str:
        """Without the capital of a sentence's first word, a title's or a surname's, and with one's for an owner."""
        phrase = list(words[start:end])
        is_name = node.pos == "PROPN" or sum(word[0].isupper() for word in phrase[start == 0 :]) > 1
        for at, word in enumerate(phrase):
            if word.lower() in self._lists["possessives"] and at:
                phrase[at] = "one's"
            elif word.isupper() and len(word) > 1 and "name" in node.features:
                phrase[at] = (
                    word if len(word) < 3 or self._inflector.usual_case(word.lower()) == word else word.capitalize()
                )
            elif word.istitle() and not is_name and (self._readings(word.lower()) or self.is_function_word(word)):
                phrase[at] = self._inflector.usual_case(word.lower())
        return " ".join(phrase).replace(" 's", "'s")

    def _nominal(self, words: Sequence[str], start: int, end: int, node: Node) -> tuple[str, str] | None:
        phrase = self._cased(words, start, end, node).split()
        at = self._inflector.head(phrase, "NOUN")
        head, categories = phrase[at], self._categories(phrase[at].lower())
        is_modifier = node.rel in ("compound", "nmod", "pred", "xcomp") or "NOUN" not in categories
        if len(phrase) == 1 and categories[:1] == ["ADJ"] and is_modifier:
            return head, "ADJ"
        if head[0].isupper() and (node.pos == "PROPN" or len(phrase) > 1 or not categories):
            return " ".join(phrase), "PROPN"
        if len(phrase) == 1 and categories[:1] == ["ADV"]:
            return head, "ADV"
        if categories and "NOUN" not in categories:
            return None
        first = self._categories(phrase[0].lower())
        follows_verb_cue = start > 0 and words[start - 1].lower() in self._lists["before verbs"]
        if first[:1] == ["VERB"] and (
            follows_verb_cue or "NOUN" not in first or (at and self.is_function_word(phrase[1]))
        ):
            return None
        if (singular := self._base(head, "NOUN")) and singular != head.lower():
            phrase[at] = singular if head.islower() else singular.capitalize()
        return " ".join(phrase), "NOUN"

    def _predicate(self, phrase: list[str], before: Sequence[str], node: Node) -> tuple[str, str] | None:
        lists, first = self._lists, phrase[0].lower()
        categories, previous = self._categories(first), before[-1] if before else ""
        after_be = not lists["forms of be"].isdisjoint(before)
        verb, adjective = self._base(first, "VERB"), self._base(phrase[-1], "ADJ")
        is_passive = "voice" in node.features or any(child.rel == "obj" for child in node.children)
        is_state = after_be and not first.endswith("ing") and not (is_passive and verb and verb != first)
        if len(phrase) == 1 and adjective and (not verb or is_state or (node.pos == "ADJ" and categories[0] == "ADJ")):
            return (self._inflector.usual_case(adjective), "ADJ") if node.pos == "ADJ" or adjective == first else None
        if len(phrase) == 1 and categories[:1] == ["ADV"]:
            return self._of_adverb(first) if node.pos == "ADJ" else None
        if verb and previous not in lists["determiners"] and (categories[0] == "VERB" or node.pos == "VERB"):
            if is_state and verb not in (first, "be") and not first.endswith("s"):
                return " ".join(["be", *phrase]), "VERB"
            return " ".join([verb, *phrase[1:]]), "VERB"
        if len(phrase) > 1 and adjective and self._categories(phrase[-1].lower())[0] == "ADJ":
            return " ".join(phrase), "ADJ"
        return (" ".join(["be", *phrase]), "VERB") if len(phrase) > 1 and previous in lists["forms of be"] else None

    def _of_adverb(self, adverb: str) -> tuple[str, str]:
        """An adverb that generation can derive is recorded as its adjective."""
        for stem in (adverb[:-2], adverb[:-3] + "y", adverb[:-1] + "e", adverb[:-4]):
            if self._base(stem, "ADJ") == stem and self._inflector.features(stem, "ADJ").get("adverb") == adverb:
                return stem, "ADJ"
        return self._base(adverb, "ADV") or adverb, "ADV"
