"""Analyse text one sentence at a time, without translating it, while each tree still has its context."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from transfer_mt.analysis.analyser import CONTEXT_SENTENCES, Parse
from transfer_mt.analysis.conllu import read_conllu
from transfer_mt.pipeline import Pipeline
from transfer_mt.structures import Node


class Analysed(NamedTuple):
    number: int
    """Of its line, or in CoNLL-U, of the sentence."""
    line: str
    parse: Parse
    tree: Node

    @property
    def text(self) -> str:
        return self.line[self.tree.start : self.tree.end]


def from_text(pipeline: Pipeline, batches: Iterable[Sequence[str]]) -> Iterator[Analysed]:
    parsed = (
        one for lines in batches for one in zip(lines, pipeline.analyser.parse(lines, pipeline.parser), strict=True)
    )
    return _analysed(pipeline, ((line, parses, not line.strip()) for line, parses in parsed))


def from_conllu(pipeline: Pipeline, lines: Iterable[str], name: str) -> Iterator[Analysed]:
    given = read_conllu(lines, name)
    return _analysed(pipeline, ((one.text, pipeline.treebank.parses(one), one.opens_passage) for one in given))


def _analysed(pipeline: Pipeline, parsed: Iterable[tuple[str, list[Parse], bool]]) -> Iterator[Analysed]:
    earlier: deque[Node] = deque(maxlen=CONTEXT_SENTENCES)
    for number, (line, parses, opens_passage) in enumerate(parsed, 1):
        if opens_passage:
            earlier.clear()
        for parse in parses:
            earlier.append(pipeline.analyser.analyse(line, parse, tuple(earlier)))
            yield Analysed(number, line, parse, earlier[-1])
