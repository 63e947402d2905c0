"""Work out each word's embedding once. A spaCy pipeline does so at every use, though no context bears on it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from spacy.attrs import ORTH
from spacy.tokens import Doc
from thinc.api import Model

_MOST_WORDS = 12_000


class _Embeddings:
    def __init__(self, usual: Any) -> None:
        self._usual = usual
        self._known: dict[int, Any] = {}

    def __call__(self, docs: Sequence[Doc]) -> list[Any]:
        if len(self._known) > _MOST_WORDS:
            self._known.clear()
        known, vocab, sentences = self._known, docs[0].vocab, [doc.to_array(ORTH).tolist() for doc in docs]
        if new := list(dict.fromkeys(word for words in sentences for word in words if word not in known)):
            # One row alone would be multiplied by another routine, which rounds differently.
            (rows,) = self._usual.predict([Doc(vocab, [vocab.strings[word] for word in (*new, new[0])])])
            known.update(zip(new, rows, strict=False))
        return [np.array([known[word] for word in words]) for words in sentences]


def remember_embeddings(tok2vec: Any) -> None:
    """For documents that are made from their words alone, so that all of one spelling have the same attributes."""
    embed = _Embeddings(usual := tok2vec.get_ref("embed"))
    tok2vec.replace_node(usual, Model("embed", lambda model, docs, is_train: (embed(docs), None)))
