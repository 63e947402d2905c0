"""Translations as a TMX file, for a CAT tool to offer, or to correct and use as a memory."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from transfer_mt.memory.formats import tmx
from transfer_mt.memory.unit import Languages
from transfer_mt.pair import Pair

if TYPE_CHECKING:
    from transfer_mt.lines import LineTranslation
    from transfer_mt.pipeline import Pipeline

Exported = tuple[str, str, dict[str, str]]


def units_of(pipeline: Pipeline, line: LineTranslation) -> list[Exported]:
    """One for each sentence, with the example that it was made from; none if any of them failed."""
    return [
        (
            line.source[sentence.tree.start : sentence.tree.end].strip(),
            sentence.derivations[0].text,
            {"example": str(sentence.matches[0])} if sentence.matches else {},
        )
        for sentence in ([] if line.failures else line.sentences)
    ]


def as_tmx(units: Iterable[Exported], pair: Pair) -> Iterator[str]:
    return (f"{row}\n" for row in tmx.written(units, Languages(pair.source, pair.target)))
