"""Translate one analysed sentence, and account for every word of the result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from transfer_mt.generation.grammar import Grammar
from transfer_mt.generation.spelling import Speller, Word
from transfer_mt.rule_language.statements import Tier
from transfer_mt.search.decisions import Judge
from transfer_mt.search.fragments import Fragment, Model, Piece, Scorer, best_first
from transfer_mt.search.realiser import Beam, Realiser
from transfer_mt.selection.context import ContextModel
from transfer_mt.selection.options import Scores, weighted
from transfer_mt.selection.selector import UNCHANGED
from transfer_mt.structures import Node
from transfer_mt.transfer.relations import Relations
from transfer_mt.transfer.structure import Options, Transfer

GENRE = "genre"
"""The feature of a sentence that picks its weights. Without it, the first set is used."""
_DERIVATIONS_PER_STRING = 5


@dataclass(frozen=True)
class Derivation:
    """One translation of a sentence, with all that led to it."""

    text: str
    score: float
    words: list[Word]
    pieces: list[Piece]
    scorer: Scorer

    @cached_property
    def scores(self) -> Scores:
        """The parts of the score, before they are weighted."""
        totals: Counter[str] = Counter()
        for piece in self.pieces:
            totals.update(piece.scores)
        tokens = [token for piece in self.pieces for token in self.scorer.tokens(piece.words)]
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
    ) -> None:
        self.transfer, self.relations, self.grammar, self.speller = transfer, relations, grammar, speller
        self.context, self.tokenise, self._models = context, tokenise, models
        self.beam = Beam()
        self._scorers: dict[str, Scorer] = {}

    def set_weights(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._scorers = {genre: Scorer(self._models, values, self.tokenise) for genre, values in weights.items()}

    def decode(self, tree: Node, nbest: int = 1) -> SentenceTranslation:
        genre = tree.features.get(GENRE, "")
        genre = genre if genre in self._scorers else next(iter(self._scorers))
        scorer, options = self._scorers[genre], self.transfer.options(tree)
        beam = self.beam._replace(rivals=nbest > 1)
        realiser = Realiser(options, self.grammar, self.relations, scorer, Judge(self.context, scorer.weights), beam)
        fragments = realiser.sentence(tree)
        derivations: dict[str, Derivation] = {}
        for fragment in best_first(fragments, nbest * _DERIVATIONS_PER_STRING) if nbest > 1 else fragments:
            derivation = self._derivation(fragment, scorer)
            derivations.setdefault(derivation.text, derivation)
            if len(derivations) == nbest:
                break
        return SentenceTranslation(tree, genre, options, list(derivations.values()))

    def _derivation(self, fragment: Fragment, scorer: Scorer) -> Derivation:
        pieces = list(fragment.pieces())
        words = self.speller.spell(word for piece in pieces for word in _words(piece, scorer.weights))
        return Derivation(self.speller.text([word.text for word in words]), fragment.score, words, pieces, scorer)


def _words(piece: Piece, weights: Mapping[str, float]) -> Iterator[Word]:
    option = piece.option
    for text, origin in piece.words:
        if option is None:
            yield Word(text, (piece.node,), (origin,) if origin else (), weighted(piece.scores, weights))
        else:
            is_fixed = option.tier == Tier.USER_ENTRY or UNCHANGED in option.origins
            yield Word(text, option.covers or (piece.node,), option.origins, option.score, is_fixed)
