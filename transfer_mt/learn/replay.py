"""Find how the grammar's decisions must go to give a reference, by translating with the reference as the model."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from transfer_mt.learn.batches import Batch
from transfer_mt.learn.citation import citer_for
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.beam import Beam
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import Piece, Scorer
from transfer_mt.selection.context import ContextModel
from transfer_mt.selection.options import Decision, Option, Scores
from transfer_mt.structures import Node

_BEAM = Beam(options=3, variants=22, seats=10, arrangements=3, joins=24, width=3, margin=2.6)
_WEIGHTS = {"reference": 1.0, "words": 1.0, "found": 1.5, "stranded": -2.0, "phrase": -0.3, "function-words": -2.0}
_WEIGHTS |= {"slot": -5.0, "translation": 0.1, "written": 0.1, "grammar": 0.1}
_OMISSIBLE = ("PRON", "PUNCT")
_BY_MATCH = (-3.0, -1.1, -0.3, 0.0)
"""The score of a token, by the length of the longest run ending in it that the reference has."""


class Choice(NamedTuple):
    """One decision as the reference made it. Lists are joined by line feeds, and numbers by spaces."""

    name: str
    clues: str
    labels: str
    offsets: str
    taken: int


class _Reference:
    order = len(_BY_MATCH) - 1

    def __init__(self, tokens: Sequence[str]) -> None:
        tokens = ("<s>", *tokens, "</s>")
        self.text = f" {' '.join(tokens)} "
        self._runs = {tokens[at : at + size] for at in range(len(tokens)) for size in range(1, self.order + 1)}

    def score(self, tokens: str) -> float:
        total, run, runs = 0.0, tuple[str, ...](), self._runs
        for token in tokens.split():
            run = (*run[1 - self.order :], token)
            while run and run not in runs:
                run = run[1:]
            total += _BY_MATCH[len(run)]
        return total

    def has(self, tokens: Sequence[str]) -> bool:
        return f" {' '.join(tokens)} " in self.text


def replay(pipeline: Pipeline, batch: Batch) -> list[Choice]:
    replayer = _Replayer(pipeline)
    return [
        choice
        for (source, target), parses in zip(batch.pairs(), batch.parses(pipeline), strict=True)
        if len(parses) == 1
        for choice in replayer.choices(pipeline.analyser.analyse(source, parses[0]), target)
    ]


class _Replayer:
    def __init__(self, pipeline: Pipeline) -> None:
        self._decoder, citer = pipeline.decoder, citer_for(pipeline)
        self._lemmas_of = lru_cache(maxsize=None)(lambda text: set(map(citer.lemma, citer.words(text))) - {"_"})
        self._no_context = ContextModel((), None, ())

    def _found(self, lemmas: set[str], option: Option) -> Scores:
        """Prefer the options whose words the reference has, in any form."""
        return {"found": len(option.covers) if lemmas.issuperset(self._lemmas_of(option.text)) else 0.0}

    def choices(self, tree: Node, target: str) -> Iterator[Choice]:
        decoder, context = self._decoder, self._decoder.context
        reference = _Reference(decoder.tokenise(target))
        scorer = Scorer({"reference": reference}, _WEIGHTS, decoder.tokenise)
        judge = Judge(self._no_context, _WEIGHTS, partial(self._found, self._lemmas_of(target)))
        _, fragments = decoder.search(tree, scorer, judge, _BEAM)
        clues: dict[Node, list[str]] = {}
        for node, (name, alternatives, taken, _) in _attested(list(fragments[0].pieces()), scorer, reference):
            if len(alternatives) > 1:
                if node not in clues:
                    clues[node] = context.word_clues(node) + context.grammar_clues(node)
                offsets = context.log_probabilities(name, alternatives, clues[node])
                labels = "\n".join(alternative.label for alternative in alternatives)
                yield Choice(name, "\n".join(clues[node]), labels, " ".join(f"{n:.2f}" for n in offsets), taken)


def _attested(pieces: Sequence[Piece], scorer: Scorer, reference: _Reference) -> Iterator[tuple[Node, Decision]]:
    """The decisions whose effect the reference has in the same surroundings. The others were only defaults."""
    own = [scorer.tokens(piece.wording.words) for piece in pieces]
    tokens = ["<s>", *(token for some in own for token in some), "</s>"]
    edges = list(accumulate(map(len, own), initial=1))
    spans = list(pairwise(edges))
    heads = {piece.node: span for piece, span in zip(pieces, spans, strict=True) if piece.option and not piece.is_tail}
    unmatched = {piece.node for piece, some in zip(pieces, own, strict=True) if some and not reference.has(some)}
    for piece, (start, end) in zip(pieces, spans, strict=True):
        first, last = heads.get(piece.node, (start, end))
        if piece.marks_head or piece.option:
            is_attested = piece.node not in unmatched and reference.has(tokens[first - 1 : last])
        else:
            # Both neighbours are checked, so that a word is no easier to attest than its absence.
            reach = last if piece.node.pos in _OMISSIBLE and first == end else end
            is_attested = reference.has(tokens[start - 1 : reach + 1]) and (
                first == last or reference.has(tokens[first:last])
            )
        if is_attested:
            yield from ((piece.node, decision) for decision in piece.wording.decisions)
