"""Japanese text to words with their classes and forms, by Sudachi alone."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, Final

from sudachipy import Dictionary, SplitMode

from transfer_mt.structures import Token

_LONGEST_TERM: Final = 1_000
_COUNT_LIKE_NAME: Final = re.compile("十(?=人(?!十色|並))|[八十百](?=文字(?!さん|氏|町|駅))")
"""Sudachi has 十人 and 八文字 as names, and so reads 三十人 as three of them."""


class Tagger:
    """Each word is a root of its own. Analysis rules give it its part of speech, from its class."""

    def __init__(self, sudachi: Any = None) -> None:
        self._sudachi = sudachi or Dictionary().create(SplitMode.C)
        self._is_godan = lru_cache(maxsize=10_000)(self._conjugates_as_godan)

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        for text in sentences:
            yield [
                self.token(word, "NOUN" if word.surface().isalnum() else "PUNCT", at, "root")
                for at, word in enumerate(self.words(text))
            ]

    def standard_form(self, term: str) -> str:
        """Only a word in its dictionary form has one: the standard form of 行け or 行ける is another word's."""
        words = self._sudachi.tokenize(term[:_LONGEST_TERM])
        if len(words) != 1 or words[0].dictionary_form() != term:
            return term
        token = self.token(words[0], "", 0, "")
        return term if ("potential", "yes") in token.features else token.lemma

    def words(self, text: str) -> list[Any]:
        words, start = [], 0
        for end in (*(found.end() for found in _COUNT_LIKE_NAME.finditer(text)), len(text)):
            # The spaces keep each word at its offset.
            words += [word for word in self._sudachi.tokenize(" " * start + text[start:end]) if word.surface().strip()]
            start = end
        return words

    def token(self, word: Any, pos: str, head: int, rel: str) -> Token:
        tags = word.part_of_speech()
        lemma, features = word.normalized_form(), _features(tags)
        if word.dictionary_form() != lemma:
            features += (("spelling", word.dictionary_form()),)
            # Sudachi normalises 読める to 読む, and only the conjugation class shows that "can" went with it.
            if tags[4].startswith("下一段") and self._is_godan(lemma):
                features += (("potential", "yes"),)
        parts = word.split(SplitMode.A) if len(word.surface()) > 1 else ()
        pieces = tuple(self.token(part, pos, head, rel) for part in parts) if len(parts) > 1 else ()
        return Token(word.surface(), lemma, pos, head, rel, word.begin(), features, word.reading_form(), pieces)

    def _conjugates_as_godan(self, lemma: str) -> bool:
        return bool(self._sudachi.tokenize(lemma)[-1].part_of_speech()[4].startswith("五段"))


@cache
def _features(tags: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    """Sudachi's four levels of word class, and the conjugated form."""
    values = (*tags[:4], tags[5].partition("-")[0])
    names = ("tag", "tag2", "tag3", "tag4", "stem")
    return tuple((name, value) for name, value in zip(names, values, strict=True) if value != "*")
