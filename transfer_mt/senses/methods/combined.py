"""The default: a weighted sum of the prior, of how well each sense's vector fits the context, and of the classifier."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import exp, log
from operator import itemgetter
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np
import yaml

from transfer_mt.files import read_text
from transfer_mt.senses.classifier import LEVELS, Classifier, Question
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.surroundings import NEAR, TOPIC, Surroundings, neighbours
from transfer_mt.senses.text import Choices, Scored, Text, Word, ranked, strongest, targets
from transfer_mt.senses.vectors import Array, Vectors
from transfer_mt.table import Table

SIGNALS: Final = ("prior", "typical", "links", "context", *LEVELS)
"""What the weights apply to. `typical` is a sense's likeness to its word as most text uses it."""
DISCOURSE: Final = "discourse"
"""The weight of what the word's other uses in the text say."""


class _Senses(NamedTuple):
    vectors: Array
    fixed: list[list[float]]
    """The signals that no context changes, one row for each."""


@dataclass(slots=True)
class Target:
    """An ambiguous word at its place in a text."""

    word: Word
    number: int
    at: int
    surroundings: Surroundings
    neighbours: list[tuple[str, str, Word]]
    questions: list[Question]
    signals: Array
    """One row for each signal, and one column for each sense."""
    further: Mapping[str, Array] = field(default_factory=dict)
    """What another method has added to the senses' scores, by the name that the evidence gives it."""


def read_weights(folder: Path, method: str) -> dict[str, float]:
    return dict(yaml.safe_load(read_text(folder / "weights.yaml"))[method])


def read_matrices(path: Path) -> dict[str, Array]:
    with np.load(path) as arrays:
        named = enumerate(zip(arrays["names"].tolist(), arrays["scales"], strict=True))
        return {name: arrays[f"arr_{number}"] * scale for number, (name, scale) in named}


