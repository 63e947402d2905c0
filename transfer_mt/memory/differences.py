"""What differs between an example's source and a new sentence, and how far each difference may reach."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from transfer_mt.generation.grammar import Grammar
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import CASING, GENRE, Features, Node

_EXCHANGEABLE = {"NOUN", "PROPN", "NUM", "ADJ", "VERB", "X"}
"""Pronouns, determiners and adverbs change the form of a clause in ways that no single fragment holds."""
_NEGATIVE = "negative"


class Differences(NamedTuple):
    gone: set[Node]
    """The example's words that the new sentence does not have."""
    reach: set[Node]
    """The example's words whose translations may have to change with them."""
    phrases: list[set[Node]]
    """Those of them that must agree among themselves, so that any further word in their midst might have to."""

    @property
    def reaches_main_clause(self) -> bool:
        return any(node.head is None or node.head.head is None for phrase in self.phrases for node in phrase)


def differences(old: SentenceTranslation, new: SentenceTranslation, grammar: Grammar) -> Differences | None:
    """None if the sentences differ in more than a few content words, or in a negation."""
    if _negations(old.tree) != _negations(new.tree):
        return None
    before, after = _in_order(old.tree), _in_order(new.tree)
    old_features, new_features = _generated_from(old, grammar), _generated_from(new, grammar)
    found = Differences(set(), set(), [])
    pairs: dict[Node, Node] = {}
    added: list[Node] = []
    lemmas = [node.lemma for node in before], [node.lemma for node in after]
    for kind, start, end, new_start, new_end in SequenceMatcher(None, *lemmas, autojunk=False).get_opcodes():
        these, those = before[start:end], after[new_start:new_end]
        if kind != "equal":
            if any(node.pos not in _EXCHANGEABLE for node in these + those):
                return None
            found.gone.update(these)
        if len(these) == len(those):
            pairs.update(zip(those, these, strict=True))
        else:
            added += those
            found.phrases.extend(_agreeing(node, grammar) for node in these)
    for other, node in pairs.items():
        is_alike = old_features.get(node) == new_features.get(other) and _marking(node) == _marking(other)
        if not is_alike or (other.head and pairs.get(other.head, node.head) is not node.head):
            found.phrases.append(_agreeing(node, grammar))
        elif node.text != other.text:
            found.reach.add(node)
    found.phrases.extend(_agreeing(pairs[node.head], grammar) for node in added if node.head in pairs)
    found.reach.update(found.gone, *found.phrases)
    return found


def _agreeing(node: Node, grammar: Grammar) -> set[Node]:
    """A word with all below it; for a subject, its whole clause."""
    return set((node.head if node.head and node.rel == grammar.rules.controller else node).walk())


def _generated_from(sentence: SentenceTranslation, grammar: Grammar) -> dict[Node, Features]:
    """All that generation knows of each word's translation. Words that are alike in it can stand for each other."""
    features: dict[Node, Features] = {}
    for piece in sentence.derivations[0].pieces:
        if option := piece.option:
            known = {**grammar.morphology.lexeme(option.text, option.pos).features, **option.features}
            known = {name: value for name, value in known.items() if name in grammar.reads and name != GENRE}
            if known.get("stop") == "period":
                del known["stop"]
            features.update(dict.fromkeys(option.covers, known | {"pos": option.pos}))
    return features


def _marking(node: Node) -> tuple[object, ...]:
    return node.rel, CASING in node.features, [w.text.lower() for w in node.function_words() if w.pos != "PUNCT"]


def _negations(tree: Node) -> list[str]:
    return sorted(_negated(tree))


def _negated(tree: Node) -> Iterator[str]:
    return (name for node in tree.walk() for name, value in node.features.items() if value == _NEGATIVE)


def _in_order(tree: Node) -> list[Node]:
    return sorted(tree.walk(), key=lambda node: (node is not tree, node.start, node.end))
