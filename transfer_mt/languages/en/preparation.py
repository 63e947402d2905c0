"""Make English text look like the prose that the parser was trained on: its words, their case, and their subjects."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from transfer_mt.languages.en.inflection import Inflector, word_lists

STRAIGHT: Final = str.maketrans("‘’ʼ´`“”", "'''''\"\"")
_FINITE: Final = {"VBZ", "VBD", "VBP", "MD"}
_MODIFIERS: Final = {"amod", "compound", "nmod"}
_PART: Final = re.compile(r'\d[\d.,]*(?=bn$)|(?:[^",;]|(?<=\d),(?=\d))+|.')
_TITLE_SHARE: Final = 0.7
_SHORT_TITLE: Final = 3
_LONGEST_ACRONYM: Final = 4
_LABEL_ENDS: Final = ("...", "…")


class Piece:
    def __init__(self, start: int, text: str) -> None:
        self.start, self.text, self.end = start, text, start + len(text)


class Labelled:
    def __init__(self, text: str, tag: str, label: str, head: int) -> None:
        """`text` is in its usual case."""
        self.text, self.tag, self.label, self.head = text, tag, label, head

    def under(self, head: int, label: str) -> Labelled:
        return Labelled(self.text, self.tag, label, head)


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


def in_usual_case(words: list[str], inflector: Inflector) -> list[str]:
    """Text in capitals, and a title with a capital on each word, would be taken for one long name."""
    is_capitals = is_shouted(words)
    if not (is_capitals or _is_title(words, inflector)):
        return words
    first, *rest = [_usual(word, is_capitals, inflector) for word in words]
    return [first[0].upper() + first[1:], *rest]


def _is_title(words: list[str], inflector: Inflector) -> bool:
    if not words or words[-1] == ".":
        return False
    lists = word_lists()
    content = [word for word in words if word.isalpha() and word.lower() not in lists["function words"]]
    if len(content) < 2 or sum(word.istitle() for word in content) <= _TITLE_SHARE * len(content):
        return False
    is_plain = len(content) > _SHORT_TITLE or words[0].lower() in lists["commands"]
    return is_plain or all(_usual(word, False, inflector).islower() for word in content)


def _usual(word: str, is_capitals: bool, inflector: Inflector) -> str:
    if word == "I" or not (word.istitle() or is_capitals):
        return word
    known = inflector.usual_case(word.lower())
    is_common = word.lower() in word_lists()["function words"] or bool(inflector.lemmas(word.lower()))
    return known if is_common or not known.islower() or word[0] == "'" else word.capitalize()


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
        return [*as_label(parsed[:-1]), parsed[-1].under(0, "punct")]
    first, *between, last = parsed
    modifiers = [one.under(len(parsed) - 1, "amod" if one.tag == "JJ" else "compound") for one in between]
    noun = Labelled(last.text, "NNS" if last.tag in ("NNS", "VBZ") else "NN", "dobj", 0)
    return [Labelled(first.text, "VB", "ROOT", 0), *modifiers, noun]


def quotation_tag(text: str, piece: Piece) -> str:
    """Whether a quotation mark opens or closes shows best in the spaces around it."""
    before, after = text[piece.start - 1 : piece.start], text[piece.end : piece.end + 1]
    return "``" if after.strip() and (not before.strip() or before in "([{") else "''"
