"""Give each word of an analysed sentence its distribution over senses."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Final

from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.methods.combined import Combined
from transfer_mt.senses.text import Word, attach
from transfer_mt.structures import SENTENCE, Node

_START: Final = attrgetter("start")
_SETTLED: Final = 0.95
"""A word whose usual sense has this share is not worth the time."""


class SenseTagger:
    """Without a `model`, a word has the same distribution in every context."""

    def __init__(self, inventory: Inventory, model: Path | None = None, light: Collection[str] = ()) -> None:
        """The `light` words, such as "be", are left to the grammar."""
        self._inventory, self._light = inventory, frozenset(light)
        self._method = Combined(inventory, model) if model else None
        self._priors = lru_cache(maxsize=15_000)(self._sorted)

    def look_up(self, words: list[Node]) -> None:
        for word in words:
            word.senses = self._priors(_headword(word, self._inventory), word.pos)
            word.first_sense = word.senses[0][0] if word.senses else ""

    def disambiguate(self, top: Node) -> None:
        """The earlier sentences of the passage count as context."""
        if self._method is None:
            return
        words = words_of(top, self._inventory)
        earlier = [list(words_of(one, self._inventory, are_targets=False).values()) for one in reversed(top.earlier)]
        for word in words.values():
            # A rule file's `link` gives a word all of its senses at once, so it counts as settled too.
            word.is_target = (
                word.is_target and max(word.senses.values(), default=1) < _SETTLED and word.lemma not in self._light
            )
        found = {
            word: (senses, why) for word, senses, why in self._method.distributions([*earlier, list(words.values())])
        }
        for node, word in words.items():
            word.head = None  # So that the words are freed without the collector.
            if word in found:
                node.senses, node.sense_evidence = found[word]
                node.usual_senses = self._method.out_of_context(word.lemma, word.pos)

    def _sorted(self, lemma: str, pos: str) -> tuple[tuple[str, float], ...]:
        return tuple(sorted(self._inventory.senses(lemma, pos).items(), key=lambda sense: -sense[1]))


def words_of(top: Node, inventory: Inventory, are_targets: bool = True) -> dict[Node, Word]:
    """The written words of one sentence, in order. A folded word is a child of its host, and only context.

    Unless they `are_targets`, they make no tree.
    """
    words: dict[Node, Word] = {}
    heads: dict[Node, Node | None] = {}
    for node in _own_nodes(top):
        lemma, features = _headword(node, inventory), node.features
        senses = inventory.senses(lemma, node.pos)
        # The adposition that was folded into a word says more of its role than the relation does.
        function_words = node.function_words() if node.folds else ()
        link = next((word.lemma for word in function_words if word.pos == "ADP"), node.rel) if node.folds else node.rel
        words[node] = Word(node.text, lemma, node.pos, senses, are_targets, link, features.get("tag", ""))
        heads[node] = node.head
        for folded in function_words:
            words[folded] = Word(folded.text, folded.lemma, folded.pos, {}, False, folded.rel)
            words[folded].form, heads[folded] = folded.features.get("tag", ""), node
    words = {node: words[node] for node in sorted(words, key=_START)}
    if are_targets:
        attach(list(words.values()), [words.get(heads[node] or top) for node in words])
    return words


def _own_nodes(node: Node) -> Iterator[Node]:
    """Without implied words, and without the sentences that are nested in this one."""
    waiting = list(node.children)
    for child in waiting:
        waiting += [below for below in child.children if below.pos != SENTENCE]
    return (child for child in waiting if child.text)


def _headword(node: Node, inventory: Inventory) -> str:
    spelling = node.features.get("spelling")
    return spelling if spelling and not inventory.senses(node.lemma, node.pos) else node.lemma
