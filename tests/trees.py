"""Hand-built trees, written in the order of the text.

    (nsubj (amod old/ADJ) dog/NOUN number=plural) sleep/VERB tense=past .

A word is lemma/POS, its features follow it, and each dependent is in brackets that open with its relation.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from transfer_mt.structures import SENTENCE, Node

_STOPS = {".": "period", "?": "question"}


def tree(notation: str) -> Node:
    tokens = list(re.finditer(r"[()]|[^\s()]+", notation))
    top = Node("", "", SENTENCE, "sentence", 0, len(notation))
    if tokens[-1][0] in _STOPS:
        top.features["stop"] = _STOPS[tokens.pop()[0]]
    _word(iter(tokens), "root").attach(top, "root")
    words = words_of(top)
    for first, second in pairwise(words):
        first.next, second.previous = second, first
    return top


def words_of(top: Node) -> list[Node]:
    return sorted((node for node in top.walk() if node is not top), key=lambda node: (node.start, node.end))


def notation_of(node: Node) -> str:
    """The converse of `tree`, without the stop."""
    if node.pos == SENTENCE:
        return " ".join(map(notation_of, node.children))
    features = (f"{name}={value}" for name, value in sorted(node.features.items()))
    parts = [((node.start, node.end), " ".join([f"{node.lemma}/{node.pos}", *features]))]
    parts += [((child.start, child.end), f"({child.rel} {notation_of(child)})") for child in node.children]
    return " ".join(text for _, text in sorted(parts))


def _word(tokens: Iterator[re.Match[str]], rel: str) -> Node:
    node = Node("", "", "", rel)
    for token in tokens:
        if token[0] == ")":
            break
        if token[0] == "(":
            child = _word(tokens, next(tokens)[0])
            child.attach(node, child.rel)
        elif "=" in token[0]:
            name, value = token[0].split("=")
            node.features[name] = value
        else:
            node.lemma, node.pos = token[0].split("/")
            node.text, node.start, node.end = node.lemma, token.start(), token.start() + len(node.lemma)
    return node
