"""The statistical mode: phrase pairs joined left to right, in the order that the language models like best."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from math import log

from transfer_mt.generation.morphology import GAP
from transfer_mt.generation.plans import CAPITAL_MARK, Wording
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.rule_language.statements import Tier
from transfer_mt.search.beam import Beam
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import EMPTY, Piece, Scorer, ranked
from transfer_mt.search.lattice import Stage
from transfer_mt.selection.options import Option
from transfer_mt.structures import SENTENCE, Node, Origin
from transfer_mt.transfer.structure import Options

LONGEST_SOURCE = 4
_LONGEST_JUMP, _STACK, _DICTIONARY_ENTRIES = 8, 12, 2
_BEAM = Beam(joins=8, width=2, margin=3.0)
_FUNCTION_WORDS = {"ADP", "AUX", "PART", "SCONJ", "PUNCT"}
_JUMP, _OPENING = Origin("", 0, "reordering"), Origin("", 0, "start of sentence")


@dataclass(slots=True)
class _Hypothesis:
    """All the ways to have translated one set of words, ending at one place."""

    future: float
    """What the words still to come can hope for."""
    best: float = float("-inf")
    ways: list[tuple[Stage, Stage]] = field(default_factory=list)


def translate_phrases(tree: Node, options: Options, table: Lexicon, scorer: Scorer, judge: Judge) -> Stage:
    """`options` are the dictionary's, for the words that the table lacks and those that the user has settled."""
    words = sorted((node for node in tree.walk() if node.text and node.pos != SENTENCE), key=lambda node: node.start)
    spans = dict(_spans(words, options, table, scorer, judge))
    hopes = list(accumulate(_hopes(len(words), spans, scorer.gain), initial=0.0))
    jumps = [_jump(tree, length, scorer, judge) for length in range(len(hopes))]
    stop = len(words) if words and words[-1].pos == "PUNCT" else None  # Only the last phrase may take the full stop.
    opening = scorer.beginning(Piece(Wording((CAPITAL_MARK,), (_OPENING,)), tree))
    # A stack for each number of words translated. Its keys are those words, as bits, and where the last one ends.
    stacks: list[dict[tuple[int, int], _Hypothesis]] = [{} for _ in hopes]
    stacks[0][0, 0] = _Hypothesis(hopes[-1], 0.0, [([opening], [EMPTY])])
    for size, stack in enumerate(stacks[:-1]):
        for (done, position), old in sorted(stack.items(), key=lambda item: -item[1].best - item[1].future)[:_STACK]:
            so_far = scorer.join(old.ways, _BEAM)
            gap = (~done & (done + 1)).bit_length() - 1
            for start in range(gap, min(gap + _LONGEST_JUMP, len(words))):
                moved = scorer.join([(so_far, jumps[abs(start - position)])], _BEAM)
                for end in range(start + 1, start + LONGEST_SOURCE + 1):
                    bits, reached, stage = (1 << end) - (1 << start), size + end - start, spans.get((start, end))
                    if stage and not bits & done and (end != stop or reached == stop):
                        future = old.future - hopes[end] + hopes[start]
                        new = stacks[reached].setdefault((done | bits, end), _Hypothesis(future))
                        new.best = max(
                            new.best, moved[0].score + stage[0].score + scorer.gain * bool(stage[0].left.size)
                        )
                        new.ways.append((moved, stage))
    whole = scorer.join([way for last in stacks[-1].values() for way in last.ways], Beam())
    return scorer.join([(whole, [scorer.end()])], Beam())


def _hopes(size: int, spans: Mapping[tuple[int, int], Stage], gain: float) -> list[float]:
    """Each word's share of the best phrase that covers it."""
    hopes = [float("-inf")] * size
    for (start, end), stage in spans.items():
        hopes[start:end] = [max(hope, (stage[0].score + gain) / (end - start)) for hope in hopes[start:end]]
    return hopes


def _jump(tree: Node, length: int, scorer: Scorer, judge: Judge) -> Stage:
    (option,) = judge.ranked(tree, [Option("", "X", {}, (), (), {"distortion": -length}, (_JUMP,))])
    return [scorer.fragment(Piece(Wording(), tree, option), option.score)]


def _spans(
    words: Sequence[Node], options: Options, table: Lexicon, scorer: Scorer, judge: Judge
) -> Iterator[tuple[tuple[int, int], Stage]]:
    for start, first in enumerate(words):
        for end in range(start + 1, min(start + LONGEST_SOURCE, len(words)) + 1):
            covers = tuple(words[start:end])
            is_settled = any(options[word][0].tier > Tier.SCORED for word in covers)
            found = [] if is_settled else list(_listed(covers, table))
            if len(covers) == 1 and not found:
                alone = [option for option in options[first] if option.covers == covers and "slot" not in option.scores]
                found = list(map(_as_fallback, alone[:_DICTIONARY_ENTRIES]))
            if found:
                options[first] = [*options[first], *found]
                pieces = [
                    Piece(
                        Wording(tuple(word for word in one.text.split() if word != GAP), (), one.decisions), first, one
                    )
                    for one in judge.ranked(first, found)
                ]
                yield (
                    (start, end),
                    ranked([scorer.fragment(piece, piece.option.score if piece.option else 0.0) for piece in pieces]),
                )


def _as_fallback(one: Option) -> Option:
    words, scores = (one.text, one.pos, one.features, one.covers, one.dependents), {**one.scores, "dictionary": 1.0}
    return Option(*words, scores, one.origins, one.tier, one.label, one.rel, one.source, one.decisions)


def _listed(covers: tuple[Node, ...], table: Lexicon) -> Iterator[Option]:
    key = " ".join(lemma for word in covers for lemma in [part.lemma for part in word.parts] or [word.lemma])
    for entry in table.entries(key):
        if entry.target or covers[0].pos in _FUNCTION_WORDS:
            scores = {"translation": log(entry.forward or 1), "backward": log(entry.backward or 1), "phrases": 1.0}
            scores["adopted"] = entry.adopted * len(covers)
            yield Option(
                entry.target, entry.pos, {}, covers, (), scores, (entry.origin,), label=f"{key} = {entry.target}"
            )
