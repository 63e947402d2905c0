"""A given English parse in the scheme of spaCy's model, where prepositions and copulas are heads.

Universal Dependencies are converted. A parse that is in that scheme already stays as it is.
"""

from collections.abc import Sequence

import yaml

from transfer_mt.languages.en.inflection import LEXICON, Inflector
from transfer_mt.languages.en.labels import Labels
from transfer_mt.languages.en.lemmas import lemma_of
from transfer_mt.languages.en.preparation import STRAIGHT, Labelled, Piece, in_usual_case
from transfer_mt.languages.universal import LABEL, TAG
from transfer_mt.structures import Node, Token

_PREDICATES = {"JJ": "acomp", "RB": "advmod", "WR": "advmod", "VB": "ccomp"}
"""What a copula's predicate becomes, by the start of its tag."""


class Converter:
    def __init__(self) -> None:
        self._inflector = Inflector()
        self._labels = Labels(self._inflector)
        self._tables = yaml.safe_load((LEXICON / "treebank.yaml").read_text(encoding="utf-8"))

    def standard_form(self, term: str) -> str:
        return term

    def tokens(self, text: str, given: Sequence[Token]) -> list[Token]:
        # While the tree is reshaped, a node has its tag as `pos`, its whole label as `rel`, and its index as `start`.
        nodes = [
            Node(word.text, word.lemma.lower(), self._tag(word), dict(word.features).get(LABEL, word.rel), at)
            for at, word in enumerate(given)
        ]
        for node, word in zip(nodes, given, strict=True):
            if node.pos.startswith("VB"):  # The lemma may not be given.
                node.lemma = lemma_of(self._inflector, word.text.lower(), node.pos, "VERB")
            node.attach(None if word.head == node.start else nodes[word.head], node.rel)
        for step in (
            self._raise_copula,
            self._lower_object,
            _raise_prepositions,
            _head_name_by_last,
            _chain_conjuncts,
            _relabel,
        ):
            for node in nodes:
                step(node)
        words = in_usual_case([word.text.translate(STRAIGHT) for word in given], self._inflector) if given else []
        labelled = [
            Labelled(word, node.pos, self._label(node), (node.head or node).start)
            for word, node in zip(words, nodes, strict=True)
        ]
        return self._labels.tokens(text, [Piece(word.start, word.text) for word in given], labelled)

    def _tag(self, word: Token) -> str:
        features = dict(word.features)
        if (tag := features.get(TAG, "")) and (tag != word.pos or tag == "SYM"):
            return tag
        own = {
            word.pos,
            f"lemma={word.lemma}",
            *(f"{name.removeprefix('ud-')}={value}" for name, value in word.features),
        }
        return str(next((tag for wanted, tag in self._tables["tags"].items() if own >= set(wanted.split())), "XX"))

    def _label(self, node: Node) -> str:
        labels = self._tables["labels"]
        return str(labels.get(node.rel) or labels.get(_kind(node), _kind(node)))

    def _raise_copula(self, word: Node) -> None:
        if not (copulas := _dependents(word, "cop")):
            return
        copula = copulas[-1]
        is_phrase = bool(_prepositions(word))
        _replace(word, copula, "obl" if is_phrase else _PREDICATES.get(word.pos[:2], "attr"))
        for child in tuple(word.children):
            is_between = copula.start < child.start < word.start
            is_own = _kind(child) in ("advmod", "obl", "punct") and is_between and child.lemma not in ("not", "never")
            is_own |= word.pos.startswith("JJ") and child.start > word.start and _kind(child) == "obl"
            is_own |= word.pos.startswith("VB") and child.start > copula.start and child.rel != "punct"
            is_own |= child.lemma == "how" and child.start + 1 == word.start
            is_clause = child.rel == "conj" and (child.pos.startswith("VB") or bool(_dependents(child, "cop")))
            if is_clause or (_kind(child) in self._tables["clausal"] and not is_own):
                child.attach(copula, child.rel)

    def _lower_object(self, verb: Node) -> None:
        infinitives = [one for one in _dependents(verb, "xcomp") if any(child.pos == "TO" for child in one.children)]
        if verb.lemma in self._tables["raising"] and infinitives and (objects := _dependents(verb, "obj", "iobj")):
            objects[0].attach(infinitives[0], "nsubj")
            infinitives[0].rel = "ccomp"


def _kind(node: Node) -> str:
    return node.rel.partition(":")[0]


def _dependents(word: Node, *kinds: str) -> list[Node]:
    return [child for child in word.children if _kind(child) in kinds]


def _replace(word: Node, by: Node, rel: str) -> None:
    by.attach(word.head, word.rel)
    word.attach(by, rel)


def _prepositions(word: Node) -> list[Node]:
    if word.pos == "VBG" and not _dependents(word, "nsubj", "aux"):
        return [child for child in _dependents(word, "mark", "case") if child.pos == "IN" and child.lemma != "while"]
    return [child for child in _dependents(word, "case") if child.pos != "POS"]


def _raise_prepositions(word: Node) -> None:
    for preposition in _prepositions(word):
        _replace(word, preposition, "pcomp" if word.pos == "VBG" else "pobj")
        if _kind(preposition) not in ("conj", "root"):
            preposition.rel = "agent" if preposition.rel == "obl:agent" else "prep"
        for child in _dependents(preposition, "fixed"):
            child.rel = "pcomp"
        for child in [one for one in _dependents(word, "cc", "punct") if one.start < preposition.start]:
            child.attach(preposition, child.rel)
        for child in [one for one in _dependents(word, "conj") if _prepositions(one) or one.pos in ("IN", "TO")]:
            child.attach(preposition, child.rel)


def _head_name_by_last(word: Node) -> None:
    if parts := [part for part in _dependents(word, "flat") if part.start > word.start and part.pos != "CD"]:
        _replace(word, parts[-1], "compound")
        for child in [one for one in word.children if one.rel != "compound"]:
            child.attach(parts[-1], child.rel)


def _chain_conjuncts(word: Node) -> None:
    """Each conjunct depends on the one before it, and so does the word or comma between them."""
    for conjunct in _dependents(word, "conj"):
        conjunct.attach(word, "conj")
        for child in tuple(conjunct.children):
            if child.start < conjunct.start and (
                child.rel == "cc" or (child is conjunct.children[0] and child.text == ",")
            ):
                child.attach(word, child.rel)
        word = conjunct


def _relabel(word: Node) -> None:
    head = word.head
    if head is None:
        return
    if word.rel == "mark" and word.pos == "TO":
        word.rel = "aux"
    elif word.rel == "advmod" and word.lemma in ("not", "never"):
        word.rel = "neg"
    elif word.rel == "xcomp" and not word.pos.startswith("VB"):
        word.rel = "oprd" if _dependents(head, "obj") else "acomp" if word.pos.startswith("JJ") else "attr"
    elif word.rel == "expl" and word.lemma == "it":
        for clause in _dependents(head, "csubj"):
            clause.rel = "ccomp" if _dependents(clause, "nsubj") else "xcomp"
        word.rel = "nsubj"
