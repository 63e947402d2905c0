"""English text to tokens, by spaCy's model, with its Penn tags and ClearNLP labels mapped to the common ones."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from spacy.tokens import Doc

from transfer_mt.languages.en import preparation
from transfer_mt.languages.en.inflection import Inflector
from transfer_mt.languages.en.labels import Labels
from transfer_mt.languages.en.preparation import STRAIGHT, Labelled, Piece
from transfer_mt.languages.pipelines.models import Model, Package, batches, located
from transfer_mt.structures import Token

PACKAGE = Package("en_core_web_md", "3.8.0", "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c")
_BATCH_CHARACTERS = 4_000
_UNSPACED = re.compile(r"\S+")


class Parser:
    def __init__(self) -> None:
        self._model = Model.lean(located(PACKAGE), ["ner", "senter", "attribute_ruler", "lemmatizer"])
        self._inflector = Inflector()
        self._labels = Labels(self._inflector)
        # spaCy's own cache of these learns nothing inside a memory zone.
        self._cut = lru_cache(maxsize=30_000)(self._tokenised)

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        """The tokens of each sentence, in order."""
        for batch in batches(sentences, _BATCH_CHARACTERS):
            yield from self._parse_batch(batch)

    def standard_form(self, term: str) -> str:
        return term

    def _parse_batch(self, sentences: list[str]) -> list[list[Token]]:
        with self._model.running():
            cut = list(map(self._pieces, sentences))
            words = [preparation.in_usual_case([one.text for one in some], self._inflector) for some in cut]
            parsed = self._parsed(words)
            openers = {
                at: [opener, words[at][0].lower(), *words[at][1:], "."]
                for at, some in enumerate(parsed)
                if some and (opener := preparation.missing_opener(some, self._inflector))
            }
            for at, some in zip(openers, self._parsed(list(openers.values())), strict=True):
                if (
                    some[1].tag.startswith("VB")
                    and some[1].head == 1
                    and all(0 < one.head < len(some) - 1 for one in some[1:-1])
                ):
                    parsed[at] = [one.under(one.head - 1, one.label) for one in some[1:-1]]
                elif preparation.is_label(words[at]):
                    parsed[at] = preparation.as_label(parsed[at])
        return [self._labels.tokens(*parts) for parts in zip(sentences, cut, parsed, strict=True)]

    def _pieces(self, text: str) -> list[Piece]:
        runs = _UNSPACED.finditer(text.translate(STRAIGHT))
        return preparation.recut(Piece(run.start() + at, word) for run in runs for at, word in self._cut(run[0]))

    def _tokenised(self, run: str) -> tuple[tuple[int, str], ...]:
        tokeniser = self._model.nlp.tokenizer
        if run.isascii() and run.isalpha() and run not in tokeniser.rules:  # Only its list of exceptions cuts these.
            return ((0, run),)
        return tuple((word.idx, word.text) for word in tokeniser(run))

    def _parsed(self, sentences: Sequence[list[str]]) -> list[list[Labelled]]:
        docs = self._model.nlp.pipe(self._doc(words) for words in sentences if words)
        return [
            [Labelled(word.text, word.tag_, word.dep_, word.head.i) for word in next(docs)] if words else []
            for words in sentences
        ]

    def _doc(self, words: list[str]) -> Doc:
        starts: list[bool | int | None] = [index == 0 for index in range(len(words))]
        return Doc(self._model.nlp.vocab, words, sent_starts=starts)
