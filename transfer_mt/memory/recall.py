"""Translate with a memory: a stored translation if there is one, and else the closest examples and the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from transfer_mt.errors import TransferError
from transfer_mt.generation.spelling import Word
from transfer_mt.matches import EXACT, GUIDED, REPAIRED, Match
from transfer_mt.memory.alignment import attributed, made_tokens
from transfer_mt.memory.differences import differences
from transfer_mt.memory.formats import read_units
from transfer_mt.memory.guidance import guided, support
from transfer_mt.memory.index import Index, Near
from transfer_mt.memory.repair import Repair
from transfer_mt.memory.text import exact_key
from transfer_mt.memory.unit import Languages, Unit
from transfer_mt.pair import Pair
from transfer_mt.paths import shown
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import SENTENCE, Node


class Policy(NamedTuple):
    """When a near match is used. `benchmarks/memory.py --held-out` compares these values with others."""

    examples: int = 5
    least: float = 0.5
    """The least similarity of any of them."""
    guide_from: float = 0.6
    """That of the closest, for the search to be rewarded for using their phrases."""
    reward: float = 0.4
    """For each n-gram of an identical example. It falls to nothing at `floor`."""
    floor: float = 0.2
    patience: float = 2.0
    """How much further behind the search lets a choice fall, since an example may yet reward it."""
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
        units: list[Unit] = []
        for path in paths:
            if not (own := list(read_units(path, languages))):
                raise TransferError(f"{shown(path)}: holds no finished translations to use as a memory")
            units += own
        return cls(units)

    def decode(self, pipeline: Pipeline, line: str, tree: Node, nbest: int) -> SentenceTranslation:
        """One sentence of `line`, with the help of its near matches."""
        policy, text = self.policy, line[tree.start : tree.end]
        if self.index.exact(text) or (len(line) < 2 * self.index.longest and self.index.exact(line)):
            return pipeline.decoder.decode(tree, nbest)  # `reuse` needs this only for its alignment.
        examples = self.index.nearest(text, policy.examples, policy.least)
        for example in examples[: policy.repairs]:
            is_close = example.similarity >= policy.repair_from
            if is_close and (done := self._repaired(pipeline, line, tree, example, nbest)):
                # One translator's wording is a worse guess than the rules' if the other examples side with the rules.
                others = [other for other in examples if other is not example]
                plain = pipeline.decoder.decode(tree) if others else done
                if support(done.derivations[0].text, others) >= support(plain.derivations[0].text, others):
                    return done
                break
        if not examples or examples[0].similarity < policy.guide_from:
            return pipeline.decoder.decode(tree, nbest)
        rewards = [
            (unit.target, policy.reward * (share - policy.floor) / (1 - policy.floor)) for share, unit in examples
        ]
        sentence = self._guided(pipeline, tree, rewards, nbest)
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
            result.append(_stored(line, sentences[at : found[0] + 1], found[1], nbest) if found else sentences[at])
            at = found[0] + 1 if found else at + 1
        return result

    def _guided(
        self, pipeline: Pipeline, tree: Node, rewards: Sequence[tuple[str, float]], nbest: int
    ) -> SentenceTranslation:
        decoder = pipeline.decoder
        beam = decoder.beam._replace(margin=decoder.beam.margin + self.policy.patience)
        return decoder.decode(tree, nbest, guided(decoder.scorer(tree), decoder.tokenise, rewards), beam)

    def _repaired(
        self, pipeline: Pipeline, line: str, tree: Node, example: Near, nbest: int
    ) -> SentenceTranslation | None:
        source, target = example.unit.source, _on_one_line(example.unit.target)
        (parses,) = pipeline.analyser.parse([source], pipeline.parser)
        if len(parses) != 1:
            return None
        rewards = [(target, self.policy.repair_reward)]
        old = self._guided(pipeline, pipeline.analyser.analyse(source, parses[0], tree.earlier[::-1]), rewards, 1)
        new = self._guided(pipeline, tree, rewards, nbest)
        changed = differences(old, new, pipeline.decoder.grammar)
        if changed is None or (changed.reaches_main_clause and example.similarity < self.policy.clause_from):
            return None
        before, after = made_tokens(source, old), made_tokens(line, new)
        text = Repair(target, before, after, new.derivations[0], changed).text(pipeline.rules.spellings)
        return None if text is None else _worded(line, new, text, _match(example, REPAIRED), nbest)


def _match(example: Near, use: str) -> Match:
    return Match(*example.unit, example.similarity, use)


def _stored(line: str, sentences: Sequence[SentenceTranslation], unit: Unit, nbest: int) -> SentenceTranslation:
    whole = sentences[0] if len(sentences) == 1 else _as_one(sentences)
    return _worded(line, whole, _on_one_line(unit.target), _match(Near(1.0, unit), EXACT), nbest)


def _as_one(sentences: Sequence[SentenceTranslation]) -> SentenceTranslation:
    trees, best = [one.tree for one in sentences], [one.derivations[0] for one in sentences]
    top = Node("", "", SENTENCE, "sentence", trees[0].start, trees[-1].end)
    top.children = trees
    text, words = "", list[Word]()
    for one in best:
        text += " " * bool(text)
        words += [word._replace(start=word.start + len(text), end=word.end + len(text)) for word in one.words]
        text += one.text
    pieces = [piece for one in best for piece in one.pieces]
    joined = replace(best[0], text=text, words=words, pieces=pieces, score=sum(one.score for one in best))
    options = {node: found for one in sentences for node, found in one.options.items()}
    return replace(sentences[0], tree=top, options=options, derivations=[joined])


def _worded(line: str, sentence: SentenceTranslation, text: str, match: Match, nbest: int) -> SentenceTranslation:
    """`sentence` with `text` as its best translation, and the rules' own as the alternatives."""
    best = sentence.derivations[0]
    origin = match.origin._replace(name=f"memory, {match.percent}%")
    words = attributed(text, line, sentence, origin)
    others = [one for one in sentence.derivations if one.text != text]
    return replace(sentence, derivations=[replace(best, text=text, words=words), *others][:nbest], matches=(match,))


def _on_one_line(text: str) -> str:
    return " ".join(line.strip() for line in text.splitlines())
