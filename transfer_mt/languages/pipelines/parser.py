"""Text to tokens by any installed spaCy pipeline, for a pair that names one."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

import spacy

from transfer_mt.errors import TransferError
from transfer_mt.languages.pipelines.models import Model, batches, located
from transfer_mt.languages.universal import annotated, with_relations
from transfer_mt.structures import Token

_UNUSED = ["ner", "senter", "sentencizer"]


class Parser:
    """If `is_flat`, or if the pipeline has no parser, each word is a root of its own."""

    def __init__(self, name: str | Path, relations: Collection[str] | None, is_flat: bool) -> None:
        from transfer_mt.languages.en.parser import PACKAGE

        try:
            self._model = Model(located(PACKAGE) if name == PACKAGE.name else name, _UNUSED + ["parser"] * is_flat)
        except (OSError, ImportError, ValueError) as error:
            if isinstance(name, Path) or spacy.util.is_package(name):
                raise TransferError(f"cannot load the spaCy pipeline '{name}': {error}") from None
            installed = ", ".join(sorted({*spacy.util.get_installed_models(), PACKAGE.name}))
            advice = f"run python -m spacy download {name}, or use one of {installed}"
            raise TransferError(f"the spaCy pipeline '{name}' is not installed; {advice}") from None
        self._relations = relations

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        for batch in batches(sentences):
            with self._model.running():
                parsed = [self._tokens(doc) for doc in self._model.nlp.pipe(map(self._doc, batch))]
            yield from parsed

    def standard_form(self, term: str) -> str:
        return term

    def _doc(self, text: str) -> Any:
        doc = self._model.nlp.make_doc(text)
        for word in doc:
            word.is_sent_start = not word.i
        return doc

    def _tokens(self, doc: Any) -> list[Token]:
        words = [word for word in doc if not word.is_space]
        places = {word.i: at for at, word in enumerate(words)}
        tokens = []
        for at, word in enumerate(words):
            head = next((places[above.i] for above in word.ancestors if above.i in places), at)
            token = Token(word.text, word.lemma_, word.pos_, head, "root" if head == at else word.dep_, word.idx)
            morphology = word.morph.to_dict()
            token = token._replace(reading=morphology.pop("Reading", ""))
            tokens.append(annotated(token, word.tag_, morphology.items()))
        return with_relations(tokens, self._relations)
