"""Which of a user's entries could bear on some text, told without translating it."""

import hashlib
import re
from collections.abc import Iterable, Iterator

from transfer_mt.analysis.analyser import Parse
from transfer_mt.lexicon.user import LATIN, UserDictionary, spelling_key
from transfer_mt.structures import Node

_PIECE = re.compile(f"[{LATIN}]+|\\S")
_ANCHOR = 3


def words_met(lines: Iterable[str], parses: Iterable[Parse], trees: Iterable[Node]) -> str:
    """Every form of every word, as the parser gave it and as the rules left it."""
    return " ".join(sorted({spelling_key(form).lower() for form in (*lines, *_forms(parses, trees))}))


def _forms(parses: Iterable[Parse], trees: Iterable[Node]) -> Iterator[str]:
    for segment, tokens in parses:
        for inner in segment.walk():
            yield inner.text
            for token in (one for whole in tokens[inner.text] for one in (whole, *whole.parts)):
                yield from (token.lemma, dict(token.features).get("spelling", ""))
    for node in (node for tree in trees for node in tree.walk()):
        yield from (node.text, node.lemma, node.features.get("spelling", ""), node.features.get("refers", ""))


class TermProbes:
    """A term can match only where all its pieces are met. Inflection may change the last letter of each word."""

    def __init__(self, terms: UserDictionary) -> None:
        self._terms = terms
        self._anchored: dict[str, list[tuple[list[str], str]]] = {}
        for spelling, key in terms.spellings():
            pieces = _PIECE.findall(spelling.lower())
            if len(pieces) > 1 and len(pieces[-1]) == 1:
                pieces.pop()
            pieces = [piece[:-1] or piece for piece in pieces]
            self._anchored.setdefault(max(pieces, key=len, default="")[:_ANCHOR], []).append((pieces, key))

    def signature(self, words: str) -> str:
        """Of the entries that could match among `words`, in their order of precedence, wherever they are written."""
        anchors = {words[at : at + size] for size in range(_ANCHOR + 1) for at in range(len(words))}
        keys = {
            key
            for anchor in anchors.intersection(self._anchored)
            for pieces, key in self._anchored[anchor]
            if all(piece in words for piece in pieces)
        }
        entries = [[(*term[:2], *term[3:]) for term in self._terms.entries(key)] for key in sorted(keys)]
        return hashlib.sha256(ascii(entries).encode()).hexdigest()[:24]
