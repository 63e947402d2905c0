"""Turn the sightings of a corpus into lexicon entries, keeping those that it supports."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from transfer_mt.learn.extraction import Sighting
from transfer_mt.lexicon.entry import SLOT, SLOT_WITH, Entry
from transfer_mt.lexicon.system import Lexicon


class _Support(NamedTuple):
    """The least evidence for an entry that no dictionary has: occurrences, and its share of the source's."""

    times: int
    share: float


_WORD, _PHRASE, _DOUBTFUL, _WITH_SLOT = _Support(2, 0.02), _Support(2, 0.2), _Support(3, 0.4), _Support(3, 0.08)
_WIDER = _Support(2, 0.4)
"""For a longer target to replace one that it contains."""
_TRACE = 0.1
"""The count given to a dictionary's phrase that occurred and never fitted, so that its row can say how often."""


class Tally:
    """Sightings on disk, since a corpus has more kinds of them than memory should hold."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("CREATE TABLE sightings (source, source_pos, target, wider, is_doubtful, times, weight)")

    def add(self, sightings: Mapping[Sighting, int], weight: float) -> None:
        rows = ((*sighting, times, times * weight) for sighting, times in sightings.items())
        self._database.executemany("INSERT INTO sightings VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def entries(self, lexicon: Lexicon) -> Iterator[Entry]:
        """In the order of their sources."""
        execute = self._database.execute
        execute("CREATE TABLE entries (source, source_pos, target, count, forward)")
        rows = execute(
            "SELECT source, source_pos, target, wider, is_doubtful, sum(times), sum(weight) FROM sightings "
            "GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5"
        )
        for (source, pos), group in groupby(rows, itemgetter(0, 1)):
            kept = _supported(source, pos, [row[2:] for row in group], lexicon)
            self._database.executemany(
                "INSERT INTO entries VALUES (?, ?, ?, ?, ?)", ((source, pos, *row) for row in kept)
            )
        for source, source_pos, target, count, forward, backward in execute(
            "SELECT *, count / (sum(count) OVER (PARTITION BY target) + 0.5) FROM entries ORDER BY 1, 2, 4 DESC, 3"
        ):
            text, pos, *slot = target.split("\t")
            features = {SLOT_WITH: slot[0]} if slot and slot[0] else {}
            yield Entry(source, source_pos, text, pos, features, (), 0.0, count, forward, backward)


def _supported(
    source: str, pos: str, rows: Sequence[tuple[str, str, bool, int, float]], lexicon: Lexicon
) -> Iterator[tuple[str, float, float]]:
    is_phrase = " " in source
    if is_phrase and not any(row[0] for row in rows) and not lexicon.entries(source):
        return
    times: Counter[str] = Counter()
    wider: dict[str, Counter[str]] = defaultdict(Counter)
    for target, longer, _, seen, _ in rows:
        times[target] += seen
        wider[target].update(dict.fromkeys(filter(None, longer.split("\n")), seen))
    counts: dict[str, float] = defaultdict(float)
    occurrences: Counter[str] = Counter()
    complete: Counter[str] = Counter()
    for target, longer, is_doubtful, seen, weight in rows:
        for other in longer.split("\n"):
            if wider[target][other] >= max(_WIDER.times, _WIDER.share * times[target]):
                target, is_doubtful = other, False
                break
        counts[target] += weight
        occurrences[target] += seen
        complete[target] += 0 if is_doubtful else seen
    total = sum(counts.values())
    fitting = [entry for entry in lexicon.entries(source) if entry.source_pos in ("", pos)]
    listed = [f"{entry.target}\t{entry.pos}" for entry in sorted(fitting, key=lambda entry: -entry.prior)]
    kept = []
    for target, count in counts.items():
        least = _WITH_SLOT if source.startswith(SLOT + " ") else _PHRASE if is_phrase else _WORD
        least = _DOUBTFUL if 2 * complete[target] < occurrences[target] else least
        is_only_clue = least in (_WORD, _PHRASE) and not listed and count >= max(total / 2, is_phrase or pos != "PROPN")
        is_frequent = occurrences[target] >= least.times and count >= least.share * total
        is_safe = not is_phrase or count >= _DOUBTFUL.times or _has_own_verb(source, target, lexicon)
        if target and (target in listed or ((is_only_clue or is_frequent) and is_safe)):
            kept.append((target, count, count / total))
    yield from kept or ([(listed[0], _TRACE, _TRACE / total)] if listed and total >= 2 else [])


def _has_own_verb(source: str, target: str, lexicon: Lexicon) -> bool:
    """Whether a target that is a verb translates a predicate of its source, and so has not lost it."""
    text, _, rest = target.partition("\t")
    verbs = [entry for word in source.split() for entry in lexicon.entries(word) if entry.source_pos in ("VERB", "ADJ")]
    return not rest.startswith("VERB") or not verbs or any(set(e.target.split()) & set(text.split()) for e in verbs)
