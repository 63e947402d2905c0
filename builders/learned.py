"""Learn a shipped pair's tables and weights, by the steps that `transfer-mt learn` takes."""

import argparse
from dataclasses import replace
from pathlib import Path

from builders.corpora import read_pairs, splits
from transfer_mt.learn.batches import Batch, spool
from transfer_mt.learn.steps import learn_grammar, learn_phrase_table, learn_words
from transfer_mt.learn.weighing import HeldOut, tuned_weights, write_weights
from transfer_mt.pair import MODES, STATISTICAL, Pair, load_pair
from transfer_mt.paths import DATA

# For each corpus: what a pair counts for, how many are learned from, and how many of those are replayed.
# A pair that counts for less than 1 cannot make an entry for a phrase on its own.
CORPORA = {
    "ja-en": {
        "tatoeba": (1.0, 200_000, 100_000),
        "jec": (1.0, 6_000, 6_000),
        "wordnet_examples": (1.0, 48_000, 20_000),
        "kyoto": (0.4, 80_000, 12_000),
        "wordnet_definitions": (0.5, 134_000, 12_000),
    },
    "en-es": {
        "tatoeba": (0.95, 110_000, 60_000),
        "oldi_seed": (0.95, 6_000, 6_000),
        "mt_geneval": (0.95, 6_000, 6_000),
        "xquad": (0.95, 4_000, 4_000),
        "tico19": (0.8, 4_000, 4_000),
        "europarl_sample": (0.9, 12_000, 6_000),
        "openstax": (0.3, 48_000, 4_000),
        "libreoffice_help": (0.25, 16_000, 2_000),
        "python_docs": (0.15, 24_000, 2_000),
        "debian_handbook": (0.4, 6_000, 2_000),
    },
    "en-ja": {
        "tatoeba": (1.0, 200_000, 26_000),
        "jec": (1.0, 6_000, 2_000),
        "wordnet_examples": (1.0, 48_000, 4_000),
        "kyoto": (0.4, 16_000, 1_200),
        "wordnet_definitions": (0.7, 70_000, 2_000),
    },
}
# For each genre: the held-out sets that it is tuned on, each with its size and share.
# Text translated into Japanese has terser references than text translated out of it, so the formal mix has both.
TUNING = {
    "ja-en": {
        "everyday": {"tatoeba": (3_000, 1.0)},
        "formal": {
            "news": (700, 0.4),
            "kyoto": (375, 0.2),
            "wordnet_definitions": (1_000, 0.25),
            "wordnet_examples": (1_000, 0.15),
        },
        STATISTICAL: {"tatoeba": (500, 0.6), "news": (125, 0.4)},
    },
    "en-es": {
        "everyday": {"tatoeba": (2_000, 1.0)},
        "formal": {"news": (1_500, 0.75), "oldi_seed": (300, 0.15), "mt_geneval": (200, 0.1)},
    },
    "en-ja": {
        "everyday": {"tatoeba": (1_500, 1.0)},
        "formal": {"news": (500, 0.7), "wordnet_examples": (500, 0.15), "kyoto": (125, 0.15)},
    },
}
STEPS = ("words", "grammar", "phrases", *TUNING["ja-en"])
_TUNING_BATCH, _ROUNDS = 125, 3


def learned_batches(pair: str, data: Path, work: Path, is_replayed: bool = False) -> list[Batch]:
    return [
        batch
        for name, (weight, learned, replayed) in CORPORA[pair].items()
        for batch in spool(splits(data, pair)[name].learn[: replayed if is_replayed else learned], work, weight)
    ]


def _held_out(pair: str, data: Path, work: Path, genre: str) -> list[HeldOut]:
    """The last pairs of each set, which leaves the first for reading errors."""
    sets = {name: split.held_out for name, split in splits(data, pair).items()}
    sets["news"] = read_pairs(data / "tune" / pair / "news.tsv.xz")
    return [
        HeldOut(list(spool(sets[name][-size:], work, size=_TUNING_BATCH)), share)
        for name, (size, share) in TUNING[pair][genre].items()
    ]


def _in_style(pair: Pair, style: str) -> Pair:
    """Most Japanese references are plain and some polite, whatever the pair's default. The choice must come first."""
    if "style" not in pair.settings:
        return pair
    return replace(pair, rules=[(Path(__file__).parent / f"{style}-style.rules", frozenset(MODES)), *pair.rules])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pair", choices=CORPORA)
    parser.add_argument("data", type=Path, help="the folder that holds train/ and tune/")
    parser.add_argument("work", type=Path, help="a folder in which parses and alignments are kept for the next run")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS, help="the genres' names tune their weights")
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    data, work, steps, jobs = arguments.data, arguments.work, arguments.steps, arguments.jobs
    work.mkdir(parents=True, exist_ok=True)

    name, pair = arguments.pair, load_pair(arguments.pair)
    entries, models = DATA / "lexicons" / name / "learned.table", DATA / "models" / name
    unlearned = replace(
        pair, lexicons=[path for path in pair.lexicons if path != entries], contexts=[], phrase_tables=[]
    )
    if "words" in steps:
        learn_words(unlearned, learned_batches(name, data, work), entries, models / "words.table", jobs)
    if "grammar" in steps:
        replayed = learned_batches(name, data, work, is_replayed=True)
        learning = _in_style(replace(unlearned, lexicons=pair.lexicons), "either")
        learn_grammar(learning, replayed, models / "grammar.table", jobs)
    if "phrases" in steps and pair.phrase_tables:
        learn_phrase_table(unlearned, learned_batches(name, data, work), models / "phrases.table", jobs)
    for genre in (step for step in steps if step in TUNING[name]):
        mode = STATISTICAL if genre == STATISTICAL else pair.mode
        pair.weights[genre] = tuned_weights(
            _in_style(replace(pair, mode=mode), "plain"), genre, _held_out(name, data, work, genre), _ROUNDS, jobs
        )
        write_weights(models / "weights.yaml", pair.weights)


if __name__ == "__main__":
    main()
