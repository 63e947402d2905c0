"""Fit the sense classifier to a tagged corpus."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import log

from threadpoolctl import threadpool_limits

from transfer_mt.learn.regression import Examples
from transfer_mt.senses.classifier import LEVELS, Classifier
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import Text, Word
from transfer_mt.table import Table

_PENALTIES = {"class": 12.0, "frames": 12.0, "word": 1.5}
_SMALLEST = 0.1
_ENOUGH_USES = 150


def influence(uses: int) -> float:
    """What one use of a word counts for. A common word's count for less and less, or "be" would drown the rest."""
    return float(min(_ENOUGH_USES / uses, 1.0) ** 0.6)


def classifier_rows(
    texts: Sequence[Text],
    inventory: Inventory,
    priors: Callable[[Word], Mapping[str, float]] = lambda word: word.senses,
) -> list[tuple[str, ...]]:
    """`priors` are what the classes' weights start from, and should not have counted the word itself."""
    untrained = Classifier(inventory, Table([]))
    asked = [
        (word, untrained.questions(sentence, at, all_of_them=True))
        for text in texts
        for sentence in text
        for at, word in enumerate(sentence)
        if 0 < len(word.tags) < len(word.senses)
    ]
    uses = Counter(word.key for word, _ in asked)
    shifts = [[0.0] * len(word.senses) for word, _ in asked]
    rows: list[tuple[str, ...]] = []
    for level, name in enumerate(LEVELS):
        decisions: dict[str, Examples] = defaultdict(Examples)
        for (word, questions), shift in zip(asked, shifts, strict=True):
            decision, labels, clues = questions[level]
            shares = word.senses if name == "word" else priors(word)
            offsets = [log(share) + more for share, more in zip(shares.values(), shift, strict=True)]
            weight = 1.0 if name == "word" else influence(uses[word.key])
            total = sum(word.senses[tag] for tag in sorted(word.tags))
            for index, (sense, share) in enumerate(word.senses.items()) if clues else ():
                if sense in word.tags:
                    decisions[decision].add(clues, labels, offsets, index, weight * share / total)
        with threadpool_limits(1):  # More threads only slow down products this small.
            rows += [
                (decision, clue, label, f"{weight:.3g}")
                for decision, examples in decisions.items()
                for clue, label, weight in examples.fit(_PENALTIES[name], _SMALLEST)
            ]
        classifier = Classifier(inventory, Table(rows))
        for (_, questions), shift in zip(asked, shifts, strict=True) if name != LEVELS[-1] else ():
            shift[:] = map(sum, zip(shift, classifier.scores(questions[level]), strict=True))
    return rows
