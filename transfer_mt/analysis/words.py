"""Make the parser's words agree with the dictionaries', which may cut the text differently."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from transfer_mt.analysis.sentence import SPAN, Sentence
from transfer_mt.analysis.terms import matches_from
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.lexicon.user import UserDictionary
from transfer_mt.structures import Node, Token

_FOREIGN_WORDS: Final = re.compile(r"[\w.'’-]+(?: [\w.'’-]+)+")
_LONGEST_COMPOUND: Final = 5


def node_of(token: Token, start: int, end: int) -> Node:
    features = {}
    for name, value in token.features:
        features[name] = value
    return Node(token.text, token.lemma, token.pos, token.rel, start, end, features, token.reading, token.parts)


def split_compounds(sentence: Sentence, lexicon: Lexicon, terms: UserDictionary) -> None:
    """Take apart the compounds that no dictionary has, and those that hold a user's term."""
    for word in tuple(sentence.words):
        if not word.parts:
            continue
        pieces, start = [], word.start
        for part in word.parts:
            end = word.end if part is word.parts[-1] else min(start + len(part.text), word.end)
            pieces.append(node_of(part, start, end))
            start = end
        if terms and next(matches_from(word, terms), None):
            continue
        is_name = word.pos == "PROPN" and not any(entry.pos == "NOUN" for entry in lexicon.word_entries(pieces[-1]))
        if _hold_term(pieces, terms) or not (is_name or lexicon.word_entries(word)):
            sentence.split(word, pieces)


def split_copied(sentence: Sentence, terms: UserDictionary) -> None:
    """Take apart a run of foreign words that would be copied whole, if a user's term is among them."""
    for word in tuple(sentence.words):
        if word.features.get(SPAN) == "protected" and _FOREIGN_WORDS.fullmatch(word.text):
            pieces = [
                Node(
                    one[0],
                    one[0],
                    word.pos,
                    word.rel,
                    word.start + one.start(),
                    word.start + one.end(),
                    {**word.features},
                )
                for one in re.finditer(r"\S+", word.text)
            ]
            if _hold_term(pieces, terms):
                sentence.split(word, pieces)


def _hold_term(pieces: Sequence[Node], terms: UserDictionary) -> bool:
    for piece, following in pairwise(pieces):
        piece.next, following.previous = following, piece
    return bool(terms) and any(next(matches_from(piece, terms), None) for piece in pieces)


def bracket_compounds(sentence: Sentence, lexicon: Lexicon) -> None:
    """The parser hangs each noun of a stack on the last one: regroup those that the lexicon has as a phrase."""
    words, index = sentence.words, 0
    while index < len(words):
        stack = [words[index]]
        while len(stack) < _LONGEST_COMPOUND and stack[-1].next in _siblings_in_compound(stack[-1]):
            stack.append(words[index + len(stack)])
        while len(stack) > 1 and not lexicon.entries(" ".join(word.lemma for word in stack)):
            stack.pop()
        for word in stack[:-1]:
            word.attach(stack[-1], "compound")
        index += len(stack)


def _siblings_in_compound(word: Node) -> list[Node]:
    if word.head is None or word.rel != "compound" or word.folds:
        return []
    return [other for other in word.head.children if other.rel == "compound"]
