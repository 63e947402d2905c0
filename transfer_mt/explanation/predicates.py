"""The predicate-argument graph of an analysed sentence. Unlike its tree, it lets predicates share an argument."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from transfer_mt.explanation.trees import name_of
from transfer_mt.structures import SENTENCE, Node

_SUBJECTS = ("nsubj", "csubj")
_ARGUMENTS = {"obj": "ARG2", "ccomp": "ARG2", "xcomp": "ARG2", "pred": "ARG2", "iobj": "ARG3", "causee": "ARG3"}
_MODIFIERS = {"amod", "advmod", "nummod", "det", "cc", "discourse"}
_THINGS = {"NOUN", "PROPN", "PRON", "X", "SYM", "COUNTER"}
_MARKERS = {"ADP", "SCONJ", "CCONJ"}


class Edge(NamedTuple):
    predicate: Node
    role: str
    argument: Node
    kind: Literal["argument", "modifier", "shared", "relation"]
    """A `modifier` depends on its argument in the tree, and a `relation` is named after the tree's own."""


class Graph(NamedTuple):
    words: list[Node]
    """In the order of the text."""
    top: Node | None
    edges: list[Edge]


def graph_of(tree: Node) -> Graph:
    words = [node for node in tree.walk() if _has_content(node)]
    top = next((word for word in words if _governor(word) is None), None)
    edges: list[Edge] = []
    for word in words:
        if word is not top and (head := _governor(word) or top):
            edges += _edges(head, word, edges)
    return Graph(sorted(words, key=lambda word: (word.start, word.end)), top, edges)


def graph_lines(graph: Graph) -> Iterator[str]:
    """A line for each predicate. Words are numbered, so that one which is shared shows as the same."""
    names = {word: f"{name_of(word) if not word.text else word.lemma}#{at}" for at, word in enumerate(graph.words, 1)}
    for word in graph.words:
        own = sorted((edge for edge in graph.edges if edge.predicate is word), key=lambda edge: edge.role)
        if own or word is graph.top:
            arguments = "  ".join(f"─{edge.role}→ {names[edge.argument]}" for edge in own)
            yield f"{'*' if word is graph.top else ' '} {names[word]}  {arguments}".rstrip()


def is_thing(word: Node) -> bool:
    """Whether a word stands for an individual, and not for an event or a property."""
    return word.pos in _THINGS or (word.pos in ("NUM", "DET") and word.rel not in _MODIFIERS)


def _has_content(node: Node) -> bool:
    is_marker = node.rel == "cc" and not node.children and node.head and _dependent(node.head, "conj")
    return node.pos not in (SENTENCE, "PUNCT") and not is_marker


def _governor(word: Node) -> Node | None:
    return next(filter(_has_content, word.ancestors()), None)


def _dependent(word: Node, *relations: str) -> Node | None:
    return next((child for child in word.children if child.rel in relations and child.pos != "PUNCT"), None)


def _subject_role(word: Node) -> str:
    return "ARG2" if word.features.get("voice") == "passive" else "ARG1"


def _edges(head: Node, word: Node, earlier: list[Edge]) -> list[Edge]:
    """Those between a word and its head, and that to a subject which it shares. `earlier` has all above it."""
    has_subject = _dependent(word, *_SUBJECTS) is not None
    if word.rel == "acl" and not is_thing(word) and word.features.get("gap") != "other":
        role = "ARG2" if has_subject else _subject_role(word)
        is_marked = word.features.get("gap") or not has_subject or not _dependent(word, "obj", "ccomp", "pred")
        if is_marked and not (has_subject and _subject_role(word) == role):
            return [Edge(word, role, head, "modifier")]
    taken = {edge.role: edge.argument for edge in earlier if edge.predicate is head and edge.kind != "relation"}
    wanted = _subject_role(head) if word.rel in _SUBJECTS else _ARGUMENTS.get(word.rel)
    if wanted and (free := [role for role in ("ARG1", "ARG2", "ARG3", "ARG4") if role >= wanted and role not in taken]):
        edge = Edge(head, free[0], word, "argument")
    elif not is_thing(word) and not has_subject and (word.rel in _MODIFIERS or word.pos == "ADP"):
        return [Edge(word, "ARG1", head, "modifier")]
    else:
        joiners = [child for child in head.children if child.rel == "cc" and word.rel == "conj"]
        markers = [one.lemma for one in (*word.function_words(), *joiners[-1:]) if one.pos in _MARKERS]
        edge = Edge(head, ":".join([word.rel, *markers[:1]]), word, "relation")
    if has_subject or word.pos not in ("VERB", "ADJ"):
        return [edge]
    subject = _dependent(head, *_SUBJECTS) or taken.get(_subject_role(head))
    if word.rel in ("xcomp", "pred"):
        subject = _dependent(head, "causee", "obj", "iobj") or subject
    elif word.rel != "conj" and word.features.get("subject") != "shared":
        subject = None
    return [edge, Edge(word, _subject_role(word), subject, "shared")] if subject and is_thing(subject) else [edge]