class Combined:
    """`folder` holds a language's model: `weights.yaml`, `classifier.table`, and a matrix for each role."""

    def __init__(self, inventory: Inventory, folder: Path) -> None:
        self._inventory, self.vectors = inventory, Vectors(inventory)
        self._classifier = Classifier(inventory, Table(folder / "classifier.table"))
        self.weights = read_weights(folder, "default")
        self._weights = np.array([self.weights[name] for name in SIGNALS], np.float32)
        self._roles = read_matrices(folder / "roles.npz")
        self.out_of_context = lru_cache(maxsize=6_000)(self._usual)
        self._senses = lru_cache(maxsize=4_000)(self._senses_of)
        self._expected = lru_cache(maxsize=8_000)(self._expectation)

    def __call__(self, text: Text) -> Choices:
        found = list(self.targets(text))
        return self.choices(text, found, self._scores(found), self.weights[DISCOURSE])

    def targets(self, text: Text) -> Iterator[Target]:
        surroundings = None
        for number, sentence in enumerate(text):
            if not (places := [at for at, word in targets(sentence) if len(word.senses) > 1]):
                continue
            surroundings = surroundings or Surroundings(text, self.vectors)
            near, topic = surroundings.vectors(number, places)
            wanted = near @ self._roles[NEAR] + topic @ self._roles[TOPIC]
            for at, query in zip(places, wanted, strict=True):
                word, tied = sentence[at], neighbours(sentence, at)
                for kind, link, other in tied:
                    query += self._expected(kind, link, other.lemma, other.pos)
                vectors, fixed = self._senses(word.lemma, word.pos)
                questions = self._classifier.questions(sentence, at)
                rows = [*fixed, (vectors @ query).tolist(), *map(self._classifier.scores, questions)]
                yield Target(word, number, at, surroundings, tied, questions, np.array(rows, np.float32))

    def choices(self, text: Text, found: Sequence[Target], scores: Sequence[Array], discourse: float) -> Choices:
        """Each sense's probability, given each target's scores."""
        choices = {
            word: [Scored(*next(iter(word.senses.items())), ("its only sense",))]
            for sentence in text
            for _, word in targets(sentence)
            if len(word.senses) == 1
        }
        for target, shares in _settled(found, scores, discourse):
            choices[target.word] = ranked(
                [
                    Scored(sense, shares[index], _Evidence(self, target, index, shares))
                    for index, sense in enumerate(target.word.senses)
                ]
            )
        return choices

    def distributions(self, text: Text) -> Iterator[tuple[Word, tuple[tuple[str, float], ...], Iterable[str]]]:
        """What translation needs of `choices`: the ambiguous words' senses, and the evidence for the best alone."""
        found = list(self.targets(text))
        for target, shares in _settled(found, self._scores(found), self.weights[DISCOURSE]):
            senses = sorted(zip(target.word.senses, shares, strict=True), key=itemgetter(1), reverse=True)
            yield target.word, tuple(senses), _Evidence(self, target, shares.index(senses[0][1]), shares)

    def _scores(self, found: Sequence[Target]) -> list[Array]:
        return [self._weights @ target.signals for target in found]

    def _usual(self, lemma: str, pos: str) -> dict[str, float]:
        """What the model believes before it has seen any context."""
        vectors, fixed = self._senses(lemma, pos)
        biases = self._classifier.biases(Word(lemma, lemma, pos))
        signals = np.array([*fixed, np.zeros(len(vectors)), *biases], np.float32)
        return dict(zip(self._inventory.senses(lemma, pos), _shares(self._weights @ signals), strict=True))

    def margins(self, target: Target, sense: int, rival: int) -> Mapping[str, float]:
        """How much each word and clue adds to the score of one sense over another."""
        found = defaultdict(float, {name: float(one[sense] - one[rival]) for name, one in target.further.items()})
        found["how common it is"] = float(self._weights[:3] @ (target.signals[:3, sense] - target.signals[:3, rival]))
        vectors = self._senses(target.word.lemma, target.word.pos).vectors
        difference = self.weights["context"] * (vectors[sense] - vectors[rival])
        for role in (NEAR, TOPIC):
            direction = self._roles[role] @ difference
            for word, share in target.surroundings.shares(role, target.number, target.at):
                found[f"“{word.text}”{' in another sentence' * (role == TOPIC)}"] += float(share @ direction)
        for kind, link, word in target.neighbours:
            found[f"“{word.text}”"] += float(self._expected(kind, link, word.lemma, word.pos) @ difference)
        for level, question in zip(LEVELS, target.questions, strict=True):
            for clue, margin in self._classifier.margins(question, sense, rival):
                found[clue] += self.weights[level] * margin
        return found

    def _senses_of(self, lemma: str, pos: str) -> _Senses:
        priors = self._inventory.senses(lemma, pos)
        found = list(map(self.vectors.sense, priors))
        vectors = np.array([vector for vector, _ in found])
        typical = vectors @ self.vectors.word(Word(lemma, lemma, pos))[0]
        return _Senses(vectors, [list(map(log, priors.values())), typical.tolist(), [n for _, n in found]])

    def _expectation(self, kind: str, link: str, lemma: str, pos: str) -> Array:
        """The kind of sense that a word makes likely in a neighbour."""
        matrix = self._roles.get(f"{kind} {link}", self._roles[kind])
        return np.asarray(self.vectors.word(Word(lemma, lemma, pos))[0] @ matrix)


@dataclass(slots=True)
class _Evidence:
    """Worked out only when it is read."""

    method: Combined
    target: Target
    sense: int
    shares: list[float]

    def __iter__(self) -> Iterator[str]:
        rival = max((at for at in range(len(self.shares)) if at != self.sense), key=self.shares.__getitem__)
        return iter(strongest(self.method.margins(self.target, self.sense, rival)))


def pulls(words: Sequence[Word], scores: Sequence[Array]) -> list[Array]:
    """How far each word's scores are from the mean of all its uses in the text."""
    uses: dict[str, list[Array]] = {}
    for word, own in zip(words, scores, strict=True):
        uses.setdefault(word.key, []).append(own)
    means = {key: sum(some[1:], some[0]) / len(some) for key, some in uses.items()}
    return [np.asarray(means[word.key] - own) for word, own in zip(words, scores, strict=True)]


def _settled(
    found: Sequence[Target], scores: Sequence[Array], discourse: float
) -> Iterator[tuple[Target, list[float]]]:
    """The probabilities of each target's senses, once the other uses of its word have had their say."""
    words = [target.word for target in found]
    if len({word.key for word in words}) < len(words):
        scores = [own + discourse * pull for own, pull in zip(scores, pulls(words, scores), strict=True)]
    return zip(found, map(_shares, scores), strict=True)


def _shares(scores: Array) -> list[float]:
    """For so few numbers, Python is quicker than NumPy."""
    plain = scores.tolist()
    top = max(plain)
    odds = [exp(score - top) for score in plain]
    total = sum(odds)
    return [one / total for one in odds]
