"""Tell ranking errors from missing candidates: the score of the best of each line's alternatives, on held-out text."""

import argparse
from pathlib import Path

from sacrebleu.metrics.chrf import CHRF

from builders.corpora import read_pairs, splits
from transfer_mt import Translator
from transfer_mt.evaluation import evaluate

_ALTERNATIVES = 50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/ and tune/")
    data = parser.parse_args().data
    sets = {
        "tatoeba": splits(data)["tatoeba"].held_out[:1_000],
        "news": read_pairs(data / "tune" / "ja-en" / "news.tsv.xz")[:250],
    }
    translator, chrf = Translator("ja-en"), CHRF()
    print(f"| BLEU / chrF | First | Best of {_ALTERNATIVES} |\n|---|---|---|")
    for name, pairs in sets.items():
        firsts, bests = [], []
        for source, reference in pairs:
            texts = [text for _, text in next(translator.translate_lines([source], _ALTERNATIVES)).alternatives]
            firsts.append(texts[0])
            bests.append(max((chrf.sentence_score(text, [reference]).score, text) for text in texts)[1])
        scores = [evaluate(texts, [reference for _, reference in pairs]) for texts in (firsts, bests)]
        print(f"| {name} | {' | '.join(f'{one.bleu:.1f} / {one.chrf:.1f}' for one in scores)} |", flush=True)


if __name__ == "__main__":
    main()
