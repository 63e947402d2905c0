"""The finished translations of a gettext catalogue."""

from collections.abc import Iterator
from pathlib import Path

import polib

from transfer_mt.access_keys import find_key
from transfer_mt.errors import TransferError
from transfer_mt.files import read_text
from transfer_mt.memory.unit import Languages, Unit, is_language
from transfer_mt.paths import shown
from transfer_mt.structures import Origin


def read(path: Path, languages: Languages) -> Iterator[Unit]:
    name = shown(path)
    try:
        catalogue = polib.pofile(read_text(path, languages.encodings, may_declare=True) + "\n")
    except OSError as error:
        raise TransferError(f"{name}: not a PO file: {error}") from error
    language = catalogue.metadata.get("Language", "").partition("@")[0] or languages.target
    is_reversed = is_language(language, languages.source)
    if not is_reversed and not is_language(language, languages.target):
        raise TransferError(f"{name}: its translations are in {language}, not {languages.target}")
    codes = (languages.target, languages.source) if is_reversed else (languages.source, languages.target)
    for entry in catalogue.translated_entries():
        origin = Origin(name, entry.linenum)
        for message, translation in _messages(entry):
            for first, second in _paragraphs(*_without_keys(message, translation, codes)):
                yield Unit(second, first, origin) if is_reversed else Unit(first, second, origin)


def _messages(entry: polib.POEntry) -> list[tuple[str, str]]:
    if not entry.msgid_plural:
        return [(entry.msgid, entry.msgstr)]
    forms = entry.msgstr_plural
    return [(entry.msgid, forms[min(forms)]), (entry.msgid_plural, forms[max(forms)])]


def _without_keys(message: str, translation: str, codes: tuple[str, str]) -> tuple[str, str]:
    """A label is looked up without its access key, and is given one again afterwards."""
    if (key := find_key(message, codes[0])) is None:
        return message, translation
    other = find_key(translation, codes[1])
    plain = translation[: other.start] + translation[other.end :] if other else translation.replace(key.marker, "", 1)
    return message[: key.start] + message[key.end :], plain


def _paragraphs(message: str, translation: str) -> list[tuple[str, str]]:
    """Text is looked up a line at a time. Lines need not pair up, as wrapping moves words; paragraphs do."""
    sources, targets = message.strip().split("\n\n"), translation.strip().split("\n\n")
    return list(zip(sources, targets, strict=True)) if len(sources) == len(targets) else [(message, translation)]
