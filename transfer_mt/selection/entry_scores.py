"""What speaks for an entry: its counts, its prior, and the senses that it translates."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import log
from operator import itemgetter
from typing import Final

from transfer_mt.lexicon.entry import Entry
from transfer_mt.selection.options import Scores
from transfer_mt.structures import Node

_PRIOR_STRENGTH: Final = 3.0
"""How many occurrences in the corpus a dictionary's prior is worth."""
_UNKNOWN_BACKWARD: Final = 0.02
_OTHER_SENSES: Final = 0.03
"""The chance that an entry suits a sense that it is not linked to."""


def entry_scores(entries: Sequence[Entry], pos: str) -> Iterator[tuple[Entry, Scores]]:
    """Estimate each entry's probability from its count, smoothed towards the dictionary's prior."""
    fitting = [entry for entry in entries if entry.source_pos in ("", pos)]
    seen = max((entry.count / entry.forward for entry in fitting if entry.forward), default=0.0)
    for entry in entries:
        fits = entry.source_pos in ("", pos)
        evidence = entry.count + _PRIOR_STRENGTH * entry.prior if fits else max(entry.prior, entry.forward) / 2
        scores = {
            "translation": log(max(evidence, 1e-3) / (seen + _PRIOR_STRENGTH)),
            "backward": log(entry.backward or _UNKNOWN_BACKWARD),
            "listed": float(entry.prior > 0),
            "rarity": 1 / (1 + entry.count),
        }
        if entry.adopted and fits:
            scores["adopted"] = entry.adopted
        yield entry, scores if fits else {**scores, "other-pos": 1.0}


def in_domain(scored: Iterable[tuple[Entry, Scores]], domain: str) -> list[tuple[Entry, Scores]]:
    """A corpus of other text says little of a domain's entries, so they start from the scores of the best."""
    scored = list(scored)
    own = [scores for entry, scores in scored if entry.features.get("domain") == domain and "other-pos" not in scores]
    if own:
        best = max((scores for _, scores in scored if "other-pos" not in scores), key=itemgetter("translation")).copy()
        top = max(scores["translation"] for scores in own)
        for scores in own:
            scores.update(best, translation=best["translation"] + scores["translation"] - top, domain=1.0)
    return scored


def with_sense(scores: Scores, senses: Collection[str], node: Node) -> Scores:
    """Add how much likelier the context makes the senses that the entry translates."""
    usual = node.usual_senses or {}
    here = sum([share for sense, share in node.senses if sense in senses])
    anywhere = sum([share for sense, share in usual.items() if sense in senses])
    return {**scores, "sense": log((here + _OTHER_SENSES) / (anywhere + _OTHER_SENSES))} if anywhere else scores
