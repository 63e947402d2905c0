"""How the memory compares text. It needs no parser, so that a large memory loads quickly."""

import re
import unicodedata

_IDEOGRAPHS = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_SYLLABLES, _LOAN_SYLLABLES = "\u3041-\u309f", "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
_UNSPACED = _IDEOGRAPHS + _SYLLABLES + _LOAN_SYLLABLES
_LETTER = f"[^\\W{_UNSPACED}]"
_WORD = rf"\d+(?:[.,]\d+)+|{_LETTER}+"

TOKEN = re.compile(rf"{_WORD}|[{_IDEOGRAPHS}]+|[{_LOAN_SYLLABLES}]+|\S")
"""What is replaced whole or not at all. Where no spaces part words, a run of one script stands in for a word."""
_ATOM = re.compile(rf"{_WORD}|\S")
_TERM = re.compile(rf"({_LETTER}+)|(?=([{_UNSPACED}]{{2}}))")
# A space counts between two words, and before a digit: "a part" is not "apart", nor "1. 5" "1.5".
_IDLE_SPACE = re.compile(rf" (?<!{_LETTER} )(?!(?<=[-.,:] )\d)| (?!{_LETTER})")


def exact_key(text: str) -> str:
    """What two texts share if they are the same but for white space."""
    return _IDLE_SPACE.sub("", " ".join(unicodedata.normalize("NFC", text).split()))


def atoms(text: str) -> list[str]:
    """What similarity counts: words, punctuation marks, and the characters of scripts without spaces."""
    return _ATOM.findall(text.lower())


def terms(text: str) -> set[str]:
    """What the index finds a text by: its words, and pairs of characters in scripts without spaces."""
    return {word or pair for word, pair in _TERM.findall(text.lower())}
