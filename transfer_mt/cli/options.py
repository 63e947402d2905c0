"""The options that choose a pair, and what is layered over it."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from transfer_mt.translator import Translator


def add_pair(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pair", metavar="PAIR", help="a pair such as ja-en, or a pair's folder")
    add(
        "-d",
        "--dictionary",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a user dictionary: TSV, CSV, xlsx, YAML, UTX or TBX; later ones win",
    )
    add("--rules", type=Path, action="append", default=[], metavar="FILE", help="your rules, which win over the pair's")
    add("--mode", default="", help="the depth of transfer: semantic (the default), syntactic, direct or statistical")
    add(
        "--domain",
        default="",
        metavar="NAME",
        help="prefer this domain's entries and rules, such as computing or medicine; 'manual' reads steps as commands",
    )
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a choice of style that the pair offers, such as address=usted or region=spain",
    )
    add(
        "--memory",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="stored translations to reuse: TMX, TSV, PO or XLIFF; later ones win",
    )
    add("--cache", type=Path, metavar="DIR", help="keep parses and translations here, to be faster after an edit")


def add_jobs(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--jobs", type=int, metavar="N", help="the processes that large input is shared among; by default, all cores")
    add("--scheduler", default="", metavar="ADDRESS", help="send the work, with your files, to this Dask cluster")


def translator(options: argparse.Namespace) -> Translator:
    from transfer_mt.scale.cores import usable_cores
    from transfer_mt.translator import Translator

    settings = {name.strip(): value.strip() for name, _, value in (one.partition("=") for one in options.set)}
    jobs, scheduler = getattr(options, "jobs", 1), getattr(options, "scheduler", "")
    layers = options.dictionary, options.rules, options.mode, options.domain, settings, options.cache, options.memory
    return Translator(options.pair, *layers, usable_cores() if jobs is None else jobs, scheduler)
