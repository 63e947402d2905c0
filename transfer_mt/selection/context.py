"""Learned weights that say how a word's context bears on each decision about it."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import exp, log
from pathlib import Path
from typing import Any, Final

from transfer_mt.clue_weights import ClueWeights
from transfer_mt.ontology import Ontology
from transfer_mt.recent import Recent
from transfer_mt.rule_language.statements import Alternative
from transfer_mt.selection.phrases import lemmas_of, open_object
from transfer_mt.structures import GENRE, INFLECTED, SENTENCE, Fold, Node
from transfer_mt.table import Table

_CLASS_DEPTHS: Final = (5, 7, 9)
"""How far below the top of the ontology the classes lie that evidence is pooled in."""


def word_decision(source: str, pos: str) -> str:
    """The name of the choice among the entries for one word or phrase."""
    return f"{source} {pos}"


def branch_clue(labels: Iterable[str]) -> str:
    """The branches of a rule share its learned weights, and this clue tells them apart."""
    return "among " + " | ".join(labels)


class _Branch:
    """Alternatives with the same text count as one."""

    def __init__(self, alternatives: Sequence[Alternative[Any]]) -> None:
        self._alternatives = alternatives  # So that no others take their identity.
        priors = {label: weight for _, weight, label in alternatives}
        self.labels, self.priors, self.clues = list(priors), list(priors.values()), [branch_clue(priors)]
        self.places = [self.labels.index(one.label) for one in alternatives]


class ContextModel:
    def __init__(self, paths: Sequence[Path], ontology: Ontology | None, features: Collection[str]) -> None:
        self._weights = ClueWeights([Table(path) for path in paths])
        self.knows = self._weights.knows
        self._ontology, self._features = ontology, frozenset(features)
        self._branches: Recent[int, _Branch] = Recent(10_000)
        self._classes = lru_cache(maxsize=20_000)(self._classes_above)

    def log_probabilities(self, name: str, alternatives: Sequence[Alternative[Any]], clues: list[str]) -> list[float]:
        """How likely each alternative is, starting from its own weight."""
        if (branch := self._branches.get(id(alternatives))) is None:
            branch = self._branches.put(id(alternatives), _Branch(alternatives))
        totals = self._weights.totals(name, branch.labels, branch.priors, branch.clues + clues)
        norm = _log_sum(totals)
        return [totals[at] - norm for at in branch.places]

    def shifts(self, name: str, priors: dict[str, float], clues: list[str]) -> dict[str, float]:
        """How much the clues change the log probability of each label."""
        labels, starts = list(priors), list(priors.values())
        totals = self._weights.totals(name, labels, starts, clues)
        norm = _log_sum(totals) - _log_sum(starts)
        return {label: totals[at] - starts[at] - norm for at, label in enumerate(labels)}

    def word_clues(self, node: Node) -> list[str]:
        """The facts about a word's surroundings that bear on its translation, each in a few readable words."""
        marker, head = _marker(node), node.head
        clues = [f"as {node.rel} {marker}"]
        if node.folds:
            clues += [f"with {lemma}" for lemma in lemmas_of(node.folds[bool(_first_fold(node)) :])]
        if node.usual_senses:
            clues.append(f"sense {node.senses[0][0]}")
        if node.previous:
            clues.append(f"follows {node.previous.lemma}")
        if node.next:
            clues.append(f"precedes {node.next.lemma}")
        if INFLECTED in node.features:
            clues.append(f"written {node.features[INFLECTED]}")
        if head is not None and head.pos != SENTENCE:
            clues += (f"head {head.lemma}", f"head {head.lemma} after {marker}")
            clues += [f"head isa {kind}" for kind in self._kinds(head)[:2]]
            clues += [f"beside {other.lemma}" for other in head.children[-4:] if other is not node]
            if head.pos == "ADP" and head.head:
                clues.append(f"after {head.head.lemma} {head.lemma}")
        for child in node.children:
            link = _marker(child) or child.rel
            clues += (f"has {link}", f"has {child.lemma}", f"has {child.lemma} {link}")
            clues += [f"has {kind} {link}" for kind in self._kinds(child)[:3]]
            if inner := open_object(child):
                clues += [f"has {child.lemma} {kind}" for kind in (inner.lemma, *self._kinds(inner)[:2])]
        while head is not None and head.pos != SENTENCE:
            head = head.head
        clues.append(f"in {(head or node).features.get(GENRE)} text")
        return list(dict.fromkeys(clues))

    def grammar_clues(self, node: Node) -> list[str]:
        """The further facts that bear on its role, its form and its function words."""
        features, head = self._features, node.head
        clues = ["always", f"word {node.lemma}", f"word {node.lemma} {_marker(node)}", f"{node.pos} {node.rel}"]
        clues += [f"isa {kind}" for kind in self._kinds(node)]
        clues += [f"{name}={value}" for name, value in node.features.items() if name in features]
        clues += dict.fromkeys([f"over {child.rel}" for child in node.children])
        if head is not None and head.pos == SENTENCE:
            clues.append(f"ends {' '.join(lemmas_of(node.folds[-3:]))} {head.features.get('stop', '')}")
            clues += dict.fromkeys([f"below {word.lemma}" for child in node.children for word in child.children])
        elif head is not None:
            clues += (f"head {head.lemma} over {node.lemma}", f"head {head.pos} {head.rel}")
            clues += [f"head {name}={value}" for name, value in head.features.items() if name in features]
            clues += dict.fromkeys([f"beside a {other.rel}" for other in head.children if other is not node])
        return clues

    def _kinds(self, node: Node) -> tuple[str, ...]:
        return self._classes(node.first_sense) if node.first_sense else ()

    def _classes_above(self, sense: str) -> tuple[str, ...]:
        """The sense's broad field, then a few ever narrower classes on its path from the top."""
        if self._ontology is None:
            return ()
        path = [sense]
        while (above := self._ontology.hypernyms(path[-1])) and above[0] not in path:
            path.append(above[0])
        path.reverse()
        return (*self._ontology.hypernyms(sense)[-1:], *(path[depth] for depth in _CLASS_DEPTHS if depth < len(path)))


def _marker(node: Node) -> str:
    return " ".join(lemmas_of(_first_fold(node))) if node.folds else ""


def _first_fold(node: Node) -> list[Fold]:
    """If it follows the word, as one that marks its role does."""
    return node.folds[:1] if node.folds and node.folds[0].words[0].start >= node.start else []


def _log_sum(values: list[float]) -> float:
    top, total = max(values), 0.0
    for value in values:
        total += exp(value - top)
    return top + log(total)
