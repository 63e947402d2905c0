"""The keys under which the translator will look a JMdict spelling up: Sudachi's normalised forms."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

import jaconv
from sudachipy import Dictionary, SplitMode

from builders.jamdict import Spelling, Word

_HIRAGANA = re.compile("[ぁ-ゖー]+")
_FUNCTION_TAGS = ("助詞", "助動詞", "補助記号")
# An expression made of these and function words alone is grammar: ことができる, かもしれない.
_GRAMMATICAL = {
    "事",
    "こと",
    "物",
    "もの",
    "訳",
    "筈",
    "よう",
    "様",
    "方",
    "為",
    "所",
    "積もり",
    "有る",
    "無い",
    "為る",
    "成る",
}
_GRAMMATICAL |= {"出来る", "居る", "行く", "良い", "言う", "知れる", "御座る", "来る", "そう", "つく", "よる"}
_TAG_POS = {
    "名詞": "NOUN",
    "接尾辞": "NOUN",
    "代名詞": "PRON",
    "形容詞": "ADJ",
    "形状詞": "ADJ",
    "動詞": "VERB",
    "連体詞": "DET",
}


class Piece(NamedTuple):
    surface: str
    lemma: str
    normal: str
    tag: str
    subtag: str
    name: str
    """The kind of proper noun: 姓, 名, 地名 or 一般."""
    reading: str
    is_conjugated: bool


class Key(NamedTuple):
    source: str
    ending: str = ""


class Cutter:
    def __init__(self) -> None:
        self._sudachi = Dictionary().create(SplitMode.C)

    def cut(self, text: str) -> list[Piece]:
        pieces = []
        for token in self._sudachi.tokenize(text):
            surface, lemma, tags = token.surface(), token.dictionary_form(), token.part_of_speech()
            if surface.strip():
                conjugated = tags[4] != "*" and surface != lemma
                name = "" if tags[1] != "固有名詞" else tags[3] if tags[2] == "人名" else tags[2]
                normal, reading = token.normalized_form(), token.reading_form()
                pieces.append(Piece(surface, lemma, normal, tags[0], tags[1], name, reading, conjugated))
        return pieces


def is_indexed(word: Word, spelling: Spelling) -> bool:
    """Whether a text is likely to spell the word so. Every kanji spelling is."""
    if is_proper_spelling(word, spelling):
        return True
    return spelling.is_common and len(spelling.text) > 1


def is_proper_spelling(word: Word, spelling: Spelling) -> bool:
    """False for the kana that only give the reading of a word that is written in kanji."""
    if not spelling.is_kana or not word.kanji or any(sense.usually_kana for sense in word.senses):
        return True
    return not _HIRAGANA.search(spelling.text.replace("ー", ""))


def keys(word: Word, spelling: Spelling, pieces: list[Piece], headwords: set[str]) -> list[Key]:
    """The keys of one spelling, the main one first. `headwords` are the spellings of all entries."""
    written = Key(unicodedata.normalize("NFKC", spelling.text))
    if len(pieces) == 1:
        normal = pieces[0].normal
        is_own = any(normal == other.text for other in word.spellings) or normal not in headwords
        return [Key(normal)] if is_own and not pieces[0].is_conjugated else [written]
    last = pieces[-1]
    cut = Key(" ".join(piece.normal for piece in pieces), last.surface if last.is_conjugated else "")
    if any(name.startswith("expressions") for name in word.senses[0].classes):
        is_slurred = last.subtag == "終助詞" and pieces[-2].is_conjugated and pieces[-2].tag == "形容詞"
        return [cut] if is_proper_spelling(word, spelling) and not is_slurred else []
    if _is_miscut(word, spelling, pieces):
        return [written]
    if last.normal == "為る" and len(pieces) == 2 and pieces[0].tag in ("名詞", "副詞"):
        return [cut, Key(pieces[0].normal)]
    # Sudachi cuts by context, so a short word may come whole in a sentence; a long compound never does.
    is_compound = all(len(piece.surface) > 1 and piece.tag == "名詞" for piece in pieces) or len(spelling.text) > 5
    return [cut] if is_compound and not word.is_common else [cut, written]


def is_grammar(pieces: list[Piece]) -> bool:
    if pieces[0].tag in _FUNCTION_TAGS[:2]:
        return True
    has_function_word = any(piece.tag in _FUNCTION_TAGS for piece in pieces)
    return has_function_word and all(piece.tag in _FUNCTION_TAGS or piece.normal in _GRAMMATICAL for piece in pieces)


def phrase_pos(pieces: list[Piece]) -> str:
    """The part of speech that the end of an expression suggests."""
    last = pieces[-1]
    if last.tag == "助動詞" and last.normal == "ない":
        return "ADJ"
    if last.surface in ("の", "な"):
        return "ADJ"
    if last.tag in ("助詞", "副詞") or last.surface in ("に", "で", "ず", "たら", "なら", "なく"):
        return "ADV"
    return _TAG_POS.get(last.tag, "INTJ")


def is_read_as(pieces: list[Piece], readings: Iterable[str]) -> bool:
    return "".join(piece.reading for piece in pieces) in map(jaconv.hira2kata, readings)


def _is_miscut(word: Word, spelling: Spelling, pieces: list[Piece]) -> bool:
    """Whether Sudachi, not knowing a word in kana, has found others in it: はしか as は and しか."""
    if not is_proper_spelling(word, spelling):
        return True
    # A key does not show how the inner words are conjugated, so 面白くね would claim 面白いね.
    if pieces[-1].subtag == "終助詞" and any(piece.is_conjugated for piece in pieces):
        return True
    if not _HIRAGANA.fullmatch(spelling.text):
        return False
    if any(name.startswith(("conjunction", "adverb", "interjection", "pronoun")) for name in word.senses[0].classes):
        return not word.is_common and (len(spelling.text) < 4 or is_grammar(pieces))
    is_noun = word.senses[0].classes[0].startswith("noun")
    has_function_word = any(piece.tag in _FUNCTION_TAGS for piece in pieces)
    return is_grammar(pieces) or (not word.is_common and has_function_word and (is_noun or len(spelling.text) < 5))
