"""A sense inventory of the user's own, from a YAML dictionary of words and their senses."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from transfer_mt.analysis.analyser import Parser
from transfer_mt.errors import TransferError, suggestion
from transfer_mt.files import read_text
from transfer_mt.lexicon.dictionary_files.vocabulary import meanings
from transfer_mt.paths import shown
from transfer_mt.senses.corpus import LONGEST_SENTENCE
from transfer_mt.senses.inventory import Description
from transfer_mt.senses.text import CONTENT, Word

_SINGLE = ("name", "pos", "definition")
_FIELDS = (*_SINGLE, "examples", "synonyms", "categories", "hypernyms")


@dataclass
class _Sense:
    lemma: str
    name: str
    pos: str
    fields: dict[str, list[str]] = field(default_factory=dict)


class UserInventory:
    """Senses are in the order of the file, and that order is their prior. Two words may share a sense by its name."""

    def __init__(self, path: Path, parser: Parser, encodings: Sequence[str] = ()) -> None:
        self._parser = parser
        self._words: dict[str, list[_Sense]] = {}
        self._fields: dict[str, dict[str, list[str]]] = {}
        self._below: dict[str, list[str]] = {}
        self._described: dict[str, Description] = {}
        for sense in _read(path, encodings):
            for spelling in {sense.lemma, parser.standard_form(sense.lemma).lower()}:
                self._words.setdefault(spelling, []).append(sense)
            for name, values in sense.fields.items():
                self._fields.setdefault(sense.name, {}).setdefault(name, []).extend(values)
            for above in sense.fields.get("hypernyms", ()):
                self._below.setdefault(above, []).append(sense.name)

    def senses(self, lemma: str, pos: str) -> Mapping[str, float]:
        fitting = ("", pos, "NOUN" if pos == "PROPN" else "") if pos in CONTENT else ()
        names = dict.fromkeys(sense.name for sense in self._words.get(lemma.lower(), ()) if sense.pos in fitting)
        total = sum(1 / rank for rank in range(1, len(names) + 1))
        return {name: 1 / rank / total for rank, name in enumerate(names, 1)}

    def key(self, word: Word, sense: str) -> str:
        return sense

    def describe(self, sense: str) -> Description:
        if sense not in self._described:
            fields = self._fields.get(sense, {})
            lists = tuple(fields.get("synonyms", ())), tuple(fields.get("categories", ()))
            bags = (" ".join(self._lemmas(fields.get(name, ()))) for name in ("definition", "examples"))
            self._described[sense] = Description(*lists, next(bags), next(bags))
        return self._described[sense]

    def definition(self, sense: str) -> str:
        return "; ".join(dict.fromkeys(self._fields.get(sense, {}).get("definition", ())))

    def hypernyms(self, sense: str) -> Sequence[str]:
        return self._fields.get(sense, {}).get("hypernyms", ())

    def hyponyms(self, sense: str) -> Sequence[str]:
        return self._below.get(sense, ())

    def defining_words(self, word: Word) -> Sequence[str]:
        return [word.lemma.lower()]

    def defining_senses(self, lemma: str) -> Sequence[str]:
        return [sense.name for sense in self._words.get(lemma, ())]

    def _lemmas(self, texts: Sequence[str]) -> frozenset[str]:
        tokens = (token for sentence in self._parser.parse(texts) for token in sentence)
        return frozenset(token.lemma.lower() for token in tokens if token.pos in CONTENT)


def _read(path: Path, encodings: Sequence[str]) -> Iterator[_Sense]:
    """From YAML's nodes, which keep line numbers and repeated words, and in which "no" is a word."""
    try:
        top = yaml.compose(unicodedata.normalize("NFKC", read_text(path, encodings)), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise TransferError(f"{shown(path)}: not valid YAML: {error}") from None
    if not isinstance(top, yaml.MappingNode) or not top.value:
        raise TransferError(f"{shown(path)}: expected words, each followed by a colon and a list of its senses")
    numbers: dict[str, int] = {}
    for word, senses in top.value:
        lemma = _text(path, word).lower().replace("_", " ")
        if not senses.value:
            raise _mistake(path, word, f"'{lemma}' has no senses; list them below it, each after a dash")
        for node in senses.value if isinstance(senses, yaml.SequenceNode) else [senses]:
            numbers[lemma] = numbers.get(lemma, 0) + 1
            fields = _fields(path, node)
            name, pos = fields.pop("name", [f"{lemma}#{numbers[lemma]}"])[0], fields.pop("pos", [""])[0].lower()
            if pos and meanings("values", "pos").get(pos) not in CONTENT:
                raise _mistake(path, node, f"unknown part of speech '{pos}'; use noun, verb, adjective or adverb")
            fields["hypernyms"] = [above.replace(" ", "_") for above in fields.get("hypernyms", ())]
            yield _Sense(lemma, name.replace(" ", "_"), meanings("values", "pos").get(pos, ""), fields)


def _fields(path: Path, node: yaml.Node) -> dict[str, list[str]]:
    if not isinstance(node, yaml.MappingNode):
        return {"definition": [_text(path, node)]}
    fields = {}
    for key, value in node.value:
        if (name := _text(path, key).lower()) not in _FIELDS:
            advice = suggestion(name, _FIELDS) or "quote a definition that has a colon in it"
            raise _mistake(path, key, f"unknown key '{name}'; {advice}")
        if name in fields:
            raise _mistake(path, key, f"'{name}' is given twice; start each sense with a dash")
        is_list = isinstance(value, yaml.SequenceNode) and name not in _SINGLE
        fields[name] = [_text(path, one) for one in (value.value if is_list else [value])]
    return fields


def _text(path: Path, node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise _mistake(path, node, "expected some text here")
    if len(node.value) > LONGEST_SENTENCE:
        raise _mistake(path, node, f"this has {len(node.value):,} characters, and the limit is {LONGEST_SENTENCE:,}")
    return " ".join(node.value.split())  # A line break or a tab would split a row of the output.


def _mistake(path: Path, node: yaml.Node, message: str) -> TransferError:
    return TransferError(f"{shown(path)}:{node.start_mark.line + 1}: {message}")
