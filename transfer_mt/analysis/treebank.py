"""Take a sentence that is already parsed in place of the parser's work."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from transfer_mt.analysis.analyser import Parse
from transfer_mt.analysis.conllu import GivenSentence
from transfer_mt.analysis.segmentation import Segment, Segmenter
from transfer_mt.languages import adapter
from transfer_mt.languages.universal import LABEL, recut, with_relations
from transfer_mt.pair import Pair
from transfer_mt.rule_language.statements import RuleSet
from transfer_mt.structures import Token


class Treebank:
    """Quotations, asides and protected spans are lifted out as they are from text, each with its part of the tree."""

    def __init__(self, pair: Pair, rules: RuleSet) -> None:
        self._segmenter = Segmenter({name: value for name, value in pair.text.items() if name != "sentence_end"})
        self._relations = rules.features["rel"]
        own = None if pair.spacy or pair.word_list or pair.conllu else adapter(pair.source, "treebank", "Converter")
        self._converter = own and own()

    def parses(self, sentence: GivenSentence) -> list[Parse]:
        segments = self._segmenter.split(sentence.text)
        tokens = {inner.text: self._tokens(inner, sentence) for outer in segments for inner in outer.walk()}
        return [(segment, tokens) for segment in segments]

    def standard_form(self, term: str) -> str:
        return str(self._converter.standard_form(term)) if self._converter else term

    def _tokens(self, segment: Segment, sentence: GivenSentence) -> list[Token]:
        text, cuts = segment.text, list(_cuts(segment, sentence))
        masks = {insert.position for insert in segment.inserts if insert.masked}
        spans = [(segment.spans[start][0], segment.spans[end - 1][1]) for start, end in cuts]
        tokens = []
        for (start, end), word in zip(cuts, recut(sentence.words, spans), strict=True):
            word = word._replace(text=text[start:end], lemma=unicodedata.normalize("NFC", word.lemma), start=start)
            if start in masks:
                label = tuple(feature for feature in word.features if feature[0] == LABEL)
                word = word._replace(lemma=word.text, pos="NUM" if word.text.isdigit() else "PROPN", features=label)
            tokens.append(word)
        return (
            list(self._converter.tokens(text, tokens)) if self._converter else with_relations(tokens, self._relations)
        )


def _cuts(segment: Segment, sentence: GivenSentence) -> Iterator[tuple[int, int]]:
    """The given words' spans in the segment's own text."""
    starts, text = [word.start for word in sentence.words], segment.text
    written = (at for at, character in enumerate(text) if not character.isspace())
    for _, run in groupby(written, lambda at: bisect_right(starts, segment.spans[at][0])):
        places = list(run)
        yield places[0], places[-1] + 1
