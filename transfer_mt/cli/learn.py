"""Learn entries, contexts, a language model and weights from your corpus, into a folder that you then use as PAIR."""

import argparse
import os
from pathlib import Path

from transfer_mt.errors import TransferError

_MOST_JOBS_BY_DEFAULT = 4  # Each takes about a gigabyte.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pair", metavar="PAIR", help="the pair to start from, such as ja-en, or a pair's folder")
    add("corpus", type=Path, nargs="+", metavar="FILE", help="TSV of source and target, two aligned files, or TMX")
    add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="a new folder for what is learned")
    add(
        "--jobs",
        type=int,
        metavar="N",
        default=min(os.process_cpu_count() or 1, _MOST_JOBS_BY_DEFAULT),
        help="processes to use",
    )


def run(options: argparse.Namespace) -> None:
    from transfer_mt.learn.adaptation import adapt

    if options.jobs < 1:
        raise TransferError(f"--jobs must be at least 1, not {options.jobs}")
    report = adapt(options.pair, options.corpus, options.output, options.jobs)
    print(f"Learned from {report.learned_from} pairs. Translate with: transfer-mt translate {options.output}")
    if report.before is None or report.after is None:
        print("The corpus is too small to hold any pairs out, so the weights are not tuned.")
        return
    print(f"On the {report.held_out} pairs held out to tune the weights:")
    for name, score in (("before", report.before), ("after", report.after)):
        print(f"  {name:6}  BLEU {score.bleu:.1f}  chrF {score.chrf:.1f}  length ratio {score.length_ratio:.2f}")
    if report.harms:
        print("Rules without which those pairs score higher:")
    for origin, sentences, gain in report.harms:
        print(f"  {origin}: chrF {gain:+.1f} on {sentences} sentences")
