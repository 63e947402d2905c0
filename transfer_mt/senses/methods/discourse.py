"""One sense per discourse (Gale, Church and Yarowsky 1992), and one sense per collocation (Yarowsky 1993)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from math import inf, log

from transfer_mt.senses.clues import ALWAYS, collocations, dependencies
from transfer_mt.senses.counts import Counts
from transfer_mt.senses.text import Choices, Method, Scored, Text, Word, each_target, ranked

_SMOOTHING = 0.25


def per_discourse(method: Method, text: Text) -> Choices:
    """All the uses of a word in a text get the sense that `method`, whose scores are probabilities, gives most to."""
    choices = method(text)
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    uses = Counter(word.key for word in choices)
    for word, senses in choices.items():
        totals[word.key].update({one.sense: one.score for one in senses})
    for word in choices:
        if (count := uses[word.key]) > 1:
            evidence = (f"the mean of its {count} uses",)
            choices[word] = ranked([Scored(sense, totals[word.key][sense] / count, evidence) for sense in word.senses])
    return choices


def per_collocation(counts: Counts, text: Text) -> Choices:
    return {
        word: decided(
            word, [ALWAYS, *collocations(text[number], at), *dependencies(word)], partial(counts.of, word.key)
        )
        for number, at, word in each_target(text)
    }


def decided(word: Word, clues: Iterable[str], seen: Callable[[str], Mapping[str, int]]) -> list[Scored]:
    """A decision list: a sense scores the log odds of the single clue that speaks most clearly for it."""
    best: dict[str, tuple[float, str]] = {}
    for clue in clues:
        counts = seen(clue)
        total = sum(counts.values())
        for sense, count in counts.items():
            odds = log((count + _SMOOTHING) / (total - count + _SMOOTHING))
            if odds > best.get(sense, (-inf, ""))[0]:
                best[sense] = odds, f"{clue}: {count} of {total}"
    unseen = min([0.0, *(odds - 1 for odds, _ in best.values())])
    return ranked(
        [Scored(one, best[one][0], best[one][1:]) if one in best else Scored(one, unseen) for one in word.senses]
    )
