"""Parse lines of text, and turn each parse into predicates and arguments."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from transfer_mt.analysis.grafting import build, graft
from transfer_mt.analysis.misread_terms import TermMender
from transfer_mt.analysis.passes import Passes
from transfer_mt.analysis.segmentation import Segment, Segmenter
from transfer_mt.analysis.sentence import Sentence
from transfer_mt.analysis.term_conditions import TermConditions
from transfer_mt.analysis.terms import Place, mark_terms, settle
from transfer_mt.analysis.words import bracket_compounds, split_compounds, split_copied
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.lexicon.user import UserDictionary
from transfer_mt.rule_language.statements import RuleSet
from transfer_mt.structures import Node, Token

CONTEXT_SENTENCES = 2

Parse = tuple[Segment, dict[str, list[Token]]]
"""A sentence, with the tokens of its text and of each text nested in it."""


class Parser(Protocol):
    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]: ...

    def standard_form(self, term: str) -> str:
        """What all the spellings of a word have in common."""


class SenseTagger(Protocol):
    def look_up(self, words: list[Node]) -> None: ...

    def disambiguate(self, top: Node) -> None: ...


class Analyser:
    def __init__(
        self,
        segmenter: Segmenter,
        rules: RuleSet,
        lexicon: Lexicon,
        senses: SenseTagger,
        terms: UserDictionary,
        conditions: TermConditions,
        mender: TermMender | None,
    ) -> None:
        self._conditions, self._mender = conditions, mender
        self._segmenter = segmenter
        self._passes = Passes(rules.passes)
        self._lexicon, self._terms, self._senses = lexicon, terms, senses
        self.settings: dict[str, str] = {}
        """Features that the user has asked every word to have, such as its domain."""

    def segment(self, lines: Sequence[str]) -> list[list[Segment]]:
        return [self._segmenter.split(line) for line in lines]

    def parse(self, lines: Sequence[str], parser: Parser) -> list[list[Parse]]:
        """The sentences of each line, all parsed in one batch."""
        segments = self.segment(lines)
        texts = list(dict.fromkeys(inner.text for line in segments for outer in line for inner in outer.walk()))
        tokens = dict(zip(texts, parser.parse(texts), strict=True))
        if self._mender:
            for text in texts:
                tokens[text] = self._mender.mended(text, tokens[text], lambda one: next(parser.parse([one])))
        return [[(segment, tokens) for segment in line] for line in segments]

    def analyse(self, line: str, parse: Parse, earlier: Sequence[Node] = ()) -> Node:
        """The tree of one sentence of `line`. `earlier` are the trees of those before it in the passage."""
        refused: set[Place] = set()
        while True:
            sentence = self._grafted(line, parse, earlier)
            marked = self._marked(sentence, refused)
            self._apply_rules(sentence)
            # Only the finished tree shows whether an entry's conditions hold. If not, its words are ordinary ones.
            if not (unfit := settle(sentence, marked, self._terms, self._conditions.hold)):
                return sentence.top
            refused |= unfit

    def _grafted(self, line: str, parse: Parse, earlier: Sequence[Node]) -> Sentence:
        segment, tokens = parse
        sentence = build(segment, tokens[segment.text])
        sentence.top.follow(earlier[-CONTEXT_SENTENCES:])
        for insert in segment.inserts:
            node = graft(sentence, line, segment, insert)
            nested: list[Node] = []
            for inner in insert.sentences:
                nested.append(self.analyse(line, (inner, tokens), nested))
                nested[-1].attach(node, "sentence")
        split_compounds(sentence, self._lexicon, self._terms)
        sentence.top.features["length"] = str(sum(len(tokens[inner.text]) for inner in segment.walk()))
        return sentence

    def _marked(self, sentence: Sentence, refused: set[Place]) -> dict[Node, Place]:
        if not self._terms:
            return {}
        split_copied(sentence, self._terms)
        marked = mark_terms(sentence, self._terms, refused)
        for node, (_, key) in marked.items():
            if key in self._conditions.senses:
                node.lemma = key
        return marked

    def _apply_rules(self, sentence: Sentence) -> None:
        for node in sentence.nodes() if self.settings else ():
            node.features.update(self.settings)
        self._senses.look_up(sentence.words)
        self._passes.run(sentence)
        bracket_compounds(sentence, self._lexicon)
        # Rules have changed lemmas and parts of speech since the senses were looked up.
        self._senses.look_up(sentence.words)
        self._senses.disambiguate(sentence.top)
