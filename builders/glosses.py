"""JMdict's glosses, written for a reader, turned into English that can stand in a sentence."""

import re
import unicodedata
from typing import NamedTuple

from builders.wordnet import WordNet
from transfer_mt.languages.en.inflection import Inflector, word_lists

_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SOMEONE = r"(?:someone|somebody|something|a person|sb|sth)"
_EXPLANATION = re.compile(
    r"^(indicat(es|ing)|express(es|ing)|denot(es|ing)|emphasi[sz]es|adds"
    r"|used (to|as|in|for|when|after|with|before|by|at)"
    r"|(a |any )?(type|kind|variety|species|sort|style|form) of|any (of|\w+ of)|one of the|(the )?name (of|for|given)"
    r"|(\w+ )?(suffix|prefix|particle|term|word|expression|phrase|counter)"
    r" (for|used|indicating|of|meaning|that|to|added)"
    r"|abbr|lit:|fig:|see also|nominali[sz]) "
    r"|(honorific|polite|politeness|humble|emphatic|\w+izing|\w+ising) (prefix|suffix|marker|particle)$"
)
_UNUSABLE = re.compile(r"\.\.|[~…=_<>{}()\[\]\";:+*|\\]|[^\x20-\x7e\xc0-\xff]|\b(e\.g|i\.e|esp\.|usu\.|etc)\b|^-|-$")
_SENTENCE = re.compile(
    r"^(I|I'\w+|you|you'\w+|we|we'\w+|it|it's|that's|there's|there (is|are)|let's|don't|please|he|she|they|this is"
    r"|that is|what's|thank you)\b(?!-)."
)
# Words that are prepositions after a verb, and hardly ever its particle.
_GOVERNED = {"for", "at", "of", "to", "with", "from", "into", "against", "upon", "as", "toward", "towards", "after"}
_GOVERNED_OR_PARTICLE = {"on", "in", "about", "by", "over"}
_PLAIN_POS = {"PROPN": "NOUN", "SUFFIX": "NOUN", "COUNTER": "NOUN", "PREFIX": "ADJ"}


class Target(NamedTuple):
    text: str
    pos: str
    preposition: str = ""


