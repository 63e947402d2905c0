"""Translate one analysed sentence, and account for every word of the result."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from transfer_mt.generation.grammar import Grammar
from transfer_mt.generation.spelling import Speller, Word
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.matches import Match
from transfer_mt.search.beam import Beam
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import Fragment, Model, Piece, Scorer, best_first
from transfer_mt.search.phrase_based import translate_phrases
from transfer_mt.search.realiser import Realiser
from transfer_mt.search.wording import in_capitals, words_of
from transfer_mt.selection.context import ContextModel
from transfer_mt.selection.options import Scores
from transfer_mt.structures import CASING, GENRE, Node
from transfer_mt.transfer.relations import Relations
from transfer_mt.transfer.structure import Options, Transfer

_DERIVATIONS_PER_STRING = 5


@dataclass(frozen=True)
class Derivation:
    """One translation of a sentence, with all that led to it."""

    text: str
    score: float
    words: list[Word]
    pieces: list[Piece]
    scorer: Scorer
    judge: Judge

    @cached_property
    def scores(self) -> Scores:
        """The parts of the score, before they are weighted."""
        totals: Counter[str] = Counter()
        for piece in self.pieces:
            if piece.option and not piece.is_tail:
                totals.update(piece.option.scores)
            if piece.wording.decisions:
                totals.update(self.judge.scores(piece.node, piece.wording.decisions))
        tokens = [token for piece in self.pieces for token in self.scorer.tokens(piece.wording.words)]
        whole = " ".join(["<s>", *tokens, "</s>"])
        fluency = {name: model.score(whole) - model.score("<s>") for name, model in self.scorer.models.items()}
        return {**totals, **fluency, "words": len(tokens)}


@dataclass(frozen=True)
class SentenceTranslation:
    tree: Node
    genre: str
    options: Options
    derivations: list[Derivation]
    """The best first, no two with the same text."""
    matches: tuple[Match, ...] = ()
    """The examples from a translation memory that were used, the closest first."""


class Decoder:
    def __init__(
        self,
        transfer: Transfer,
        relations: Relations,
        grammar: Grammar,
        speller: Speller,
        context: ContextModel,
        models: Mapping[str, Model],
        tokenise: Callable[[str], list[str]],
        phrase_table: Lexicon | None = None,
    ) -> None:
        """With a `phrase_table`, it translates with that and not with the rules."""
        self._phrase_table = phrase_table
        self.transfer, self.relations, self.grammar, self.speller = transfer, relations, grammar, speller
        self.context, self.tokenise, self._models = context, tokenise, models
        self.beam = Beam()
        self.genre_beams: dict[str, Beam] = {}
        self._scorers: dict[str, Scorer] = {}

    def set_weights(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._scorers = {genre: Scorer(self._models, values, self.tokenise) for genre, values in weights.items()}

    def genre(self, tree: Node) -> str:
        genre = tree.features.get(GENRE, "")
        return genre if genre in self._scorers else next(iter(self._scorers))

    def scorer(self, tree: Node) -> Scorer:
        return self._scorers[self.genre(tree)]

    def decode(
        self, tree: Node, nbest: int = 1, scorer: Scorer | None = None, beam: Beam | None = None
    ) -> SentenceTranslation:
        beam = beam or self.genre_beams.get(tree.features.get(GENRE, ""), self.beam)
        genre, scorer = self.genre(tree), scorer or self.scorer(tree)
        judge = Judge(self.context, scorer.weights)
        options, fragments = self.search(tree, scorer, judge, beam._replace(rivals=nbest > 1))
        derivations: dict[str, Derivation] = {}
        for fragment in best_first(fragments, nbest * _DERIVATIONS_PER_STRING) if nbest > 1 else fragments:
            derivation = self._derivation(fragment, scorer, judge, CASING in tree.features)
            derivations.setdefault(derivation.text, derivation)
            if len(derivations) == nbest:
                break
        return SentenceTranslation(tree, genre, options, list(derivations.values()))

    def search(self, tree: Node, scorer: Scorer, judge: Judge, beam: Beam) -> tuple[Options, list[Fragment]]:
        options = judge.options(self.transfer, tree, beam)
        if self._phrase_table is not None:
            return options, translate_phrases(tree, options, self._phrase_table, scorer, judge)
        return options, Realiser(options, self.grammar, self.relations, scorer, judge, beam).sentence(tree)

    def _derivation(self, fragment: Fragment, scorer: Scorer, judge: Judge, is_upper: bool) -> Derivation:
        pieces = fragment.pieces()
        words = self.speller.spell(words_of(pieces, judge))
        words = list(map(in_capitals, words)) if is_upper else words
        text, words = self.speller.text(words)
        return Derivation(text, fragment.score, words, pieces, scorer, judge)
