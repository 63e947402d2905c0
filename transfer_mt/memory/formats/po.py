"""The finished translations of a gettext catalogue."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import polib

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
    for entry in catalogue.translated_entries():
        origin = Origin(name, entry.linenum)
        for message, translation in _messages(entry):
            for first, second in _lines(message, translation):
                yield Unit(second, first, origin) if is_reversed else Unit(first, second, origin)


def _messages(entry: polib.POEntry) -> list[tuple[str, str]]:
    if not entry.msgid_plural:
        return [(entry.msgid, entry.msgstr)]
    forms = entry.msgstr_plural
    return [(entry.msgid, forms[min(forms)]), (entry.msgid_plural, forms[max(forms)])]


def _lines(message: str, translation: str) -> list[tuple[str, str]]:
    """Text is looked up a line at a time. Lines need not pair up, as wrapping moves words; paragraphs do."""
    sources, targets = message.strip().split("\n\n"), translation.strip().split("\n\n")
    return list(zip(sources, targets, strict=True)) if len(sources) == len(targets) else [(message, translation)]
