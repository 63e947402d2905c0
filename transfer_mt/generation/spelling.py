"""From words to text: joins such as a/an, capitals and spaces."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from transfer_mt.generation.plans import CAPITAL_MARK
from transfer_mt.recent import Recent
from transfer_mt.rule_language.patterns import holds
from transfer_mt.rule_language.statements import Spelling
from transfer_mt.structures import SENTENCE, Node, Origin


class Word(NamedTuple):
    """A word of a translation, with the source words that it is for, and the rules or entry that chose it."""

    text: str
    sources: tuple[Node, ...]
    origins: tuple[Origin, ...]
    score: float = 0.0
    is_fixed: bool = False
    """Whether it is a user's term or a protected span, which no spelling rule may merge or change."""
    is_function: bool = False
    """Whether the grammar put it there, as an article or an auxiliary of its source word."""
    start: int = 0
    end: int = 0
    """Its offsets in the translation of its sentence."""


class _Habits:
    """The rules that may join a word to the next, and whether it takes no space before or after it."""

    def __init__(self, rules: list[tuple[re.Match[str], Spelling]], joins_left: bool, joins_right: bool) -> None:
        self.rules, self.joins_left, self.joins_right = rules, joins_left, joins_right


class Speller:
    """Spaces words as the `spacing` section of a language's manifest says."""

    def __init__(self, rules: Sequence[Spelling], spacing: Mapping[str, Any]) -> None:
        self._rules = rules
        self._known: Recent[str, _Habits] = Recent(30_000)
        self.separator: str = spacing.get("separator", " ")
        self._joins_left = re.compile(spacing.get("none_before", "(?!)"))
        self._joins_right = re.compile(spacing.get("none_after", "(?!)"))
        self._written_as: Mapping[str, str] = spacing.get("written_as", {})

    def spell(self, words: Iterable[Word]) -> list[Word]:
        spelled: list[Word] = []
        capitals: set[int] = set()
        for word in words:
            if word.text == CAPITAL_MARK:
                capitals.add(len(spelled))
            elif spelled:
                left = spelled[-1]
                spelled[-1:] = joined = self._joined(left, word, len(spelled) - 1 in capitals)
                # A changed word meets the one before it anew, once.
                if len(joined) == 2 and joined[0].text != left.text and len(spelled) > 2:
                    spelled[-3:-1] = self._joined(spelled[-3], spelled[-2], False)
            else:
                spelled.append(word)
        for index in capitals:
            _capitalise(spelled, index)
        return spelled

    def text(self, words: list[Word]) -> tuple[str, list[Word]]:
        """The words as one string, and each with its offsets in it."""
        text, placed = "", list[Word]()
        for word in words:
            if placed and not (self._habits(word.text).joins_left or self._habits(placed[-1].text).joins_right):
                text += self.separator
            start, text = len(text), text + self._written_as.get(word.text, word.text)
            placed.append(
                Word(
                    word.text, word.sources, word.origins, word.score, word.is_fixed, word.is_function, start, len(text)
                )
            )
        return text, placed

    def _habits(self, word: str) -> _Habits:
        if (known := self._known.get(word)) is None:
            left, right = bool(self._joins_left.fullmatch(word)), bool(self._joins_right.fullmatch(word))
            known = self._known.put(word, _Habits(self._matching(word, False), left, right))
        return known

    def _matching(self, word: str, opens_sentence: bool) -> list[tuple[re.Match[str], Spelling]]:
        return [
            (found, rule)
            for rule in self._rules
            if (found := rule[1].fullmatch(word) or (rule[1].fullmatch(word.capitalize()) if opens_sentence else None))
        ]

    def _joined(self, left: Word, right: Word, opens_sentence: bool) -> list[Word]:
        rules = self._matching(left.text, True) if opens_sentence else self._habits(left.text).rules
        for before, (tests, _, second, result, origin) in [] if left.is_fixed else rules:
            if not (after := second.fullmatch(right.text)):
                continue
            if tests and not holds(tests, _sentence_of(left.sources[0]).features):
                continue
            changed = left._replace(text=before.expand(result[0]), origins=(*left.origins, origin))
            if len(result) == 2:
                return [changed, right if right.is_fixed else right._replace(text=after.expand(result[1]))]
            if not right.is_fixed:
                return [changed._replace(sources=left.sources + right.sources, score=left.score + right.score)]
        return [left, right]


def _sentence_of(node: Node) -> Node:
    return next((above for above in (node, *node.ancestors()) if above.pos == SENTENCE), node)


def _capitalise(words: list[Word], start: int) -> None:
    """Pass over opening punctuation, and leave a word such as iPhone or a protected span as it is."""
    for index in range(start, len(words)):
        word = words[index]
        if any(character.isalnum() for character in word.text):
            if word.text.islower() and not any(source.features.get("span") for source in word.sources if word.is_fixed):
                words[index] = word._replace(text=word.text[0].upper() + word.text[1:])
            return
