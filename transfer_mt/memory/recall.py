"""Translate with a memory: a stored translation if there is one, and else the closest examples and the rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from transfer_mt.generation.spelling import Word
from transfer_mt.matches import EXACT, GUIDED, REPAIRED, Match
from transfer_mt.memory.alignment import attributed, tokens_of
from transfer_mt.memory.differences import differences
from transfer_mt.memory.formats import read_units
from transfer_mt.memory.guidance import guided
from transfer_mt.memory.index import Index, Near
from transfer_mt.memory.repair import Repair
from transfer_mt.memory.text import exact_key
from transfer_mt.memory.unit import Languages, Unit
from transfer_mt.pair import Pair
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import SENTENCE, Node


class Policy(NamedTuple):
    """When a near match is used. `benchmarks/memory.py --held-out` compares these values with others."""

    examples: int = 5
    guide_from: float = 0.5
    """The least similarity of an example whose phrases the search is rewarded for using."""
    reward: float = 0.3
    """For each n-gram of an identical example. It falls to nothing at `floor`."""
    floor: float = 0.2
    repair_from: float = 0.7
    """The least similarity of an example whose own wording is kept, with what differs replaced."""
    clause_from: float = 0.86
    """The same, where the main word or its subject changes in form, so that the whole clause may have to."""
    repairs: int = 2
    """How many of the closest are tried."""
    repair_reward: float = 0.7
    """For each n-gram of that example, so that the rules say all that they can as it does."""


class Memory:
    def __init__(self, units: Iterable[Unit]) -> None:
        self.index, self.policy = Index(units), Policy()

    @classmethod
    def read(cls, paths: Sequence[Path], pair: Pair) -> Memory:
        """Later files win."""
        languages = Languages(pair.source, pair.target, pair.encodings)
        return cls(chain.from_iterable(read_units(path, languages) for path in paths))

    def decode(self, pipeline: Pipeline, line: str, tree: Node, nbest: int) -> SentenceTranslation:
        """One sentence of `line`, with the help of its near matches."""
        policy, text = self.policy, line[tree.start : tree.end]
        if self.index.exact(text) or (len(line) < 2 * self.index.longest and self.index.exact(line)):
            return pipeline.decoder.decode(tree, nbest)  # `reuse` needs this only for its alignment.
        examples = self.index.nearest(text, policy.examples, policy.guide_from)
        for example in examples[: policy.repairs]:
            if example.similarity >= policy.repair_from and (done := self._repaired(pipeline, tree, example, nbest)):
                return done
        if not examples:
            return pipeline.decoder.decode(tree, nbest)
        rewards = [
            (unit.target, policy.reward * (share - policy.floor) / (1 - policy.floor)) for share, unit in examples
        ]
        sentence = _decode(pipeline, tree, rewards, nbest)
        return replace(sentence, matches=tuple(_match(example, GUIDED) for example in examples))

    def reuse(self, line: str, sentences: Sequence[SentenceTranslation], nbest: int) -> list[SentenceTranslation]:
        """Put stored translations in the place of sentences, or runs of them, that the memory has, longest first."""
        result: list[SentenceTranslation] = []
        at = 0
        while at < len(sentences):
            found: tuple[int, Unit] | None = None
            for last in range(at, len(sentences)):
                start = sentences[at].tree.start if at else 0
                text = line[start : sentences[last].tree.end if last + 1 < len(sentences) else len(line)]
                if len(exact_key(text)) > self.index.longest:
                    break
                found = (last, unit) if (unit := self.index.exact(text)) else found
            result.append(_stored(sentences[at : found[0] + 1], found[1], nbest) if found else sentences[at])
            at = found[0] + 1 if found else at + 1
        return result

    def _repaired(self, pipeline: Pipeline, tree: Node, example: Near, nbest: int) -> SentenceTranslation | None:
        source, target = example.unit.source, _on_one_line(example.unit.target)
        (parses,) = pipeline.analyser.parse([source], pipeline.parser)
        if len(parses) != 1:
            return None
        rewards = [(target, self.policy.repair_reward)]
        old = _decode(pipeline, pipeline.analyser.analyse(source, parses[0], tree.earlier[::-1]), rewards, 1)
        new = _decode(pipeline, tree, rewards, nbest)
        changed = differences(old, new, pipeline.decoder.grammar)
        if changed is None or (changed.reaches_main_clause and example.similarity < self.policy.clause_from):
            return None
        text = Repair(target, old.derivations[0], new.derivations[0], changed).text(pipeline.rules.spellings)
        return None if text is None else _worded(new, text, _match(example, REPAIRED), nbest)


def _decode(pipeline: Pipeline, tree: Node, rewards: Sequence[tuple[str, float]], nbest: int) -> SentenceTranslation:
    decoder = pipeline.decoder
    return decoder.decode(tree, nbest, guided(decoder.scorer(tree), decoder.tokenise, rewards))


def _match(example: Near, use: str) -> Match:
    return Match(*example.unit, example.similarity, use)


def _stored(sentences: Sequence[SentenceTranslation], unit: Unit, nbest: int) -> SentenceTranslation:
    whole = sentences[0] if len(sentences) == 1 else _as_one(sentences)
    return _worded(whole, _on_one_line(unit.target), _match(Near(1.0, unit), EXACT), nbest)


def _as_one(sentences: Sequence[SentenceTranslation]) -> SentenceTranslation:
    trees, best = [one.tree for one in sentences], [one.derivations[0] for one in sentences]
    top = Node("", "", SENTENCE, "sentence", trees[0].start, trees[-1].end, children=trees)
    text, words = "", list[Word]()
    for one in best:
        text += " " * bool(text)
        words += [word._replace(start=word.start + len(text), end=word.end + len(text)) for word in one.words]
        text += one.text
    pieces = [piece for one in best for piece in one.pieces]
    joined = replace(best[0], text=text, words=words, pieces=pieces, score=sum(one.score for one in best))
    options = {node: found for one in sentences for node, found in one.options.items()}
    return replace(sentences[0], tree=top, options=options, derivations=[joined])


def _worded(sentence: SentenceTranslation, text: str, match: Match, nbest: int) -> SentenceTranslation:
    """`sentence` with `text` as its best translation, and the rules' own as the alternatives."""
    best = sentence.derivations[0]
    origin = match.origin._replace(name=f"memory, {match.percent}%")
    words = attributed(text, tokens_of(best.text, best.words), sentence.options, sentence.tree, origin)
    others = [one for one in sentence.derivations if one.text != text]
    return replace(sentence, derivations=[replace(best, text=text, words=words), *others][:nbest], matches=(match,))


def _on_one_line(text: str) -> str:
    return " ".join(line.strip() for line in text.splitlines())
