"""Score translations against your references: BLEU, chrF and length ratio, through sacreBLEU."""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from transfer_mt.cli.options import add_pair, translator
from transfer_mt.errors import TransferError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    parser.add_argument(
        "corpus", type=Path, nargs="+", metavar="FILE", help="TSV of source and reference, two aligned files, or TMX"
    )
    parser.add_argument("--json", action="store_true", help="print the scores as one object")


def run(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from transfer_mt.evaluation import evaluate
    from transfer_mt.learn.corpus import read_corpus

    engine = translator(options)
    pair = engine.pipeline.pair
    rows = list(read_corpus(options.corpus, pair.source, pair.target, pair.encodings))
    if not rows:
        raise TransferError(f"{options.corpus[0]}: holds no sentence pairs")
    sources = tqdm([source for source, _ in rows], unit=" lines", disable=None, leave=False)
    result = evaluate(engine.translate_each(sources), [reference for _, reference in rows])
    if options.json:
        print(json.dumps({"lines": len(rows), **asdict(result)}))
    else:
        print(f"lines         {len(rows)}")
        print(f"BLEU          {result.bleu:.1f}  {result.bleu_signature}")
        print(f"chrF          {result.chrf:.1f}  {result.chrf_signature}")
        print(f"length ratio  {result.length_ratio:.2f}")
