"""Translations as a TMX file, for a CAT tool to offer, or to correct and use as a memory."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from transfer_mt.memory.formats import tmx
from transfer_mt.memory.unit import Languages
from transfer_mt.pair import Pair
from transfer_mt.search.decoder import SentenceTranslation


def as_tmx(lines: Iterable[tuple[str, Iterable[SentenceTranslation]]], pair: Pair) -> Iterator[str]:
    """A unit for each sentence of each source line, with the example that it was made from."""
    units = (
        (
            line[sentence.tree.start : sentence.tree.end].strip(),
            sentence.derivations[0].text,
            {"example": str(sentence.matches[0])} if sentence.matches else {},
        )
        for line, sentences in lines
        for sentence in sentences
    )
    return (f"{row}\n" for row in tmx.written(units, Languages(pair.source, pair.target)))
