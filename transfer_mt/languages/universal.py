"""Tokens for any language that is annotated as Universal Dependencies are, by spaCy or in CoNLL-U."""

import re
from collections.abc import Collection, Iterable, Sequence

from transfer_mt.structures import Token

TAG, LABEL = "tag", "label"
_PREFIX = "ud-"
_FUNCTION_RELATIONS = {"aux", "case", "cc", "cop", "mark"}


def annotated(word: Token, tag: str, morphology: Iterable[tuple[str, str]]) -> Token:
    """Give a word its own tag and relation as `tag` and `label`, and `Number[psor]=Plur` as `ud-number-psor=Plur`."""
    features = [(TAG, tag), (LABEL, word.rel.lower())]
    features += [(_PREFIX + "-".join(re.findall(r"\w+", name.lower())), value) for name, value in morphology]
    return word._replace(
        lemma=word.lemma or word.text,
        pos=word.pos or "X",
        rel=word.rel.lower().partition(":")[0],
        features=tuple(feature for feature in features if feature[1]),
    )


def with_relations(words: Iterable[Token], known: Collection[str] | None) -> list[Token]:
    """A relation that the rules do not declare becomes `dep`. It is still there as the `label`."""
    return [word if known is None or word.rel in known else word._replace(rel="dep") for word in words]


def recut(words: Sequence[Token], spans: Sequence[tuple[int, int]]) -> list[Token]:
    """The tree of `words` over other cuts of the same text, which are in order and may leave some of it out.

    Each span gets a copy of the highest word that it overlaps, with a new head. One that has no head among the spans
    becomes the root, or failing that, depends on it.
    """
    depths = _depths(words)
    covered = [
        [at for at, word in enumerate(words) if word.start < end and start < word.start + len(word.text)]
        for start, end in spans
    ]
    tops = [min(reversed(some), key=depths.__getitem__) for some in covered]
    # A word that is cut in pieces is headed by the last, or if it is a function word, by the first.
    owners: dict[int, int] = {}
    for span, top in enumerate(tops):
        if top not in owners or words[top].rel not in _FUNCTION_RELATIONS:
            owners[top] = span
    owners = {at: span for span, some in enumerate(covered) for at in some} | owners
    order = sorted(range(len(spans)), key=lambda span: (depths[tops[span]], words[tops[span]].rel == "punct"))
    tokens = [words[top] for top in tops]
    root = owners[tops[min(order, key=lambda span: tokens[span].rel == "punct")]] if order else 0
    for span, word in enumerate(tokens):
        above = tops[span]
        while owners.get(above, span) == span and words[above].head != above:
            above = words[above].head
        if span == root:
            tokens[span] = _related(word, span, "root")
        elif owners[tops[span]] != span:
            tokens[span] = _related(word, owners[above], "fixed" if word.rel in _FUNCTION_RELATIONS else "compound")
        elif (head := owners.get(above, span)) == span:
            tokens[span] = _related(word, root, "dep" if word.rel == "root" else "")
        else:
            tokens[span] = word._replace(head=head)
    return tokens


def _related(word: Token, head: int, rel: str) -> Token:
    features = tuple((name, rel or value) if name == LABEL else (name, value) for name, value in word.features)
    return word._replace(head=head, rel=rel or word.rel, features=features)


def _depths(words: Sequence[Token]) -> list[int]:
    depths: dict[int, int] = {at: 0 for at, word in enumerate(words) if word.head == at}
    for at in range(len(words)):
        path = [at]
        while path[-1] not in depths:
            path.append(words[path[-1]].head)
        depths.update((below, depths[path[-1]] + steps) for steps, below in enumerate(path[::-1]))
    return [depths[at] for at in range(len(words))]
