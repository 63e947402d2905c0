"""The factors that show in how a sentence was translated."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import exp

import yaml

from transfer_mt.files import read_text
from transfer_mt.paths import DATA
from transfer_mt.rule_language.statements import Tier
from transfer_mt.search.decoder import Derivation, SentenceTranslation
from transfer_mt.search.lattice import FALLBACK
from transfer_mt.selection.selector import UNCHANGED, UNKNOWN
from transfer_mt.structures import Node
from transfer_mt.translatability.findings import FILE, Finding, span_of, spread, words_of
from transfer_mt.translatability.surprise import surprises

_SHARPNESS = 2.0
"""Turns a difference of scores into odds."""
_DOUBT_OF_A_RULE = 0.4
"""No corpus has weighed the word that a shipped rule gives."""
_NAMING, _MOST_FOR_A_NAME = ("PROPN", "NUM", "X"), 1.0
"""A name or number that is copied surprises the language models, and is right."""
_MOST_TOKENS_A_LETTER = 0.3
"""Beyond this the fit would follow chrF's dislike of short words, and not the quality."""


def variable_letters(language: str) -> dict[str, float]:
    path = DATA / "rules" / language / FILE
    return dict(yaml.safe_load(read_text(path)).get("variation", {})) if path.is_file() else {}


def translation_findings(sentence: SentenceTranslation, variation: Mapping[str, float]) -> Iterator[Finding]:
    best, count = sentence.derivations[0], len(words_of(sentence.tree))
    size = sum(len(word) for piece in best.pieces for word in piece.wording.words)
    if not (count and size):
        return
    close, alone, guessed = (defaultdict[Node, float](float) for _ in range(3))
    for piece in best.pieces:
        node, option, share = piece.node, piece.option, sum(map(len, piece.wording.words)) / size
        for decision in piece.wording.decisions:
            if decision.origin == FALLBACK:
                yield Finding("fallback", 1 / count, [span_of(node)], "no rule fits {}: check the words around it")
            else:
                chance = exp(min(best.judge.scores(node, (decision,))["grammar-context"], 0.0))
                guessed[node] += (1 - chance) / count
        if option is None or not {UNKNOWN, UNCHANGED}.isdisjoint(option.origins) or option.tier > Tier.FIRM:
            continue
        if "translation" not in option.scores:
            close[node] += share * _DOUBT_OF_A_RULE
        else:
            rivals = [
                one for one in sentence.options.get(node, ()) if one.covers == option.covers and one.text != option.text
            ]
            odds = sum(exp(min(_SHARPNESS * (one.score - option.score), 5.0)) for one in rivals)
            close[node] += share * odds / (1 + odds)
            if len(option.covers) == 1 and "rule" not in option.scores and "preferred" not in option.scores:
                alone[node] += share * (1 - exp(option.scores.get("backward", 0.0)))
    yield from spread("unsure-word", close, "check the translation of {}: another was nearly chosen")
    yield from spread("unsure-grammar", guessed, "check the article, number, tense or preposition of {}")
    yield from spread("coverage", alone, "no rule or phrase covers {}: check that the word suits its neighbours")
    yield from _wording(best, size)
    if varying := sum(weight * len(re.findall(letters, best.text)) for letters, weight in variation.items()):
        yield Finding("variation", varying / len(best.text), [], "it can be worded in many ways: check the style")


def _wording(best: Derivation, size: int) -> Iterator[Finding]:
    tokens = [(piece.node, token) for piece in best.pieces for token in best.scorer.tokens(piece.wording.words)]
    costs = surprises(best.scorer.models.values(), [token for _, token in tokens])
    copied = {
        one.node for one in best.pieces if one.node.pos in _NAMING and one.option and one.option.text == one.node.text
    }
    worst: dict[Node, float] = defaultdict(float)
    for at, (node, _) in enumerate(tokens):
        costs[at] = min(costs[at], _MOST_FOR_A_NAME) if node in copied else costs[at]
        worst[node] = max(worst[node], costs[at])
    for finding in spread("fluency", worst, "the translation reads oddly at {}"):
        yield finding._replace(amount=sum(costs) / len(costs))
    advice = "much of the meaning is in small words, which are the hardest to get right: check them"
    yield Finding("small-words", min(len(tokens) / size, _MOST_TOKENS_A_LETTER), [], advice)
