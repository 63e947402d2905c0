"""Build the Spanish words: each one's gender or pattern, and the forms that the regular rules would get wrong."""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log
from pathlib import Path

from builders.corpora import read_rows, splits
from builders.spanish_wordnet import spanish_synsets
from builders.wordnet import Synset, WordNet
from transfer_mt.languages.es import declension
from transfer_mt.languages.es.conjugation import INFINITIVE, LEXICON, PERSONS, REGULAR, paradigm, patterns
from transfer_mt.languages.es.inflection import word_lists
from transfer_mt.table import write_table

POS = {"n": "NOUN", "v": "VERB", "adj": "ADJ", "adv": "ADV"}
TENSES = {"IP": "present", "II": "imperfect", "IS": "preterite", "IF": "future", "IC": "conditional"}
TENSES |= {"SP": "subjunctive", "SI": "past-subjunctive", "M0": "imperative", "G0": "gerund", "P0": "participle"}
_SHORT = {"buen": "bueno", "mal": "malo", "gran": "grande", "primer": "primero", "tercer": "tercero"}
_GENDERS = {"m": "male", "f": "female"}

Forms = dict[str, dict[str, set[str]]]
"""For each lemma and cell, the forms that are right."""


def frequencies(data: Path) -> dict[tuple[str, str], int]:
    rows = read_rows(data / "dictionaries" / "lemma_frequency.es.tsv.xz")
    return {(lemma, POS[pos]): int(count) for lemma, pos, count in rows if pos in POS}


def verb_forms(data: Path) -> Forms:
    """A cell is a tense and a person, such as "present 1s"."""
    forms: Forms = defaultdict(lambda: defaultdict(set))
    for lemma, tag, form in read_rows(data / "dictionaries" / "verb_forms.es.tsv.xz"):
        tense, person = TENSES.get(tag[2:4]), tag[4:6].lower()
        if tense and (person in PERSONS or tense == "gerund" or tag[5:] == "SM"):
            forms[lemma][f"{tense} {person if person in PERSONS else '3s'}"].add(form)
    return forms


def nominal_forms(data: Path, pos: str) -> Forms:
    """A cell is ms, fs, mp or fp."""
    forms: Forms = defaultdict(lambda: defaultdict(set))
    for lemma, tag, form in read_rows(data / "dictionaries" / "nominal_forms.es.tsv.xz"):
        if tag.startswith(("NC",) if pos == "NOUN" else ("AQ0", "AO0")):
            gender, number = (tag[2], tag[3]) if pos == "NOUN" else (tag[3], tag[4])
            for cell in (g + n for g in gender.lower().replace("c", "mf") for n in number.lower().replace("n", "sp")):
                forms[lemma][cell].add(form)
    return forms


def _verb_facts(verb: str, cells: dict[str, set[str]]) -> dict[str, str]:
    def fit(pattern: str) -> int:
        forms = paradigm(verb, pattern)
        made = {
            f"{tense} {person}": form
            for tense, some in forms.items()
            for person, form in zip(
                PERSONS if len(some) == 6 else ("3s",) if len(some) == 1 else ("2s", "2p"), some, strict=True
            )
        }
        return sum(made.get(cell) in right for cell, right in cells.items())

    # Where the oracle allows both a regular form and another, the other is the usual one.
    best = max(
        reversed(patterns(verb)), key=lambda one: (fit(one), paradigm(verb, one) != paradigm(verb), one == REGULAR)
    )
    return {} if best == REGULAR else {"pattern": best}


def _nominal_facts(
    word: str, pos: str, cells: dict[str, set[str]], listed: Counter[str], is_person: bool
) -> dict[str, str]:
    facts, genders = {}, {gender for gender in "mf" if word in cells.get(gender + "s", ())} or set(listed) & set("mf")
    own = max(
        sorted(genders),
        key=lambda gender: (listed[gender] + listed["seen " + gender], gender == "m"),
        default=declension.gender(word)[0],
    )
    others = sorted(cells.get("fs", ()), key=lambda form: (-len(form), form))
    if pos == "ADJ" and others and declension.feminine(word) not in others:
        facts["feminine"] = others[0]
    if pos == "NOUN" and is_person and others and "m" in genders and (listed["m"] or listed["m/f"] or not listed["f"]):
        facts["feminine"] = others[0]
    if pos == "NOUN" and _GENDERS[own] != declension.gender(word):
        facts["gender"] = _GENDERS[own]
    if (plurals := cells.get(("m" if pos == "ADJ" else own) + "p")) and declension.plural(word) not in plurals:
        facts["plural"] = min(plurals)
    return facts


