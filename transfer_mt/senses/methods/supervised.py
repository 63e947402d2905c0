"""Methods that learn from a tagged corpus. A word that the corpus lacks keeps the dictionary's order."""

from collections import Counter
from collections.abc import Mapping
from math import exp, log

from transfer_mt.senses.classifier import Classifier
from transfer_mt.senses.clues import ALWAYS, bag
from transfer_mt.senses.counts import Counts
from transfer_mt.senses.text import Choices, Scored, Text, each_target, ranked, strongest

_SMOOTHING = 20.0
"""How many uses of a sense its word's other senses are worth, in estimating the chance of a clue."""


def bag_of_words(counts: Counts, text: Text) -> Choices:
    """Count the words of the sentence that were seen with each sense. A tie goes to the most frequent."""
    choices = {}
    for number, at, word in each_target(text):
        seen = counts.of(word.key, ALWAYS)
        bags = {clue.removeprefix("near "): counts.of(word.key, clue) for clue in bag(text[number], at)}
        found = {sense: [other for other, senses in bags.items() if sense in senses] for sense in word.senses}
        by_frequency = sorted(word.senses, key=lambda sense: -seen.get(sense, 0))
        choices[word] = ranked([Scored(sense, len(found[sense]), found[sense]) for sense in by_frequency])
    return choices


def naive_bayes(counts: Counts, text: Text) -> Choices:
    """P(sense | word) Π P(context word | sense), over the context words that were ever seen with the word."""
    choices = {}
    for number, at, word in each_target(text):
        seen = counts.of(word.key, ALWAYS)
        total = sum(seen.values())
        clues = {clue: found for clue in bag(text[number], at) if (found := counts.of(word.key, clue))}
        scores, lifts = {}, {}
        for sense, prior in word.senses.items():
            uses = seen.get(sense, 0)
            # Each likelihood is divided by the word's own, which changes no ranking and makes it readable.
            lifts[sense] = {
                clue: log((found.get(sense, 0) * total / sum(found.values()) + _SMOOTHING) / (uses + _SMOOTHING))
                for clue, found in clues.items()
            }
            scores[sense] = log(uses + prior) + sum(lifts[sense].values())
        choices[word] = ranked([Scored(one, share, strongest(lifts[one])) for one, share in _shares(scores).items()])
    return choices


def discriminative(classifier: Classifier, text: Text) -> Choices:
    choices = {}
    for number, at, word in each_target(text):
        questions = classifier.questions(text[number], at)
        levels = zip(map(log, word.senses.values()), *map(classifier.scores, questions), strict=True)
        shares = _shares(dict(zip(word.senses, map(sum, levels), strict=True)))
        order = sorted(range(len(shares)), key=lambda index: -list(shares.values())[index])
        margins: Counter[str] = Counter()
        for question in questions if len(order) > 1 else ():
            margins.update(dict(classifier.margins(question, order[0], order[1])))
        best, *others = ranked([Scored(sense, share) for sense, share in shares.items()])
        choices[word] = [best._replace(evidence=strongest(margins)), *others]
    return choices


def _shares(scores: Mapping[str, float]) -> dict[str, float]:
    top = max(scores.values())
    total = sum(exp(score - top) for score in scores.values())
    return {sense: exp(score - top) / total for sense, score in scores.items()}
