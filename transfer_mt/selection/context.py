"""Learned weights that say how a word's context bears on each decision about it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from math import exp, log
from pathlib import Path
from typing import Any

from transfer_mt.ontology import Ontology
from transfer_mt.rule_language.statements import Alternative
from transfer_mt.selection.phrases import lemmas_of
from transfer_mt.structures import SENTENCE, Node
from transfer_mt.table import Table

_CLASS_DEPTHS = (5, 7, 9)
"""How far below the top of the ontology the classes lie that evidence is pooled in."""


class ContextModel:
    """Each row of a table is a decision, a clue, an alternative's label, and the weight that the clue gives it."""

    def __init__(self, paths: Sequence[Path], ontology: Ontology | None, features: Collection[str]) -> None:
        self._tables = [Table(path) for path in paths]
        self._ontology, self._features = ontology, frozenset(features)
        self._weights = lru_cache(maxsize=200_000)(self._look_up)
        self._knows = lru_cache(maxsize=50_000)(lambda name: any(t.has_prefix(name + "\t") for t in self._tables))
        self._classes = lru_cache(maxsize=20_000)(self._classes_above)

    def __bool__(self) -> bool:
        return bool(self._tables)

    def log_probabilities(
        self, name: str, alternatives: Sequence[Alternative[Any]], clues: Sequence[str]
    ) -> list[float]:
        """How likely each alternative is, starting from its own weight."""
        totals = {alternative.label: alternative.weight for alternative in alternatives}
        if self._knows(name):
            for clue in clues:
                for label, weight in self._weights(name, clue):
                    if label in totals:
                        totals[label] += weight
        top = max(totals.values())
        norm = top + log(sum(exp(total - top) for total in totals.values()))
        return [totals[alternative.label] - norm for alternative in alternatives]

    def clues(self, node: Node) -> list[str]:
        """What is known of a word's surroundings, each fact in a few readable words."""
        marker = " ".join(lemmas_of(node.folds[:2]))
        clues = ["always", f"as {node.rel} {marker}", *self._describe(node, "")]
        clues.append(f"word {node.lemma} {marker}")
        if (head := node.head) is not None:
            clues += self._describe(head, "head ")
            clues.append(f"head {head.lemma} after {marker}")
            clues.append(f"head {head.lemma} over {node.lemma}")
            clues += [f"beside {other.rel}" for other in head.children if other is not node]
        for child in node.children:
            link = " ".join(lemmas_of(child.folds[:1])) or child.rel
            clues += [f"has {child.rel}", f"has {link}", f"has {child.lemma} {link}"]
            clues += [f"has {kind} {link}" for kind in self._kinds(child)[:3]]
            clues += [f"below {word.lemma}" for word in child.children]
        if node.rel == "root" and node.head is not None:
            clues += [f"ends {' '.join(lemmas_of(node.folds[-2:]))} {node.head.features.get('stop', '')}"]
        return list(dict.fromkeys(clues))

    def _describe(self, node: Node, prefix: str) -> Iterator[str]:
        if node.pos != SENTENCE:
            yield f"{prefix}word {node.lemma}"
            yield f"{prefix}{node.pos} {node.rel}"
            yield from (f"{prefix}isa {kind}" for kind in self._kinds(node)[: 1 if prefix else None])
            yield from (f"{prefix}with {lemma}" for lemma in lemmas_of(node.folds))
        yield from (f"{prefix}{name}={value}" for name, value in node.features.items() if name in self._features)

    def _kinds(self, node: Node) -> tuple[str, ...]:
        return self._classes(node.senses[0][0]) if node.senses else ()

    def _classes_above(self, sense: str) -> tuple[str, ...]:
        """The sense's broad field, then a few ever narrower classes on its path from the top."""
        if self._ontology is None:
            return ()
        path = [sense]
        while (above := self._ontology.hypernyms(path[-1])) and above[0] not in path:
            path.append(above[0])
        path.reverse()
        return (*self._ontology.hypernyms(sense)[-1:], *(path[depth] for depth in _CLASS_DEPTHS if depth < len(path)))

    def _look_up(self, name: str, clue: str) -> tuple[tuple[str, float], ...]:
        key = f"{name}\t{clue}"
        return tuple((row[1], float(row[2])) for table in self._tables for row in table.rows(key))
