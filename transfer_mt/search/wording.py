"""The words of a finished fragment, each with what chose it."""

from transfer_mt.analysis.sentence import SPAN
from transfer_mt.generation.spelling import Word
from transfer_mt.rule_language.statements import Tier
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import Piece
from transfer_mt.selection.selector import UNCHANGED


def words_of(pieces: list[Piece], judge: Judge) -> list[Word]:
    words: list[Word] = []
    for piece in pieces:
        option, wording = piece.option, piece.wording
        if option is not None:
            is_fixed = option.tier == Tier.USER_ENTRY or UNCHANGED in option.origins
            for text in wording.words:
                words.append(Word(text, option.covers or (piece.node,), option.origins, option.score, is_fixed))
        elif wording.words:
            score = judge.score(piece.node, wording.decisions)
            for text, origin in zip(wording.words, wording.origins, strict=True):
                words.append(Word(text, (piece.node,), (origin,), score, False, True))
    return words


def in_capitals(word: Word) -> Word:
    return word if any(SPAN in one.features for one in word.sources) else word._replace(text=word.text.upper())