def _articles(data: Path) -> Iterator[tuple[str, str]]:
    """Each word after a determiner that shows its gender. El before an a shows none: el agua."""
    for split in splits(data, "en-es").values():
        for _, sentence in split.learn:
            for determiner, word in re.findall(r"\b(la|una|esta|del|este|el) (\w+)", sentence):
                if determiner[-1] == "a" or word[0] not in "aáh":
                    yield word, "seen " + ("f" if determiner[-1] == "a" else "m")


def rows(data: Path, people: set[str]) -> Iterator[list[str]]:
    """Only the words that are common, or that a dictionary gives as translations."""
    counts, listed = frequencies(data), defaultdict[str, Counter[str]](Counter)
    wanted = {word for word, _ in counts}
    for _, _, phrase, gender, *_ in read_rows(data / "dictionaries" / "wiktionary.en-es.tsv.xz"):
        listed[phrase][gender] += 1
        wanted.update(phrase.split())
    wanted.update(word for row in read_rows(data / "dictionaries" / "wikdict.en-es.tsv.xz") for word in row[2].split())
    wanted.update(row[0] for row in read_rows(data / "dictionaries" / "wiktionary.es-en.tsv.xz"))
    for word, gender in _articles(data):
        listed[word][gender] += word in wanted
    wanted |= {word.removesuffix("se") for word in wanted}

    def row(word: str, pos: str, facts: dict[str, str]) -> list[str]:
        return [word, pos, str(round(log(counts.get((word, pos), 1)))), " ".join(map("=".join, facts.items()))]

    for verb, cells in verb_forms(data).items():
        if INFINITIVE.fullmatch(verb) and ((facts := _verb_facts(verb, cells)) or verb in wanted):
            yield row(verb, "VERB", facts)
    for pos in ("NOUN", "ADJ"):
        forms = nominal_forms(data, pos)
        unlisted = [word for word, genders in listed.items() if pos == "NOUN" and (genders["m"] or genders["f"])]
        for word in {*forms, *unlisted, *(word for word, kind in counts if kind == pos)} & wanted:
            is_plural = word not in forms and word.endswith("s") and (word[:-1] in forms or word[:-2] in forms)
            if word.isalpha() and word.islower() and not is_plural:
                yield row(word, pos, _nominal_facts(word, pos, forms.get(word, {}), listed[word], word in people))
        # A feminine that is filed under its masculine is a word of its own too: profesora.
        for word in (
            {one for cells in forms.values() for one in cells.get("fs", ())} - {*forms, *unlisted}
            if pos == "NOUN"
            else ()
        ):
            if word in wanted and (word, pos) not in counts:
                yield row(word, pos, {} if declension.gender(word) == "female" else {"gender": "female"})
    yield from (row(word, pos, {}) for word, pos in counts if pos == "ADV")
    yield from (
        row(word, "ADJ", {})
        for word in word_lists()["quantifiers"]
        if (word, "ADJ") not in counts and word not in forms
    )
    yield from (row(short, "SHORT", {"full": full}) for short, full in _SHORT.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    arguments = parser.parse_args()
    wordnet = WordNet(arguments.nltk_data)
    synsets = spanish_synsets(arguments.nltk_data, wordnet)
    people = {word for word, some in synsets.items() if _is_mostly_person(some)}
    write_table(LEXICON / "words.table", rows(arguments.data, people))


def _is_mostly_person(synsets: dict[Synset, float]) -> bool:
    """Only a word for a person has a feminine: puerta is not that of puerto."""
    nouns = {one: votes * (1 + sum(one.counts.values())) ** 0.5 for one, votes in synsets.items() if one.pos == "NOUN"}
    return 2 * sum(weight for one, weight in nouns.items() if one.lexicographer_file == "noun.person") > sum(
        nouns.values()
    )


if __name__ == "__main__":
    main()
