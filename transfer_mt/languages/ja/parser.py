"""Japanese text to tokens: Sudachi cuts and tags the words, and GiNZA's spaCy model parses them."""

from collections.abc import Iterator, Sequence
from typing import Any

from spacy.tokens import Doc

from transfer_mt.languages.ja.tagger import Tagger
from transfer_mt.languages.pipelines.convolution import speed_up
from transfer_mt.languages.pipelines.models import Model, batches
from transfer_mt.structures import Token


class Parser:
    def __init__(self) -> None:
        self._model = Model.lean("ja_ginza", ["ner", "attribute_ruler", "compound_splitter", "bunsetu_recognizer"])
        self._nlp, self._tagger = self._model.nlp, Tagger(self._model.nlp.tokenizer.tokenizer)
        speed_up(self._nlp.get_pipe("tok2vec").model)

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        """The tokens of each sentence, in order."""
        for batch in batches(sentences):
            yield from self._parse_batch(batch)

    def standard_form(self, term: str) -> str:
        return self._tagger.standard_form(term)

    def _parse_batch(self, sentences: list[str]) -> list[list[Token]]:
        cut = list(map(self._tagger.words, sentences))
        with self._model.running():
            docs = self._nlp.pipe(self._doc(words) for words in cut if words)
            return [
                [
                    self._tagger.token(word, parsed.pos_, parsed.head.i, parsed.dep_.removesuffix("_bunsetu").lower())
                    for word, parsed in zip(words, next(docs) if words else (), strict=True)
                ]
                for words in cut
            ]

    def _doc(self, words: list[Any]) -> Doc:
        starts: list[bool | int | None] = [index == 0 for index in range(len(words))]
        return Doc(self._nlp.vocab, [word.surface() for word in words], [False] * len(words), sent_starts=starts)
