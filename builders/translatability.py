"""Fit a shipped pair's translatability model, on text that no model has learned from."""

import argparse
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from sacrebleu.metrics.chrf import CHRF

from builders.corpora import Pair, read_pairs, splits
from transfer_mt.learn.batches import spool
from transfer_mt.learn.translatability import learn_translatability
from transfer_mt.pair import load_pair
from transfer_mt.paths import DATA
from transfer_mt.translatability.model import Model, write_model

_SIZES = {
    "ja-en": {"tatoeba": 2_500, "jec": 150, "wordnet_examples": 200, "kyoto": 400, "news": 700},
    # The references of the other Spanish corpora are so literal that all their sentences would look easy.
    "en-es": {"tatoeba": 1_500, "news": 1_500},
}
# Kyoto's references are originals, which no translation of their English comes near.
_SIZES["en-ja"] = {"tatoeba": 2_500, "jec": 300, "wordnet_examples": 500, "wordnet_definitions": 700, "news": 1_500}


def _corpora(data: Path, pair: str) -> dict[str, tuple[list[Pair], list[Pair]]]:
    if pair == "en-ja":
        turned = _corpora(data, "ja-en").items()
        return {name: ([(b, a) for a, b in learn], [(b, a) for a, b in held]) for name, (learn, held) in turned}
    return {name: (split.learn, split.held_out) for name, split in splits(data, pair).items()}


def unseen_pairs(data: Path, pair: str) -> dict[str, list[Pair]]:
    """The beginnings of the held-out slices, whose ends have tuned the weights, and an even sample of news."""
    news, sizes = read_pairs(data / "tune" / pair / "news.tsv.xz"), _SIZES[pair]
    corpora = {name: held_out for name, (_, held_out) in _corpora(data, pair).items()}
    corpora["news"] = news[:: max(len(news) // sizes["news"], 1)]
    return {name: corpora[name][:size] for name, size in sizes.items()}


def anchors(data: Path, pair: str) -> tuple[float, float]:
    """The mean chrF of an unrelated sentence, and of one person's translation against another's."""
    translations = defaultdict(list)
    for source, target in _corpora(data, pair)["tatoeba"][0]:
        translations[source].append(target)
    twice = [some for some in translations.values() if len(some) > 1][:2_000]
    score = CHRF().sentence_score
    unrelated = fmean(score(one[0], [other[0]]).score for one, other in pairwise(twice))
    return unrelated, fmean(score(one[0], [one[1]]).score for one in twice)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pair", choices=_SIZES)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("work", type=Path, help="a folder in which parses are kept")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    pairs = [one for some in unseen_pairs(arguments.data, arguments.pair).values() for one in some]
    model, batches = Model(), list(spool(pairs, arguments.work, size=200))
    model.unrelated, model.human = anchors(arguments.data, arguments.pair)
    model = learn_translatability(load_pair(arguments.pair), model, batches, arguments.jobs)
    write_model(DATA / "models" / arguments.pair / "translatability.yaml", model)


if __name__ == "__main__":
    main()
