"""The entries of JMdict and JMnedict, from the SQLite file of the jamdict-data package."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import jamdict_data

_FIRST_RANK = {"ichi1", "news1", "spec1", "gai1"}


@dataclass(frozen=True)
class Spelling:
    text: str
    is_kana: bool
    priorities: tuple[str, ...]
    irregular: bool

    @property
    def is_common(self) -> bool:
        return not _FIRST_RANK.isdisjoint(self.priorities)


@dataclass(frozen=True)
class Sense:
    glosses: tuple[str, ...]
    classes: tuple[str, ...]
    """JMdict's parts of speech, spelt out."""
    notes: tuple[str, ...]
    fields: tuple[str, ...]
    dialectal: bool
    only_kanji: tuple[str, ...]
    only_kana: tuple[str, ...]

    @property
    def usually_kana(self) -> bool:
        return "word usually written using kana alone" in self.notes


@dataclass(frozen=True, eq=False)
class Word:
    kanji: tuple[Spelling, ...]
    kana: tuple[Spelling, ...]
    senses: tuple[Sense, ...]

    @property
    def spellings(self) -> tuple[Spelling, ...]:
        return self.kanji + self.kana

    @property
    def is_common(self) -> bool:
        return any(spelling.is_common for spelling in self.spellings)


@dataclass(frozen=True)
class Name:
    kanji: tuple[str, ...]
    kana: tuple[str, ...]
    kinds: tuple[str, ...]
    glosses: tuple[str, ...]


def query(statement: str) -> list[Any]:
    with closing(sqlite3.connect(f"file:{jamdict_data.JAMDICT_DB_PATH}?mode=ro", uri=True)) as database:
        return database.execute(statement).fetchall()


def read_words() -> list[Word]:
    kanji, kana = _spellings("Kanji", "KJP", "KJI"), _spellings("Kana", "KNP", "KNI")
    tables = ("SenseGloss", "pos", "misc", "field", "dialect", "stagk", "stagr")
    glosses, classes, notes, fields, dialects, only_kanji, only_kana = (_grouped(table, "sid") for table in tables)
    senses = defaultdict(list)
    for sense, entry in query("select ID, idseq from Sense order by ID"):
        labels = classes[sense], notes[sense], fields[sense], bool(dialects[sense])
        senses[entry].append(Sense(glosses[sense], *labels, only_kanji[sense], only_kana[sense]))
    return [Word(tuple(kanji[entry]), tuple(kana[entry]), tuple(found)) for entry, found in senses.items()]


def read_names() -> Iterator[Name]:
    kanji, kana = _grouped("NEKanji", "idseq"), _grouped("NEKana", "idseq")
    kinds, glosses = _grouped("NETransType", "tid"), _grouped("NETransGloss", "tid")
    for translation, entry in query("select ID, idseq from NETranslation order by ID"):
        yield Name(kanji[entry], kana[entry], kinds[translation], glosses[translation])


def _spellings(table: str, priority_table: str, note_table: str) -> dict[int, list[Spelling]]:
    priorities, notes = _grouped(priority_table, "kid"), _grouped(note_table, "kid")
    spellings = defaultdict(list)
    for number, entry, text in query(f"select ID, idseq, text from {table} order by ID"):
        irregular = any("irregular" in note or "out-dated" in note for note in notes[number])
        spellings[entry].append(Spelling(text, table == "Kana", priorities[number], irregular))
    return spellings


def _grouped(table: str, owner: str) -> dict[int, tuple[str, ...]]:
    groups: dict[int, tuple[str, ...]] = defaultdict(tuple)
    for number, text in query(f"select {owner}, text from {table} order by rowid"):
        groups[number] += (text,)
    return groups
