"""Make English text look like the prose that the parser was trained on: its words, their case, and their subjects."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from transfer_mt.languages.en.inflection import Inflector, word_lists

STRAIGHT: Final = str.maketrans("‘’ʼ´`“”", "'''''\"\"")
_FINITE: Final = {"VBZ", "VBD", "VBP", "MD"}
_MODIFIERS: Final = {"amod", "compound", "nmod"}
_PART: Final = re.compile(r'\d[\d.,]*(?=bn$)|(?:[^",;]|(?<=\d),(?=\d))+|.')
_TITLE_SHARE: Final = 0.7
_SHORT_TITLE: Final = 3
_LONGEST_ACRONYM: Final = 4
_LABEL_ENDS: Final = ("...", "…")


class Piece(NamedTuple):
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Labelled(NamedTuple):
    text: str
    """In its usual case."""
    tag: str
    label: str
    head: int


def recut(pieces: Iterable[Piece]) -> list[Piece]:
    """A hyphen parts words, as in "well-known", except in a name, a code, or after a prefix.

    One letter and a full stop at the very end are no abbreviation.
    """
    joined: list[Piece] = []
    for piece in (part for whole in pieces for part in _parts(whole)):
        if len(joined) > 1 and joined[-1].text == "-" and joined[-2].end + 1 == joined[-1].end == piece.start:
            first, second = joined[-2].text, piece.text
            is_code = (len(first) == 1 and first.isalpha()) or second[0].isdigit()
            if is_code or first.lower() in word_lists()["prefixes"] or second[0].isupper():
                joined[-2:] = [Piece(joined[-2].start, f"{first}-{second}")]
                continue
        joined.append(piece)
    if joined and len(last := joined[-1].text) == 2 and last[0].isalpha() and last[1] == ".":
        joined[-1:] = [Piece(joined[-1].start, last[0]), Piece(joined[-1].start + 1, ".")]
    return joined


def _parts(piece: Piece) -> list[Piece]:
    """Where the writer left out a space, the tokeniser has left punctuation inside a word."""
    if piece.text.isalpha():
        return [piece]
    return [Piece(piece.start + found.start(), found[0]) for found in _PART.finditer(piece.text)]


def is_shouted(words: Sequence[str]) -> bool:
    letters = [word for word in words if word[0].isalpha()]
    return all(map(str.isupper, letters)) and (
        sum(len(word) > 1 for word in letters) > 1 or any(len(word) > _LONGEST_ACRONYM for word in letters)
    )


def in_usual_case(words: Sequence[str], inflector: Inflector) -> list[str]:
    """Text in capitals, and a title with a capital on each word, would be taken for one long name."""
    closed = word_lists()["function words"]

    def is_common(word: str) -> bool:
        return word.lower() in closed or bool(inflector.lemmas(word.lower()))

    def usual(word: str) -> str:
        if word == "I" or not (word.istitle() or is_capitals):
            return word
        known = inflector.usual_case(word.lower())
        return known if is_common(word) or not known.islower() or word[0] == "'" else word.capitalize()

    is_capitals = is_shouted(words)
    content = [word for word in words if word.isalpha() and word.lower() not in closed]
    is_title = len(content) > 1 and words[-1] != "." and sum(map(str.istitle, content)) > _TITLE_SHARE * len(content)
    if is_title and len(content) <= _SHORT_TITLE:
        is_title = words[0].lower() in word_lists()["commands"] or all(usual(word).islower() for word in content)
    if not (is_capitals or is_title):
        return list(words)
    first, *rest = map(usual, words)
    return [first[0].upper() + first[1:], *rest]


def missing_opener(parsed: Sequence[Labelled], inflector: Inflector) -> str:
    """A word to put before a command or a description such as "Returns the size", if its verb was not seen as one."""
    words, tags = [word.text for word in parsed], [word.tag for word in parsed]
    lists, first = word_lists(), words[0].lower()
    if (tags[0] in ("VB", "VBZ", "VBP", "MD") and parsed[0].label not in _MODIFIERS) or not first.isalpha():
        return ""
    verb = next((lemma for lemma, pos in inflector.lemmas(first) if pos == "VERB"), None)
    if verb is None or (first != verb and (not first.endswith("s") or tags[0] == "VBD")):
        return ""
    has_object = len(words) > 1 and words[1].lower() in lists["object openers"]
    if (
        has_object
        or is_label(words)
        or (verb in lists["commands"] and _FINITE.isdisjoint(tags) and (first == verb or len(words) > 2))
    ):
        return "Please" if first == verb else "It"
    return ""


def is_label(words: Sequence[str]) -> bool:
    """A command and what it acts on, as on a button."""
    words = words[:-1] if len(words) > 1 and words[-1] in _LABEL_ENDS else words
    lists, first = word_lists(), words[0].lower()
    is_plain = all(
        word.isalpha() and word.lower() not in lists["function words"] | lists["auxiliaries"] for word in words
    )
    return is_plain and 1 < len(words) <= _SHORT_TITLE and first in lists["commands"]


def as_label(parsed: Sequence[Labelled]) -> list[Labelled]:
    """For when the parser will not see a label as one."""
    if parsed[-1].text in _LABEL_ENDS:
        return [*as_label(parsed[:-1]), parsed[-1]._replace(label="punct", head=0)]
    first, *between, last = parsed
    modifiers = [one._replace(label="amod" if one.tag == "JJ" else "compound", head=len(parsed) - 1) for one in between]
    noun = Labelled(last.text, "NNS" if last.tag in ("NNS", "VBZ") else "NN", "dobj", 0)
    return [Labelled(first.text, "VB", "ROOT", 0), *modifiers, noun]


def quotation_tag(text: str, piece: Piece) -> str:
    """Whether a quotation mark opens or closes shows best in the spaces around it."""
    before, after = text[piece.start - 1 : piece.start], text[piece.end : piece.end + 1]
    return "``" if after.strip() and (not before.strip() or before in "([{") else "''"
