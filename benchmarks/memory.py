"""What a translation memory of the Tatoeba training set adds to plain transfer, and how fast it is looked up."""

import argparse
import hashlib
import re
import statistics
import time
from ast import literal_eval
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

import polib
from rapidfuzz import process
from rapidfuzz.distance import Indel

from benchmarks.translation import dev_set
from builders.corpora import Pair, Split, splits
from transfer_mt.evaluation import evaluate
from transfer_mt.memory.recall import Memory, Policy
from transfer_mt.memory.text import atoms
from transfer_mt.memory.unit import Unit
from transfer_mt.structures import Origin
from transfer_mt.translator import LineTranslation, Translator

_UNITS = 200_000
_QUERIES = 1_000
_PROGRAMS = ("coreutils", "dpkg", "glib20", "gnupg2", "gtk30-properties", "postgres-15")
_HELD_OUT_MESSAGES = 2_000


def memory_of(pairs: Sequence[Pair]) -> Memory:
    return Memory(Unit(source, target, Origin("train", line)) for line, (source, target) in enumerate(pairs, 1))


def catalogues(locales: Path, pair: str) -> Split:
    """Some programs' one-line messages, which no model has learned from, in the order of their hashes."""
    source, target = pair.split("-")
    messages = {
        entry.msgid.strip(): entry.msgstr.strip()
        for name in _PROGRAMS
        for entry in polib.mofile(str(locales / (target if source == "en" else source) / "LC_MESSAGES" / f"{name}.mo"))
        if entry.msgstr.strip() and not re.search(r"\n|\t|  ", entry.msgid.strip() + entry.msgstr.strip())
    }
    english = sorted(messages, key=lambda message: hashlib.sha1(message.encode()).digest())
    pairs = [(one, messages[one]) if source == "en" else (messages[one], one) for one in english]
    return Split(pairs[_HELD_OUT_MESSAGES:], pairs[:_HELD_OUT_MESSAGES])


def translated(translator: Translator, rows: Sequence[Pair]) -> list[LineTranslation]:
    """Each source is a passage of its own."""
    return list(translator.translate_lines(line for source, _ in rows for line in (source, "")))[::2]


def scores(lines: Sequence[LineTranslation], rows: Sequence[Pair], chosen: Sequence[int]) -> str:
    result = evaluate([lines[at].translation for at in chosen], [rows[at][1] for at in chosen])
    return f"{result.bleu:.1f} / {result.chrf:.1f}"


def gain(translator: Translator, memory: Memory, rows: Sequence[Pair], policies: Sequence[Policy]) -> None:
    """BLEU / chrF without and with the memory: for all the lines, and by how their closest example was used."""
    start = time.process_time()
    plain = translated(translator, rows)
    plain_seconds = time.process_time() - start
    translator.memory = memory
    memory.index.nearest("", 1, 1.0)  # Builds the index.
    for policy in policies:
        memory.policy, start = policy, time.process_time()
        lines = translated(translator, rows)
        print(f"\n{policy}\n{(time.process_time() - start) / plain_seconds:.1f} times the CPU time of plain transfer\n")
        groups = defaultdict(list, {"all": list(range(len(rows)))})
        for at, line in enumerate(lines):
            for match in [match for sentence in line.sentences for match in sentence.matches][:1]:
                groups[match.use].append(at)
                groups[f"{match.use}, {match.percent // 10}0s"].append(at)
        print("| Lines | Count | Plain | With the memory |\n|---|---|---|---|")
        for name, chosen in sorted(groups.items()):
            print(f"| {name} | {len(chosen)} | {scores(plain, rows, chosen)} | {scores(lines, rows, chosen)} |")


def look_up(data: Path, pair: str) -> None:
    """Tatoeba comes first in the memory, and the other corpora fill it up."""
    corpora = splits(data, pair)
    pairs = list(islice(chain.from_iterable(split.learn for split in corpora.values()), _UNITS))
    queries = [source for source, _ in corpora["tatoeba"].held_out[:_QUERIES]]
    start = time.process_time()
    memory = memory_of(pairs)
    index, policy = memory.index, memory.policy
    index.nearest("", 1, 1.0)
    print(f"{len(index)} units indexed in {time.process_time() - start:.1f} s of CPU time")
    times, found = [], []
    for query in queries:
        start = time.process_time()
        index.exact(query)
        found.append(index.nearest(query, policy.examples, policy.least))
        times.append(1000 * (time.process_time() - start))
    print(f"a look-up: median {statistics.median(times):.2f} ms, 99th percentile {sorted(times)[-10]:.2f} ms")
    sources = [atoms(source) for source, _ in pairs]
    agreed = []
    for query, near in islice(zip(queries, found, strict=True), _QUERIES // 4):
        scan = process.extractOne(atoms(query), sources, scorer=Indel.normalized_similarity)
        if scan and scan[1] >= policy.repair_from:
            agreed.append(bool(near) and near[0].similarity >= scan[1])
    print(f"it finds as close an example as a full scan for {sum(agreed)} of the {len(agreed)} that have one to repair")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pair", choices=("ja-en", "en-es"))
    parser.add_argument("data", type=Path, help="the folder that holds train/ and dev/")
    parser.add_argument("--look-up", action="store_true", help=f"time look-ups among {_UNITS} units")
    parser.add_argument("--held-out", type=int, metavar="N", help="translate N held-out training pairs, and not dev")
    parser.add_argument("--catalogues", type=Path, metavar="DIR", help="use the messages in /usr/share/locale")
    parser.add_argument("--policy", nargs="+", default=[""], metavar="NAME=VALUE,...", help="policies to compare")
    arguments = parser.parse_args()
    if arguments.look_up:
        look_up(arguments.data, arguments.pair)
        return
    if arguments.catalogues:  # The first half of the held-out messages is for choosing a policy.
        split = catalogues(arguments.catalogues, arguments.pair)
        stored, rows = split.learn, split.held_out[_HELD_OUT_MESSAGES // 2 :]
    else:
        split = splits(arguments.data, arguments.pair)["tatoeba"]
        stored, rows = split.learn + split.held_out, dev_set(arguments.data, arguments.pair, "tatoeba")
    if arguments.held_out:
        stored, rows = split.learn, split.held_out[: arguments.held_out]
    changes = [dict(one.split("=") for one in policy.split(",") if one) for policy in arguments.policy]
    policies = [Policy(**{name: literal_eval(value) for name, value in change.items()}) for change in changes]
    gain(Translator(arguments.pair), memory_of(stored), rows, policies)


if __name__ == "__main__":
    main()
