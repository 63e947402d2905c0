"""Japanese text to tokens: Sudachi cuts and tags the words, and GiNZA's spaCy model parses them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from spacy.tokens import Doc
from sudachipy import SplitMode

from transfer_mt.languages.spacy_models import BATCH_CHARACTERS, Model, batches
from transfer_mt.structures import Token


class Parser:
    def __init__(self) -> None:
        self._model = Model("ja_ginza", ["ner", "attribute_ruler", "compound_splitter", "bunsetu_recognizer"])
        self._nlp, self._sudachi = self._model.nlp, self._model.nlp.tokenizer.tokenizer
        self._is_godan = lru_cache(maxsize=10_000)(self._conjugates_as_godan)

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        """The tokens of each sentence, in order."""
        for batch in batches(sentences):
            yield from self._parse_batch(batch)

    def standard_form(self, term: str) -> str:
        """Only a word in its dictionary form has one: the standard form of 行け or 行ける is another word's."""
        words = self._sudachi.tokenize(term[:BATCH_CHARACTERS])
        if len(words) != 1 or words[0].dictionary_form() != term:
            return term
        token = self._token(words[0], "", 0, "")
        return term if ("potential", "yes") in token.features else token.lemma

    def _parse_batch(self, sentences: list[str]) -> list[list[Token]]:
        cut = [[word for word in self._sudachi.tokenize(text) if word.surface().strip()] for text in sentences]
        with self._model.running():
            docs = self._nlp.pipe(self._doc(words) for words in cut if words)
            return [
                [
                    self._token(word, parsed.pos_, parsed.head.i, parsed.dep_.removesuffix("_bunsetu").lower())
                    for word, parsed in zip(words, next(docs) if words else (), strict=True)
                ]
                for words in cut
            ]

    def _doc(self, words: list[Any]) -> Doc:
        starts: list[bool | int | None] = [index == 0 for index in range(len(words))]
        return Doc(self._nlp.vocab, [word.surface() for word in words], [False] * len(words), sent_starts=starts)

    def _token(self, word: Any, pos: str, head: int, rel: str) -> Token:
        tags = word.part_of_speech()
        lemma, features = word.normalized_form(), _features(tags)
        if word.dictionary_form() != lemma:
            features += (("spelling", word.dictionary_form()),)
            # Sudachi normalises 読める to 読む, and only the conjugation class shows that "can" went with it.
            if tags[4].startswith("下一段") and self._is_godan(lemma):
                features += (("potential", "yes"),)
        parts = word.split(SplitMode.A) if len(word.surface()) > 1 else ()
        pieces = tuple(self._token(part, pos, head, rel) for part in parts) if len(parts) > 1 else ()
        return Token(word.surface(), lemma, pos, head, rel, word.begin(), features, word.reading_form(), pieces)

    def _conjugates_as_godan(self, lemma: str) -> bool:
        return bool(self._sudachi.tokenize(lemma)[-1].part_of_speech()[4].startswith("五段"))


@cache
def _features(tags: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    """Sudachi's four levels of word class, and the conjugated form."""
    values = (*tags[:4], tags[5].partition("-")[0])
    names = ("tag", "tag2", "tag3", "tag4", "stem")
    return tuple((name, value) for name, value in zip(names, values, strict=True) if value != "*")
