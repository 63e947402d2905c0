"""Find the senses of the words in a text: what `transfer-mt wsd` does, for Python."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice
from pathlib import Path

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.files import read_lines
from transfer_mt.learn.senses import classifier_rows
from transfer_mt.pair import load_language
from transfer_mt.paths import shown
from transfer_mt.pipeline import Pipeline
from transfer_mt.senses.catalogue import BITEXT, METHODS, Recipe, Resources
from transfer_mt.senses.corpus import key_file, read_corpus, read_keys
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.methods.bilingual import Coarse, from_translation
from transfer_mt.senses.multiwords import join_multiwords
from transfer_mt.senses.tagger import words_of
from transfer_mt.senses.text import Choices, Scored, Sentence, Text, Word
from transfer_mt.senses.user_inventory import UserInventory
from transfer_mt.structures import SENTENCE
from transfer_mt.table import Table

PASSAGE_LINES = 200
"""A longer passage is taken in pieces of this many lines."""


@dataclass(frozen=True)
class WordSenses:
    """`start` and `end` are offsets in the line, whose number counts from 1."""

    line: int
    start: int
    end: int
    text: str
    lemma: str
    pos: str
    senses: list[Scored]
    """The best first. Each has its `sense`, its `score` and its `evidence`."""


Places = dict[Word, tuple[int, int, int, str]]


class Disambiguator:
    """`Disambiguator("en").disambiguate("He sat on the bank of the river.")`

    Raises `TransferError` for an unknown language or method, a missing file, or a mistake in one.
    """

    def __init__(
        self,
        language: str,
        method: str = "default",
        *,
        inventory: str | Path | None = None,
        train: str | Path | None = None,
        untagged: str | Path | None = None,
        translation: str = "",
        coarse: str = "",
        encoder: str | Path | None = None,
    ) -> None:
        recipe = _recipe(method, {"train": train, "untagged": untagged, "encoder": encoder, "translation": translation})
        if inventory and (coarse or translation):
            raise TransferError("another language's words have only WordNet's senses; leave out --inventory")
        pair = load_language(language)
        self.encodings = pair.encodings
        self._pipeline = Pipeline(replace(pair, sense_model=None))
        self.inventory: Inventory = self._pipeline.inventory
        if inventory:
            self.inventory = UserInventory(Path(inventory), self._pipeline.parser, pair.encodings)
        self._other = Disambiguator(translation, "first-sense") if translation else None
        self._coarse = Coarse(Table(load_language(coarse).senses or ())) if coarse else None
        resources = Resources(self.inventory, None if inventory else pair.sense_model, classifier_rows)
        resources.tagged = self._tagged(Path(train)) if train else ()
        resources.untagged = self._untagged(Path(untagged)) if untagged else ()
        resources.encoder = Path(encoder) if encoder else None
        self._method, self._adds_up = recipe.make(resources), recipe.gives_probabilities

    def disambiguate(self, text: str) -> list[WordSenses]:
        return list(self.disambiguate_lines(line.removesuffix("\n") for line in io.StringIO(text, newline=None)))

    def disambiguate_lines(self, lines: Iterable[str]) -> Iterator[WordSenses]:
        """A blank line ends a passage, and no context crosses it."""
        for passage in _passages(lines):
            for places, choices in (
                self._with_translations(passage, self._other) if self._other else [self._alone(passage)]
            ):
                choices = self._merged(choices)
                for word in (word for word in places if word in choices):
                    senses = [choices[word][0]._replace(evidence=tuple(choices[word][0].evidence)), *choices[word][1:]]
                    yield WordSenses(*places[word], word.lemma, word.pos, senses)

    def corpus(self, path: str | Path) -> Iterator[tuple[str, str]]:
        """The id and the sense key of each instance of a corpus that the inventory has senses for."""
        if self._other:
            raise TransferError("a corpus has no translations; give the bitext method lines of text")
        for text in read_corpus(Path(path), self.inventory, self._pipeline.parser):
            choices = self._merged(self._method(text))
            for word in (word for sentence in text for word in sentence if word in choices):
                yield word.name, self.inventory.key(word, choices[word][0].sense)

    def meaning(self, sense: str) -> str:
        """Its definition, or else its synonyms and its hypernym."""
        if definition := self.inventory.definition(sense):
            return definition
        above = [self.inventory.describe(one).synonyms[:1] or (one,) for one in self.inventory.hypernyms(sense)[:1]]
        parts = [", ".join(self.inventory.describe(sense).synonyms), *(f"a kind of {names[0]}" for names in above)]
        return "; ".join(filter(None, parts))

    def _alone(self, passage: Sequence[tuple[int, str]]) -> tuple[Places, Choices]:
        text, places = self._text(passage)
        return places, self._method(text)

    def _with_translations(
        self, passage: Sequence[tuple[int, str]], other: Disambiguator
    ) -> Iterator[tuple[Places, Choices]]:
        for number, line in passage:
            if len(sides := line.rstrip().split("\t")) != 2:
                raise TransferError(f"line {number}: expected a text, a tab, and its translation")
            text, places = self._text([(number, sides[0])])
            yield places, from_translation(text, other._text([(number, sides[1])])[0])

    def _merged(self, choices: Choices) -> Choices:
        coarse = self._coarse
        return {word: coarse.merged(word, one, self._adds_up) for word, one in choices.items()} if coarse else choices

    def _text(self, passage: Sequence[tuple[int, str]]) -> tuple[Text, Places]:
        analyser, text, places = self._pipeline.analyser, list[Sentence](), Places()
        parses = analyser.parse([line for _, line in passage], self._pipeline.parser)
        for (number, line), some in zip(passage, parses, strict=True):
            for top in (top for parse in some for top in analyser.analyse(line, parse).walk() if top.pos == SENTENCE):
                nodes = {word: node for node, word in words_of(top, self.inventory).items()}
                text.append(list(nodes))
                multiwords = join_multiwords(text[-1], self.inventory)
                for word in nodes:
                    parts = [nodes[part] for part in multiwords.get(word, [word])]
                    places[word] = number, parts[0].start, parts[-1].end, " ".join(part.text for part in parts)
        return text, dict(sorted(places.items(), key=lambda item: item[1]))

    def _tagged(self, path: Path) -> list[Text]:
        texts = list(read_corpus(path, self.inventory, self._pipeline.parser, read_keys(key_file(path))))
        if not any(word.tags for text in texts for sentence in text for word in sentence):
            raise TransferError(
                f"{shown(key_file(path))}: none of its lines gives an instance a sense that its word has"
            )
        return texts

    def _untagged(self, path: Path) -> list[Text]:
        if path.suffix.lower() == ".xml":
            return list(read_corpus(path, self.inventory, self._pipeline.parser))
        return [self._text(passage)[0] for passage in _passages(read_lines(path, self.encodings))]


def _recipe(method: str, given: dict[str, object]) -> Recipe:
    recipes = {**METHODS, BITEXT: Recipe(METHODS["first-sense"].make, ("translation",), True)}
    if method not in recipes:
        raise TransferError(f"unknown method '{method}'; {suggestion(method, recipes) or 'use ' + ', '.join(recipes)}")
    if method == BITEXT and not given["translation"]:
        raise TransferError("the bitext method needs the language of the translations: give it with --translation")
    for name in (name for name, value in given.items() if value and name not in recipes[method].reads):
        users = ", ".join(other for other, recipe in recipes.items() if name in recipe.reads)
        raise TransferError(f"the method {method} makes no use of --{name}; these do: {users}")
    return recipes[method]


def _passages(lines: Iterable[str]) -> Iterator[list[tuple[int, str]]]:
    for has_text, numbered in groupby(enumerate(lines, 1), lambda line: bool(line[1].strip())):
        while has_text and (piece := list(islice(numbered, PASSAGE_LINES))):
            yield piece
