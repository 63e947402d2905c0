"""Serve LibreTranslate's API, our own, and a workbench for the browser."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.server.settings import PairSettings

_FILES = {
    ("-d", "--dictionary"): "a user dictionary; corrections are saved in a pair's last, which is made if need be",
    ("--rules",): "your rules, which win over the pair's",
    ("--memory",): "stored translations to reuse: TMX, TSV, PO or XLIFF",
}
_EXTRA = ("fastapi", "starlette", "uvicorn", "python_multipart")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.epilog = "With several pairs, say whose each file is, as in: -d ja-en=terms.tsv"
    add("pairs", metavar="PAIR", nargs="*", help="a pair such as ja-en, or a pair's folder; by default, all installed")
    for names, meaning in _FILES.items():
        add(*names, action="append", default=[], metavar="[PAIR=]FILE", help=meaning)
    add("--mode", default="", help="as for translate")
    add("--domain", default="", metavar="NAME", help="as for translate")
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a choice of style, for the pairs that offer it",
    )
    add("--host", default="127.0.0.1", help="the address to listen on (127.0.0.1, which only this machine reaches)")
    add("--port", type=int, default=5000, metavar="N", help="5000, as LibreTranslate's; 0 takes any that is free")
    add("--allow-host", action="append", default=[], metavar="NAME", help="a host name that clients may call it by")
    add(
        "--allow-origin", action="append", default=[], metavar="URL", help="a site whose pages may ask for translations"
    )
    add("--max-characters", type=_positive, default=100_000, metavar="N", help="in the text of one request (100000)")
    add("--max-file-mb", type=_positive, default=10, metavar="N", help="the largest document to take (10)")


def run(options: argparse.Namespace) -> None:
    from importlib.util import find_spec

    if not all(map(find_spec, _EXTRA)):
        raise TransferError("the server needs an extra: in transfer-mt's checkout, run pip install '.[server]'")
    from transfer_mt.server.running import serve
    from transfer_mt.server.settings import Access, Limits

    access = Access([options.host, *options.allow_host], [origin.rstrip("/") for origin in options.allow_origin])
    serve(_pairs(options), options.host, options.port, Limits(options.max_characters, options.max_file_mb), access)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a number above 0, not '{text}'")
    return int(text)


def _pairs(options: argparse.Namespace) -> list[PairSettings]:
    from transfer_mt.pair import installed_pairs, load_pair
    from transfer_mt.server.settings import PairSettings

    pairs = {name: load_pair(name) for name in options.pairs or installed_pairs()}
    names = [f"{pair.source}-{pair.target}" for pair in pairs.values()]
    files = [_by_pair(given, names) for given in (options.dictionary, options.rules, options.memory)]
    choices = {name.strip(): value.strip() for name, _, value in (one.partition("=") for one in options.set)}
    offered = {name for pair in pairs.values() for name in pair.settings}
    served = []
    for name, (given, pair) in zip(names, pairs.items(), strict=True):
        # A choice that no pair offers is left in, for the translator to refuse.
        own = {key: value for key, value in choices.items() if key in pair.settings or key not in offered}
        dictionaries, rules, memory = (one[name] for one in files)
        served.append(PairSettings(given, dictionaries, rules, memory, options.mode, options.domain, own))
    return served


def _by_pair(given: Sequence[str], names: Sequence[str]) -> dict[str, list[Path]]:
    """A file of one pair's would put words of the wrong language into another's translations."""
    files: dict[str, list[Path]] = {name: [] for name in names}
    for one in given:
        name, _, path = one.partition("=")
        if name in files and path:
            files[name].append(Path(path).expanduser())
        elif len(names) == 1:
            files[names[0]].append(Path(one))
        else:
            raise TransferError(
                f"{one}: say which pair it is for, as in {names[0]}={one}, or serve one, as in 'serve {names[0]}'; "
                f"the pairs are {', '.join(names)}"
            )
    return files
