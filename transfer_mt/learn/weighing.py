"""Translate held-out pairs, to fit a pair's weights and to find the written rules that do harm."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import yaml
from sacrebleu.metrics.chrf import CHRF

from transfer_mt.evaluation import Evaluation, evaluate
from transfer_mt.learn.batches import Batch
from transfer_mt.learn.tuning import Candidate, TuningSet, tune
from transfer_mt.learn.workers import each_batch
from transfer_mt.pair import Pair, Weights
from transfer_mt.pipeline import Pipeline
from transfer_mt.structures import Node, Origin

_ALTERNATIVES = 40
_FEWEST_SENTENCES = 50
"""A genre with fewer held-out sentences keeps its weights."""
_FEWEST_USES, _LEAST_HARM = 5, 0.5


class HeldOut(NamedTuple):
    batches: Sequence[Batch]
    share: float = 1.0


class Harm(NamedTuple):
    origin: Origin
    sentences: int
    gain: float
    """In the mean chrF of those sentences, when the rule is left out."""


def tuned_weights(pair: Pair, genre: str, sets: Sequence[HeldOut], rounds: int, jobs: int) -> dict[str, float]:
    """One genre's weights, fitted on those of the sentences that belong to it."""
    kept = []
    for each in sets:
        found = each_batch("Sorting by genre", partial(_references, genre), pair, each.batches, jobs)
        if len(references := [reference for some in found for reference in some]) >= _FEWEST_SENTENCES:
            kept.append((each.batches, TuningSet(references, each.share, pair.target)))

    def decode(weights: Mapping[str, float]) -> list[list[list[Candidate]]]:
        trying = replace(pair, weights={**pair.weights, genre: dict(weights)})
        batches = [batch for some, _ in kept for batch in some]
        found = each_batch(f"Translating {genre} text", partial(_candidates, genre), trying, batches, jobs)
        results = dict(zip(batches, list(found), strict=True))
        return [[candidates for batch in some for candidates in results[batch]] for some, _ in kept]

    # BLEU and chrF reward the right words in any order, and left alone would trade grammar away for them.
    steady = {"grammar", "grammar-context", *pair.language_models}
    return (
        tune(pair.weights[genre], [each for _, each in kept], decode, rounds, steady) if kept else pair.weights[genre]
    )


def write_weights(path: Path, weights: Weights) -> None:
    rounded = {genre: {name: round(value, 3) for name, value in values.items()} for genre, values in weights.items()}
    path.write_text(yaml.safe_dump(rounded, sort_keys=False), encoding="utf-8")


def harmful_rules(pair: Pair, batches: Sequence[Batch], jobs: int) -> list[Harm]:
    """The selection and transfer rules without which the sentences that used them score higher, worst first."""
    gains: dict[Origin, list[float]] = defaultdict(list)
    for found in each_batch("Testing rules", _gains_without_rules, pair, batches, jobs):
        for origin, gain in found:
            gains[origin].append(gain)
    harms = [Harm(origin, len(each), sum(each) / len(each)) for origin, each in gains.items()]
    harms = [harm for harm in harms if harm.gain >= _LEAST_HARM and harm.sentences >= _FEWEST_USES]
    return sorted(harms, key=lambda harm: -harm.gain * harm.sentences)


def evaluated(pair: Pair, batches: Sequence[Batch], jobs: int) -> Evaluation:
    translations = [text for some in each_batch("Scoring", _translations, pair, batches, jobs) for text in some]
    return evaluate(translations, [target for batch in batches for _, target in batch.pairs()], pair.target)


def _translations(pipeline: Pipeline, batch: Batch) -> list[str]:
    decoder, translations = pipeline.decoder, []
    for (source, _), parses in zip(batch.pairs(), batch.parses(pipeline), strict=True):
        trees: list[Node] = []
        texts = []
        for parse in parses:
            trees.append(pipeline.analyser.analyse(source, parse, trees))
            texts.append(decoder.decode(trees[-1]).derivations[0].text)
        translations.append(decoder.speller.separator.join(texts))
    return translations


def _sentences(pipeline: Pipeline, batch: Batch) -> Iterator[tuple[Node, str]]:
    for (source, target), parses in zip(batch.pairs(), batch.parses(pipeline), strict=True):
        if len(parses) == 1:
            yield pipeline.analyser.analyse(source, parses[0]), target


def _references(genre: str, pipeline: Pipeline, batch: Batch) -> list[str]:
    return [target for tree, target in _sentences(pipeline, batch) if pipeline.decoder.genre(tree) == genre]


def _candidates(genre: str, pipeline: Pipeline, batch: Batch) -> list[list[Candidate]]:
    decoder = pipeline.decoder
    return [
        [Candidate(one.text, one.scores) for one in decoder.decode(tree, _ALTERNATIVES).derivations]
        for tree, _ in _sentences(pipeline, batch)
        if decoder.genre(tree) == genre
    ]


def _gains_without_rules(pipeline: Pipeline, batch: Batch) -> list[tuple[Origin, float]]:
    chrf, rules = CHRF(), pipeline.rules
    written = {rule.origin for rule in rules.selections} | {rule.origin for rule in rules.transfers}
    uses: dict[Origin, list[tuple[Node, str, float]]] = defaultdict(list)
    for tree, target in _sentences(pipeline, batch):
        best = pipeline.decoder.decode(tree).derivations[0]
        score = chrf.sentence_score(best.text, [target]).score
        for origin in written.intersection(
            origin for piece in best.pieces if piece.option for origin in piece.option.origins
        ):
            uses[origin].append((tree, target, score))
    gains = []
    for origin, sentences in sorted(uses.items()):
        with pipeline.without_rule(origin):
            for tree, target, score in sentences:
                text = pipeline.decoder.decode(tree).derivations[0].text
                gains.append((origin, chrf.sentence_score(text, [target]).score - score))
    return gains
