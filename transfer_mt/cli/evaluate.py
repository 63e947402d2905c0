"""Score translations against your references, and say how well the translatability score predicted them."""

import argparse
import json
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from transfer_mt.cli.options import add_jobs, add_pair, translator
from transfer_mt.errors import TransferError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    add_jobs(parser)
    add = parser.add_argument
    add("corpus", type=Path, nargs="+", metavar="FILE", help="TSV of source and reference, two aligned files, or TMX")
    add("--against", metavar="'PAIR OPTIONS'", help="compare with another configuration, such as 'ja-en -d old.tsv'")
    add("--json", action="store_true", help="print the scores as one object")


def run(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from transfer_mt.evaluation import evaluate
    from transfer_mt.learn.corpus import read_corpus
    from transfer_mt.translatability.scoring import scored_translation
    from transfer_mt.translatability.validation import compare, prediction

    engine, rival = translator(options), translator(_against(options)) if options.against else None
    pair = engine.pipeline.pair
    if rival and (rival.pipeline.pair.source, rival.pipeline.pair.target) != (pair.source, pair.target):
        raise TransferError(f"--against must name a pair from {pair.source} to {pair.target}")
    if not (rows := list(read_corpus(options.corpus, pair.source, pair.target, pair.encodings))):
        raise TransferError(f"{options.corpus[0]}: holds no sentence pairs")
    sources, references = map(list, zip(*rows, strict=True))
    with engine:
        batches = ([line for one in sources[at : at + 32] for line in (one, "")] for at in range(0, len(rows), 32))
        lines = tqdm(engine.digest_batches(batches, scored_translation), total=2 * len(rows), disable=None, leave=False)
        translations, scores = map(list, zip(*list(lines)[::2], strict=True))
    result: dict[str, Any] = {"lines": len(rows), **asdict(evaluate(translations, references, pair.target))}
    result["translatability"] = asdict(prediction(scores, translations, references))
    if rival:
        with rival:
            result["against"] = compare(translations, rival.translate_each(sources), references, pair.target)
    print(json.dumps(result) if options.json else "\n".join(_rows(result)))


def _against(options: argparse.Namespace) -> argparse.Namespace:
    parser = argparse.ArgumentParser("transfer-mt evaluate --against")
    add_pair(parser)
    try:
        words: Sequence[str] = shlex.split(options.against)
    except ValueError as error:
        raise TransferError(f"--against: {str(error).lower()}") from None
    return parser.parse_args(words, argparse.Namespace(jobs=options.jobs, scheduler=options.scheduler))


def _rows(result: dict[str, Any]) -> Iterator[str]:
    yield f"lines         {result['lines']}"
    yield f"BLEU          {result['bleu']:.1f}  {result['bleu_signature']}"
    yield f"chrF          {result['chrf']:.1f}  {result['chrf_signature']}"
    yield f"length ratio  {result['length_ratio']:.2f}"
    if (predicted := result["translatability"])["spearman"] is not None:
        yield f"\nTranslatability against each line's chrF: Spearman {predicted['spearman']:.2f}" + (
            "" if predicted["length_alone"] is None else f"; length alone {predicted['length_alone']:.2f}"
        )
    if predicted["tenths"]:
        yield "Mean chrF by tenth of the score: " + " ".join(f"{chrf:.0f}" for _, chrf in predicted["tenths"])
    for index, (name, one) in enumerate(result.get("against", {}).items()):
        yield from ["\nAgainst the other configuration, by a paired bootstrap of 1,000 samples:"] * (not index)
        gain = one["score"] - one["other"]
        yield f"{name:5} {one['score']:.1f} against {one['other']:.1f}: {gain:+.1f}, p = {one['p']:.3f}"
