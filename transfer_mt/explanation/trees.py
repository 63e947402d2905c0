"""The tree of a translation, and trees as a terminal shows them."""

from collections.abc import Iterator

from transfer_mt.generation.plans import CAPITAL_MARK
from transfer_mt.rule_language.statements import Role
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import SENTENCE, Node


def name_of(node: Node) -> str:
    """An implied word has its lemma in brackets."""
    return "(sentence)" if node.pos == SENTENCE else node.text or f"({node.lemma})"


def tree_lines(node: Node, own: str = "", below: str = "") -> Iterator[str]:
    folded = "".join(f"+{word.text}" for word in node.function_words())
    lemma = f" {node.lemma}" if node.text and node.lemma != node.text else ""
    features = ", ".join(f"{name}={value}" for name, value in node.features.items())
    yield f"{own}{node.rel}: {name_of(node)}{folded}{lemma} {node.pos}" + f" [{features}]" * bool(features)
    for child in node.children:
        is_last = child is node.children[-1]
        yield from tree_lines(child, below + ("└─ " if is_last else "├─ "), below + ("   " if is_last else "│  "))


def target_tree(sentence: SentenceTranslation) -> Node:
    """The words that transfer chose, as they are inflected, without those that generation adds.

    Offsets are places in the translation's order. A word that is left unsaid is implied.
    """
    pieces, top = sentence.derivations[0].pieces, Node("", "", SENTENCE, "sentence")
    heads = {
        piece.node: (at, piece, piece.option) for at, piece in enumerate(pieces) if piece.option and not piece.is_tail
    }
    roles = {
        piece.node: role.rel
        for piece in pieces
        for decision in piece.wording.decisions
        if isinstance(role := decision.alternatives[decision.taken].value, Role)
    }
    waiting = [(sentence.tree, top)]
    for source, node in waiting:
        for dependent, role in heads[source][2].dependents if source in heads else ():
            if dependent in heads:
                at, piece, option = heads[dependent]
                text = " ".join(word for word in piece.wording.words if word != CAPITAL_MARK)
                child = Node(text, option.text or dependent.lemma, option.pos, option.rel, at, at)
            else:
                child = Node("", dependent.lemma, dependent.pos, "", node.start, node.start)
            child.attach(node, role.rel if role else child.rel or roles.get(dependent, dependent.rel))
            waiting.append((dependent, child))
    return top
