"""The dictionary forms of the words in a Japanese reference, for learning."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import cast

from transfer_mt.languages.ja.inflection import Inflector
from transfer_mt.languages.ja.words import Cutter, Word
from transfer_mt.structures import Node

_NOMINAL = ("名詞", "接尾辞", "代名詞")
_NEGATIONS = {"ない", "無い", "ず", "ぬ"}
_CASES = {"を", "に", "が", "と", "の", "で", "から", "へ"}
_UNFIT = re.compile(r"[\W\d_](?<![・々〆])|^[ぁぃぅぇぉっゃゅょんー]")
_COURTEOUS = re.compile("ご[一-鿿]{2}する")
_LONGEST = 14


class Citer:
    """A verb is cited in its dictionary form, and an adjective as it stands before a noun: 高い, 静かな, 日本の."""

    is_head_final = True

    def __init__(self, inflector: Inflector) -> None:
        self._inflector, self.words = inflector, Cutter()

    def lemma(self, word: str) -> str:
        return word.lemma if isinstance(word, Word) else word

    def is_function_word(self, word: str) -> bool:
        return cast(Word, word).is_function

    def transcribed(self, name: str) -> str:
        return self._inflector.inflect(name, "PROPN", {"script": "katakana"})

    def is_well_formed(self, text: str, pos: str) -> bool:
        if pos == "VERB" and _COURTEOUS.match(text):
            return False
        return len(text) <= _LONGEST and not _UNFIT.search(text) and (pos == "PROPN" or not text.isascii())

    def postposition(self, words: Sequence[str]) -> str:
        first, second = [*words, "", ""][:2]
        if first == "に" and second in ("つい", "対し", "関し"):
            return f"{first}{second}て"
        return str(first) if first in _CASES else ""

    def cite(
        self,
        words: Sequence[str],
        start: int,
        end: int,
        node: Node,
        listed: Collection[str] = (),
        is_phrase: bool = False,
    ) -> tuple[str, str] | None:
        own = cast(Sequence[Word], words)
        while start < end and own[start].is_function:
            start += 1
        while start < end and own[end - 1].is_function:
            end -= 1
        if start == end or any(word == "は" or word.kind == "代名詞" for word in own[start : end - 1] if not is_phrase):
            return None
        before, last = "".join(own[start : end - 1]), own[end - 1]
        after = list(takewhile(lambda word: word.is_function and word.isalnum(), own[end:]))
        if node.pos in ("NOUN", "PROPN"):
            cited = _noun(last, "PROPN" if is_phrase and "capital" in node.features else node.pos)
        elif node.pos in ("VERB", "ADJ"):
            # "Not allowed" may be 禁止されている, and yet "allow" is not 禁止する.
            if "polarity" in node.features and not _denies(own[end - 1 :]):
                return None
            cited = self._predicate(last, after, node, listed if not before else ())
        elif node.pos == "ADV" or (node.pos == "ADP" and is_phrase):
            cited = _adverb(last, after, is_free=node.pos == "ADV" or bool(before))
        else:
            cited = (str(last), "INTJ") if node.pos == "INTJ" and last.kind == "感動詞" else None
        return cited and (before + cited[0], cited[1])

    def _predicate(
        self, word: Word, after: Sequence[Word], node: Node, listed: Collection[str]
    ) -> tuple[str, str] | None:
        features = node.features
        is_negated = any(one.lemma in _NEGATIONS for one in after)
        if is_negated and not features.keys() & {"polarity", "modal", "phase", "mood"}:
            # The negation is part of the word: "unknown" is 知られていない.
            chain = "".join([*takewhile(lambda one: one.lemma not in _NEGATIONS, after)])
            is_plain = word.kind == "動詞" and re.fullmatch("(ら?れ)?([てで]い)?", chain)
            return (f"{word}{chain}ない", "ADJ") if is_plain and node.pos == "ADJ" else None
        if word.kind == "動詞":
            return self._verb(word, after, node)
        if word.kind == "形容詞":
            return None if word.lemma == "無い" and "polarity" in features else (word.base, "ADJ")
        if word.kind == "連体詞":
            is_adjective = word in ("大きな", "小さな")
            return (word[:-1] + "い", "ADJ") if is_adjective else (str(word), "ADJ") if node.pos == "ADJ" else None
        following = after[0] if after else ""
        if word.kind == "形状詞" or (word.kind == "名詞" and ("形状詞" in word.tags[2] or following == "な")):
            is_noun = following == "の" or (f"{word.base}の" in listed and f"{word.base}な" not in listed)
            if after or word != word.base or node.rel != "amod":
                return word.base + ("の" if is_noun else "な"), "ADJ"
        if node.pos == "VERB":
            return (word + "する", "VERB") if word.tags[2].startswith("サ変") else None
        if word.kind in (*_NOMINAL, "副詞", "形状詞", "接頭辞"):
            return (str(word), "PREFIX") if node.rel == "amod" and not after else (word + "の", "ADJ")
        return None

    def _verb(self, word: Word, after: Sequence[Word], node: Node) -> tuple[str, str] | None:
        verb, features = word.base, node.features
        if features.get("voice") == "causative":
            return None
        # 読める is "can read", and only its lemma shows that.
        is_potential = len(verb) > 2 and word.tags[4].startswith("下一段") and not word.lemma.endswith(verb[-2:])
        if is_potential and features.get("modal") in ("can", "could") and not verb.endswith("せる"):
            verb = verb[:-2] + word.lemma[-1]
        if not self._inflector.is_verb(verb):
            return None
        if node.pos == "VERB":
            return verb, "VERB"
        chain = "".join(after)
        shape = {"voice": "passive"} if chain.startswith(("れ", "られ")) else {}
        is_state = re.match("(ら?れ)?([てで](い|る)|[ただ])", chain)
        if is_state and (node.rel == "amod" or chain.lstrip("られ")[0] in "てで"):
            return self._inflector.inflect(verb, "VERB", {**shape, "tense": "past"}), "ADJ"
        return self._inflector.inflect(verb, "VERB", shape), "VERB"


def _denies(words: Sequence[Word]) -> bool:
    return any(word.lemma in _NEGATIONS or (word.kind == "助詞" and word == "な") for word in words)


def _noun(word: Word, pos: str) -> tuple[str, str] | None:
    if word.kind in _NOMINAL[:2] or word.kind == "形状詞":
        return word.base if word.kind == "形状詞" else str(word), pos
    is_action = word.kind == "動詞" and word.base.endswith("する") and len(word.base) > 3
    return (word.base[:-2], pos) if is_action else None


def _adverb(word: Word, after: Sequence[Word], is_free: bool) -> tuple[str, str] | None:
    """Unless `is_free`, a noun with a case particle is refused: the particle depends on the verb."""
    following = after[0] if after else ""
    if word.kind == "形容詞":
        return (str(word), "ADV") if word.endswith("く") else None
    if word.kind == "形状詞":
        return word.base + ("に" if word != word.base or following else ""), "ADV"
    if word.kind == "動詞":
        return (word + following, "ADV") if following in ("て", "で") and len(after) == 1 else None
    if word.kind in ("副詞", "接続詞"):
        return word + (following if following in ("に", "と", "も") else ""), "ADV"
    if word.kind in _NOMINAL and (is_free or word.tags[2] == "副詞可能"):
        particles = "".join(takewhile(lambda one: one in ("に", "で", "も", "か", "へ"), after[:2]))
        return (word + particles, "ADV") if particles or following not in ("を", "が") else None
    return None
