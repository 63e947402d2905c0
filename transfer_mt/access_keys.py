"""Find the letter of a label that opens it from the keyboard: `&Open`, `De_lete`, `~Save`, `開く(&O)`."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from transfer_mt.analysis.placeholders import PROTECTED
from transfer_mt.languages import adapter

_LONGEST_LABEL = 120
_APPENDED = re.compile(r" ?[(（]([&_~])([A-Za-z0-9])[)）]")
_MARKED = re.compile(r"(?<![^\s(\[/>-])([^\W_]*)([&_~])([^\W_]+)(?![\w&~=(]|[.;]\w)")
_ENTITY = re.compile(r"&\w+;")


class AccessKey(NamedTuple):
    marker: str
    letter: str
    start: int
    end: int
    """What has to go for the label to read as plain words."""


def find_key(label: str, language: str) -> AccessKey | None:
    """The key of a label that has exactly one."""
    if len(label) > _LONGEST_LABEL or "\n" in label.strip():
        return None
    keys = [AccessKey(one[1], one[2], *one.span()) for one in _APPENDED.finditer(label)] or [
        AccessKey(one[2], one[3][0], *one.span(2)) for one in _MARKED.finditer(label) if _is_key(one, language)
    ]
    return keys[0] if len(keys) == 1 else None


def _is_key(found: re.Match[str], language: str) -> bool:
    """Tell a key from an identifier (file_name, _GNU), a name (AT&T), an entity, a folder and an estimate (~5)."""
    before, marker, after = found.groups()
    word, label, is_word = before + after, found.string, _words_of(language)
    if any(one.start() < found.start() < one.end() for one in PROTECTED.finditer(label)):
        return False
    if _ENTITY.match(label, found.start(2)) or not (after[0].isalpha() or (marker != "~" and not before)):
        return False
    if before and word.isupper():
        return marker != "_" and len(word) > 3 and label.strip(" .:…") == found[0]
    if marker == "&" or not word.islower():
        return not before or after.islower()
    if not before:
        return label.lstrip("_~ ")[:1].isupper() or is_word(word)
    is_compound = min(len(before), len(after)) > 2 and is_word(before) and is_word(after)
    return is_word(word) and not is_compound


@cache
def _words_of(language: str) -> Callable[[str], bool]:
    """Whether the language has a form, as far as its inflection knows."""
    inflector = (adapter(language, "inflection", "Inflector") or object)()
    return lambda text: hasattr(inflector, "lemmas") and bool(inflector.lemmas(text))
