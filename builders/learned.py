"""Learn the shipped Japanese-English tables and weights, by the steps that `transfer-mt learn` takes."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path

from builders.corpora import read_pairs, splits
from transfer_mt.learn.batches import Batch, spool
from transfer_mt.learn.steps import learn_grammar, learn_phrase_table, learn_words
from transfer_mt.learn.weighing import HeldOut, tuned_weights, write_weights
from transfer_mt.pair import STATISTICAL, load_pair
from transfer_mt.paths import DATA

ENTRIES = DATA / "lexicons" / "ja-en" / "learned.table"
MODELS = DATA / "models" / "ja-en"
# For each corpus: what a pair counts for, how many are learned from, and how many of those are replayed.
CORPORA = {
    "tatoeba": (1.0, 200_000, 100_000),
    "jec": (1.0, 6_000, 6_000),
    "wordnet_examples": (1.0, 48_000, 20_000),
    "kyoto": (0.4, 80_000, 12_000),
    "wordnet_definitions": (0.5, 134_000, 12_000),
}
# For each genre: the held-out sets that it is tuned on, each with its size and share.
# Text translated into Japanese has terser references than text translated out of it, so the formal mix has both.
TUNING = {
    "everyday": {"tatoeba": (3_000, 1.0)},
    "formal": {
        "news": (700, 0.4),
        "kyoto": (375, 0.2),
        "wordnet_definitions": (1_000, 0.25),
        "wordnet_examples": (1_000, 0.15),
    },
    STATISTICAL: {"tatoeba": (500, 0.6), "news": (125, 0.4)},
}
STEPS = ("words", "grammar", "phrases", *TUNING)
_TUNING_BATCH, _ROUNDS = 125, 3


def _batches(data: Path, work: Path, is_replayed: bool = False) -> list[Batch]:
    return [
        batch
        for name, (weight, learned, replayed) in CORPORA.items()
        for batch in spool(splits(data)[name].learn[: replayed if is_replayed else learned], work, weight)
    ]


def _held_out(data: Path, work: Path, genre: str) -> list[HeldOut]:
    """The last pairs of each set, which leaves the first for reading errors."""
    sets = {name: split.held_out for name, split in splits(data).items()}
    sets["news"] = read_pairs(data / "tune" / "ja-en" / "news.tsv.xz")
    return [
        HeldOut(list(spool(sets[name][-size:], work, size=_TUNING_BATCH)), share)
        for name, (size, share) in TUNING[genre].items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/ and tune/")
    parser.add_argument("work", type=Path, help="a folder in which parses and alignments are kept for the next run")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS, help="the genres' names tune their weights")
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    data, work, steps, jobs = arguments.data, arguments.work, arguments.steps, arguments.jobs
    work.mkdir(parents=True, exist_ok=True)

    pair = load_pair("ja-en")
    unlearned = replace(
        pair, lexicons=[path for path in pair.lexicons if path != ENTRIES], contexts=[], phrase_tables=[]
    )
    if "words" in steps:
        learn_words(unlearned, _batches(data, work), ENTRIES, MODELS / "words.table", jobs)
    if "grammar" in steps:
        replayed = _batches(data, work, is_replayed=True)
        learn_grammar(replace(unlearned, lexicons=pair.lexicons), replayed, MODELS / "grammar.table", jobs)
    if "phrases" in steps:
        learn_phrase_table(unlearned, _batches(data, work), MODELS / "phrases.table", jobs)
    for genre in (step for step in steps if step in TUNING):
        mode = STATISTICAL if genre == STATISTICAL else pair.mode
        pair.weights[genre] = tuned_weights(
            replace(pair, mode=mode), genre, _held_out(data, work, genre), _ROUNDS, jobs
        )
        write_weights(MODELS / "weights.yaml", pair.weights)


if __name__ == "__main__":
    main()
