"""Take lines through the stages."""

import heapq
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import TYPE_CHECKING

from transfer_mt.analysis.analyser import CONTEXT_SENTENCES, Parse
from transfer_mt.analysis.grafting import extent
from transfer_mt.errors import TransferError
from transfer_mt.garbage import seldom_collected
from transfer_mt.passages import Step
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.search.untranslated import untranslated
from transfer_mt.structures import Node

if TYPE_CHECKING:
    from transfer_mt.memory.recall import Memory

MOST_ALTERNATIVES = 1_000
Parses = Mapping[str, Sequence[Parse] | Exception]
"""For each line, its sentences, or why it has none."""


@dataclass(frozen=True)
class LineTranslation:
    source: str
    sentences: list[SentenceTranslation]
    alternatives: list[tuple[float, str]]
    """The best translations of the whole line with their scores, best first."""
    failures: tuple[str, ...] = ()
    """Why a sentence was left as it stands, if one was."""
    trees: Sequence[Node] = field(default=(), repr=False, compare=False)
    """All that were analysed for it, with those of a lead-in."""
    spent: Sequence[Node] = field(default=(), repr=False, compare=False)
    """The trees, of this line or earlier ones, that have just ceased to be context."""

    @property
    def translation(self) -> str:
        return self.alternatives[0][1]


class _Analysis:
    """A line whose sentences are analysed. Each has its extent, its tree or why it has none, and its context."""

    def __init__(self, line: str) -> None:
        self.line = line
        self.sentences: list[tuple[tuple[int, int], Node | Exception, tuple[Node, ...]]] = []
        self.trees: list[Node] = []
        self.spent: list[Node] = []


class Run:
    """One text on its way through. A sentence that any stage fails on passes through, so as not to cost the rest."""

    def __init__(self, pipeline: Callable[[], Pipeline], memory: Memory | None, nbest: int | None) -> None:
        """`pipeline` gives the present one. With no `nbest`, sentences are only analysed, and stand as they are."""
        if nbest is not None and not 1 <= nbest <= MOST_ALTERNATIVES:
            raise TransferError(f"the number of alternatives must be from 1 to {MOST_ALTERNATIVES}, not {nbest}")
        self._pipeline, self._memory, self._nbest = pipeline, memory, nbest
        self._earlier: deque[Node] = deque()

    def lines(self, batches: Iterable[Sequence[Step]]) -> Iterator[LineTranslation]:
        for batch in filter(None, batches):
            pipeline = self._pipeline()
            yield from self.batch(pipeline, batch, parsed(pipeline, batch))

    def batch(self, pipeline: Pipeline, steps: Iterable[Step], parses: Parses) -> Iterator[LineTranslation]:
        """All are analysed before any is translated, so that each stage's rules stay in the processor's cache."""
        with seldom_collected():
            waiting = deque([self._analysis(pipeline, step, parses) for step in steps])
        while waiting:
            yield self._translation(pipeline, waiting.popleft())

    def _analysis(self, pipeline: Pipeline, step: Step, parses: Parses) -> _Analysis:
        analysis = _Analysis(step.line)
        if step.lead_in is not None:
            analysis.spent += self._earlier
            self._earlier.clear()
            for line in step.lead_in:
                for parse in () if isinstance(own := parses[line], Exception) else own:
                    self._tree(pipeline, line, parse, analysis)  # A failure is reported with its own line.
        if isinstance(own := parses[step.line], Exception):
            analysis.sentences.append(((0, len(step.line)), own, ()))
            return analysis
        for parse in own:
            context = tuple(self._earlier)
            analysis.sentences.append((extent(parse[0]), self._tree(pipeline, step.line, parse, analysis), context))
        return analysis

    def _tree(self, pipeline: Pipeline, line: str, parse: Parse, analysis: _Analysis) -> Node | Exception:
        try:
            tree = pipeline.analyser.analyse(line, parse, tuple(self._earlier))
        except TransferError:
            raise
        except Exception as error:
            return error
        analysis.trees.append(tree)
        self._earlier.append(tree)
        if len(self._earlier) > CONTEXT_SENTENCES:
            analysis.spent.append(self._earlier.popleft())
        return tree

    @seldom_collected()
    def _translation(self, pipeline: Pipeline, analysis: _Analysis) -> LineTranslation:
        line, sentences, failures = analysis.line, [], []
        for (start, end), tree, context in analysis.sentences:
            try:
                if isinstance(tree, Exception):
                    raise tree
                tree.follow(context)  # The analysis of the next sentence has cut it off.
                sentences.append(self._sentence(pipeline, line, tree))
            except TransferError:
                raise
            except Exception as error:
                failures.append(f"{type(error).__name__}: {error}")
                sentences.append(untranslated(pipeline.decoder, line, start, end))
        if self._memory and self._nbest:
            sentences = self._memory.reuse(line, sentences, self._nbest)
        alternatives = _combined(line, sentences, self._nbest or 1, pipeline.decoder.speller.separator)
        return LineTranslation(line, sentences, alternatives, tuple(failures), analysis.trees, analysis.spent)

    def _sentence(self, pipeline: Pipeline, line: str, tree: Node) -> SentenceTranslation:
        if self._nbest is None:
            standing = untranslated(pipeline.decoder, line, tree.start, tree.end)
            return SentenceTranslation(tree, pipeline.decoder.genre(tree), {}, standing.derivations)
        if self._memory:
            return self._memory.decode(pipeline, line, tree, self._nbest)
        return pipeline.decoder.decode(tree, self._nbest)


@seldom_collected()
def parsed(pipeline: Pipeline, batch: Iterable[Step]) -> Parses:
    return _parsed(pipeline, list(dict.fromkeys(line for step in batch for line in (*(step.lead_in or ()), step.line))))


def _parsed(pipeline: Pipeline, lines: Sequence[str]) -> Parses:
    analyser, parser = pipeline.analyser, pipeline.parser
    try:
        return dict(zip(lines, analyser.parse(lines, parser), strict=True))
    except TransferError:
        raise
    except Exception as error:
        return {line: error if len(lines) == 1 else _parsed(pipeline, [line])[line] for line in lines}


def _combined(line: str, sentences: Sequence[SentenceTranslation], nbest: int, usual: str) -> list[tuple[float, str]]:
    """The white space around the line is kept, and so is a gap that parts it into columns."""
    best: list[tuple[float, str]] = [(0.0, "")]
    for at, sentence in enumerate(sentences):
        gap = line[sentences[at - 1].tree.end : sentence.tree.start] if at else ""
        separator = gap if gap.isspace() and ("\t" in gap or len(gap) > 2) else usual
        joined = (
            (score + one.score, text + separator + one.text if text and one.text else text + one.text)
            for score, text in best
            for one in sentence.derivations
        )
        best = heapq.nlargest(nbest, joined, key=itemgetter(0))
    before, after = line[: len(line) - len(line.lstrip())], line[len(line.rstrip()) :] if line.strip() else ""
    return [(score, before + text + after) for score, text in best]
