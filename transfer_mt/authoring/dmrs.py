"""The predicate-argument graph as Dependency MRS, in the SimpleDMRS notation that PyDelphin reads."""

import re
from itertools import count
from urllib.parse import quote

from transfer_mt.explanation.predicates import graph_of, is_thing
from transfer_mt.structures import Node

_FIRST_ID = 10_000
_PARTS_OF_SPEECH = {"NOUN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "a", "ADP": "p", "CCONJ": "c"}
_CONSTANTS = {"PROPN": "named", "NUM": "card", "PRON": "pron", "X": "named", "SYM": "named"}
_QUANTIFIERS = {"definite": "def_q", "indefinite": "indef_q", "negative": "no_q"}
_PROPERTIES = ("tense", "aspect", "mood", "modal", "voice", "polarity", "degree", "number", "person", "gender")
_RESERVED = re.compile(r"""[\s"'()/:;<=>\[\]{}_%+]""")


def dmrs(line: str, tree: Node) -> str:
    """One sentence of `line`. Its spans are offsets in the sentence."""
    graph, fresh = graph_of(tree), count(_FIRST_ID)
    ids = {word: next(fresh) for word in graph.words}
    nodes, links = [], []

    def add(predicate: str, word: Node, rest: str = "", number: int = 0) -> int:
        number = number or next(fresh)
        nodes.append((number, f"[{predicate}<{word.start - tree.start}:{word.end - tree.start}>{rest}]"))
        return number

    for word in graph.words:
        constant = f"({_quoted(word.lemma)})" if word.pos in _CONSTANTS else ""
        properties = "".join(
            f" {name.upper()}={_symbol(word.features[name])}" for name in _PROPERTIES if word.features.get(name)
        )
        predicate = _CONSTANTS.get(word.pos) or f"_{_symbol(word.lemma)}_{_PARTS_OF_SPEECH.get(word.pos, 'u')}"
        add(predicate, word, f"{constant} {'x' if is_thing(word) else 'e'}{properties}", ids[word])
        if is_thing(word):
            quantifier = add(_QUANTIFIERS.get(word.features.get("definiteness", ""), "udef_q"), word)
            links.append((quantifier, "RSTR/H", ids[word]))
    for predicate_word, role, argument, kind in graph.edges:
        start = ids[predicate_word]
        if kind == "relation":
            start = add("_".join(map(_symbol, role.split(":", 1))), argument, " e")
            links.append((start, "ARG1/EQ", ids[predicate_word]))
            role = "ARG2"
        links.append(
            (start, f"{role}/{'EQ' if kind == 'modifier' else 'NEQ' if is_thing(argument) else 'H'}", ids[argument])
        )
    top = ids[graph.top] if graph.top else 0
    if graph.top is None or is_thing(graph.top):  # A fragment is the argument of an event that is left unsaid.
        thing, top = top, add("unknown", tree, " e")
        links += [(top, "ARG/NEQ", thing)] if thing else []
    rows = [f"[<0:{tree.end - tree.start}> {_quoted(line[tree.start : tree.end])} top={top} index={top}]"]
    rows += [f"{number} {node};" for number, node in sorted(nodes)]
    rows += [f"{start}:{label} -> {end};" for start, label, end in sorted(links)]
    return "dmrs {\n" + "".join(f"  {row}\n" for row in rows) + "}"


def _symbol(text: str) -> str:
    """Words are joined by +, and a character that the notation reserves is written as in a URL."""
    words = (_RESERVED.sub(lambda found: quote(found[0], safe="").replace("_", "%5F"), word) for word in text.split())
    return "+".join(words).lower() or "%20"


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", re.sub(r"\s", " ", text)) + '"'