class GlossReader:
    def __init__(self, wordnet: WordNet, inflector: Inflector) -> None:
        self._wordnet, self._inflector = wordnet, inflector
        self._lists = word_lists()

    def read(self, gloss: str, source_pos: str, has_verb: bool = False) -> Target | None:
        """The target in a gloss of a word with this part of speech; none if the gloss only explains.

        `has_verb` says that the word is a verb too, so that "to be surprised" is not an adverbial as "to be honest" is.
        """
        text = clean(gloss, source_pos)
        if not text:
            return None
        if source_pos == "INTJ" or (source_pos != "PRON" and _SENTENCE.match(text)):
            return Target(text.rstrip("!?. "), "INTJ")
        text = text.rstrip("!?")
        words = text.split()
        if not words:
            return None
        is_infinitive = words[0] == "to" and len(words) > 1 and self.is_verbal(words[1:])
        if is_infinitive and (source_pos not in ("ADV", "CCONJ") or has_verb):
            return self.verb(words[1:], gloss)
        if source_pos in ("PRON", "NUM", "DET", "CCONJ"):
            return self._closed_class(words, source_pos)
        pos = self._pos(words, _PLAIN_POS.get(source_pos, source_pos))
        if pos in ("NOUN", "PROPN"):
            text = re.sub(r"^(an?|the|The) (?!(few|little|lot|bit|while)\b)", "", text)
            return Target(_placeholders(text).removesuffix(" of"), pos)
        if pos == "VERB":
            return self.verb(words, gloss)
        words = _placeholders(text).split()
        if pos == "ADJ" and len(words) > 1 and words[-1] in _GOVERNED | {"in", "about"}:
            return Target(" ".join(words[:-1]), pos, words[-1])
        return Target(" ".join(words), pos)

    def is_verbal(self, words: list[str]) -> bool:
        verb = words[self._inflector.head(words, "VERB")]
        return verb not in self._lists["function words"] and verb.islower()

    def verb(self, words: list[str], gloss: str = "") -> Target:
        """Take a final preposition off. One that the gloss has in brackets, "to listen (to)", counts too."""
        text = " ".join(words)
        had_object = bool(re.search(f" {_SOMEONE}$", text))
        words = _placeholders(text).split()
        if len(words) > 1 and self._is_governed(words, had_object):
            return Target(" ".join(words[:-1]).removesuffix(" _"), "VERB", words[-1])
        optional = re.search(rf"\((\w+)(?: {_SOMEONE}| \.\.\.)?\)$", gloss)
        governed = optional and optional[1] in _GOVERNED | {"on", "in", "about"}
        return Target(" ".join(words), "VERB", optional[1] if optional and governed else "")

    def _is_governed(self, words: list[str], had_object: bool) -> bool:
        last = words[-1]
        if last not in _GOVERNED_OR_PARTICLE:
            return last in _GOVERNED
        if words[-2] == "_" or (len(words) == 2 and words[0] == "be"):
            return False
        if len(words) > 2 or had_object:
            return True
        return last in ("on", "in", "about") and words[0] not in self._lists["verbs with particles"]

    def _closed_class(self, words: list[str], source_pos: str) -> Target:
        text = " ".join(words)
        if source_pos == "DET" and words[0] not in self._lists["function words"] and words[0] != "such":
            return Target(text, "ADJ")
        if source_pos == "PRON" and len(words) > 1 and self._pos(words, "NOUN") == "NOUN":
            return Target(text, "NOUN")
        return Target(text, "ADV" if source_pos == "CCONJ" else source_pos)

    def _pos(self, words: list[str], expected: str) -> str:
        """The expected part of speech if the phrase can have it, else its likeliest."""
        text = " ".join(words)
        listed = [pos for pos in ("NOUN", "ADJ", "ADV", "VERB") if self._wordnet.synsets(text, pos)]
        if len(words) > 1 and listed:
            possible = listed
        elif expected == "ADV" and text in ("why", "how", "when", "where"):
            possible = ["ADV"]
        elif words[:2] == ["like", "very"]:
            return "VERB"
        elif words[0] in self._lists["prepositions"] and words[0] not in ("inside", "outside", "near", "up", "off"):
            possible = ["ADV"]
        elif len(words) > 1 and expected == "ADV":
            possible = ["ADV"] if words[0].endswith("ing") else self._head_pos(words, "ADV")
            possible = ["ADV"] if possible[0] in ("NOUN", "VERB") else possible
        else:
            possible = self._head_pos(words, expected)
        pos = expected if expected in possible else next((pos for pos in possible if pos != "VERB"), "NOUN")
        return "PROPN" if pos == "NOUN" and self._is_name(words) else pos

    def _head_pos(self, words: list[str], expected: str) -> list[str]:
        first = words[0].lower()
        if len(words) > 1 and first in ("a", "an", "the", "one's"):
            return ["NOUN"]
        if len(words) > 1 and first.endswith("ing") and self.gerund_stem(first):
            return ["NOUN", "ADJ"] if self.is_gerund_phrase(words) else ["NOUN"]
        head = words[self._inflector.head(words, "VERB" if expected == "VERB" else "NOUN")].lower()
        readings = self._inflector.lemmas(head) or self._inflector.lemmas(head.rpartition("-")[2])
        possible = []
        for lemma, pos in readings:
            if pos == "VERB" and not head.endswith((lemma, "s")):
                possible += ["NOUN", "ADJ"] if head.endswith("ing") else ["ADJ"]
            elif pos == "NOUN" and expected == "NOUN" and self._is_seldom_a_noun(head):
                continue
            else:
                possible.append("NOUN" if pos == "PROPN" else pos)
        if len(words) > 1 and expected == "ADJ" and possible[:1] == ["NOUN"]:
            return ["NOUN"]
        if "-" in head and expected in ("ADJ", "ADV") and not self._inflector.lemmas(head):
            possible.append(expected)
        return possible or ["ADV" if head.endswith("ly") else "NOUN" if expected == "VERB" else expected]

    def _is_seldom_a_noun(self, word: str) -> bool:
        return self._wordnet.count(word, "ADJ") > 30 * (self._wordnet.count(word, "NOUN") + 0.3)

    def gerund_stem(self, word: str) -> str:
        """The verb whose gerund this is, or nothing."""
        stems = (lemma for lemma, pos in self._inflector.lemmas(word) if pos == "VERB" and lemma != word)
        return next(stems, "") if word.endswith("ing") else ""

    def is_gerund_phrase(self, words: list[str]) -> bool:
        """Tell "studying abroad" from "living room"."""
        second = self._inflector.lemmas(words[1])
        return not second or second[0][1] != "NOUN"

    def _is_name(self, words: list[str]) -> bool:
        if not words[-1][0].isupper() or (not words[0][0].isupper() and words[0] != "the"):
            return False
        text = " ".join(words)
        synsets = [synset for synset in self._wordnet.synsets(text, "NOUN") if text in synset.words]
        if not synsets:
            return not words[-1].isupper() and not self._wordnet.synsets(words[-1], "ADJ")
        return synsets[0].is_instance or (len(words) > 1 and synsets[0].lexicographer_file == "noun.group")


def clean(gloss: str, source_pos: str) -> str:
    """The gloss without its asides; empty if nothing usable is left."""
    text = gloss
    while (shorter := _BRACKETS.sub("", text)) != text:
        text = shorter
    text = unicodedata.normalize("NFKC", text).translate(str.maketrans("āīūēōĀĪŪĒŌ’", "aiueoAIUEO'"))
    text = re.sub(r",? (e\.g\.|i\.e\.|esp\.|usu\.).*", "", text)
    if source_pos == "COUNTER":
        text = re.split(r",| or | and ", re.sub(r"^counter (for|of) (an? |the )?(number of )?", "", text))[0]
    if re.search(r",? etc\b", text):
        text = re.split(r",| etc\b", text)[0]
    text = re.sub(r"(?<=[a-z]{2})/[a-z]+", "", " ".join(text.split()))
    text = re.sub(r"^(\.\.\.|~) ?| ?(\.\.\.|~)$", "", text).strip(" ,").replace(" ,", ",")
    if source_pos == "PREFIX":
        text = text.rstrip("-")
    if text.startswith("to "):
        text = text.replace(" ... ", " something ")
    return "" if _UNUSABLE.search(text) or "/" in text or _EXPLANATION.match(text) else text


def _placeholders(text: str) -> str:
    text = re.sub(rf"\b({_SOMEONE}|another)'s\b", "one's", text).replace("one's self", "oneself")
    text = re.sub(r"(?<=\w) (someone|somebody|something|sb|sth)$", "", text)
    return re.sub(r"(?<=\w )(someone|somebody|something|sb|sth)(?= )(?! else)", "_", text)
