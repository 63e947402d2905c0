"""Say why a sentence was not translated as its user expected: it scored less, or no rule or entry allows it."""

import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from transfer_mt.explanation.trees import name_of
from transfer_mt.generation.spelling import Word
from transfer_mt.pipeline import Pipeline
from transfer_mt.rule_language.statements import Tier
from transfer_mt.search.beam import Beam
from transfer_mt.search.decoder import Derivation, SentenceTranslation
from transfer_mt.search.fragments import Scorer
from transfer_mt.selection.selector import UNCHANGED
from transfer_mt.structures import SENTENCE, Node

_GUIDE, _PULL = "expected", 4.0
_WIDE = Beam(options=12, variants=24, seats=8, arrangements=8, joins=60, width=12, margin=20.0)
_ALTERNATIVES = 40
_LEAST_DIFFERENCE = 0.05


class _Guide:
    """A language model that knows one sentence, and counts the words and neighbours that are not in it."""

    order = 2

    def __init__(self, tokens: list[str], separator: str) -> None:
        self._separator = separator
        self._text = self._spaced("<s>", *tokens, "</s>")

    def has(self, *tokens: str) -> bool:
        return self._spaced(*tokens) in self._text

    def score(self, tokens: str) -> float:
        words = tokens.split()
        return -float(
            2 * sum(not self.has(word) for word in words) + sum(not self.has(*two) for two in pairwise(words))
        )

    def _spaced(self, *tokens: str) -> str:
        return self._separator.join(["", *tokens, ""]).casefold()


def why_not_translation(pipeline: Pipeline, tree: Node, expected: str) -> str:
    """Search again, widely, pulled toward `expected`, and compare what that finds with the best translation."""
    decoder, expected = pipeline.decoder, " ".join(unicodedata.normalize("NFC", expected).split())
    usual, sentence = decoder.scorer(tree), decoder.decode(tree)
    best = sentence.derivations[0]
    if best.text == expected:
        return f"{best.text}\n\nThat is the translation."
    guide = _Guide(_tokens(pipeline, expected), decoder.speller.separator)
    scorer = Scorer({**usual.models, _GUIDE: guide}, {**usual.weights, _GUIDE: _PULL}, decoder.tokenise)
    guided = decoder.decode(tree, _ALTERNATIVES, scorer, _WIDE)
    found = [best, *guided.derivations]
    closest = max(found, key=lambda one: _likeness(pipeline, one, expected, guide))
    if closest.text == expected:
        lines = [f"The rules allow {expected}", *_comparison(best, closest)]
    else:
        missing = _missing(pipeline, found, expected)
        lines = [f"The search finds no way to {expected}", *_obstacles(pipeline, sentence, closest, missing, guide)]
        lines += [] if closest is best else ["", f"The closest is {closest.text}", *_comparison(best, closest)]
    return "\n".join([best.text, "", *lines])


def _tokens(pipeline: Pipeline, text: str) -> list[str]:
    return [token for word in text.replace("’", "'").split() for token in pipeline.decoder.tokenise(word)]


def _missing(pipeline: Pipeline, derivations: Sequence[Derivation], expected: str) -> list[str]:
    reached = [_Guide(_tokens(pipeline, one.text), pipeline.decoder.speller.separator) for one in derivations]
    return [token for token in dict.fromkeys(_tokens(pipeline, expected)) if not any(one.has(token) for one in reached)]


def _unwanted(pipeline: Pipeline, derivation: Derivation, guide: _Guide) -> list[Word]:
    return [word for word in derivation.words if not all(map(guide.has, pipeline.decoder.tokenise(word.text)))]


def _likeness(pipeline: Pipeline, derivation: Derivation, expected: str, guide: _Guide) -> tuple[bool, int, float]:
    """Having the right words counts for more than their order."""
    wrong = len(_missing(pipeline, [derivation], expected)) + len(_unwanted(pipeline, derivation, guide))
    return derivation.text == expected, -wrong, SequenceMatcher(None, derivation.text, expected, False).ratio()


def _comparison(best: Derivation, other: Derivation) -> Iterator[str]:
    weights = best.scorer.weights
    differences = {name: (other.scores.get(name, 0.0) - best.scores.get(name, 0.0)) * weights[name] for name in weights}
    total = sum(differences.values())
    yield (
        f"  It scores {-total:.2f} less:"
        if total <= 0
        else f"  It scores {total:.2f} more, but the search drops it early:"
    )
    for name, difference in sorted(differences.items(), key=lambda item: item[1]):
        yield from [f"    {difference:+6.2f}  {name}"] if abs(difference) >= _LEAST_DIFFERENCE else ()
    chosen = _choices(best)
    needed = [(key, *way) for key, way in _choices(other).items() if key in chosen and chosen[key][0] != way[0]]
    yield from ["  It takes:"] if needed else ()
    for key, label, origin in needed:
        yield f"    {key}: {label}  (not {chosen[key][0]})  {origin}"


def _choices(derivation: Derivation) -> dict[str, tuple[str, str]]:
    """What was chosen, and where, under a name that is the same in every derivation of the sentence."""
    choices = {}
    for piece in derivation.pieces:
        word = f"{name_of(piece.node)}@{piece.node.start}"
        if piece.option and piece.option.origins and piece.node.pos != SENTENCE:
            choices[word] = piece.option.target, str(piece.option.origins[0])
        for name, alternatives, taken, origin in piece.wording.decisions:
            if len(alternatives) > 1:
                choices[f"{word} {name}"] = alternatives[taken].label, str(origin)
    return choices


def _obstacles(
    pipeline: Pipeline, sentence: SentenceTranslation, closest: Derivation, missing: list[str], guide: _Guide
) -> Iterator[str]:
    yield from [f"  Nothing gives: {' '.join(missing)}"] if missing else ()
    unwanted = _unwanted(pipeline, closest, guide)
    options = {node: piece.option for piece in closest.pieces if piece.option for node in piece.option.covers}
    for word in unwanted:
        source, option = word.sources[0], options.get(word.sources[0])
        if word.is_function or option is None or UNCHANGED in option.origins:
            yield f'  "{word.text}" is written by {word.origins[-1]}'
        elif option.tier > Tier.SCORED:
            yield f'  {name_of(source)} is fixed as "{option.text}" by {option.origins[0]}'
        else:
            offered = ", ".join(dict.fromkeys(one.text for one in sentence.options.get(source, ()) if one.text))
            yield f"  {name_of(source)} has only {offered}; a dictionary entry or a select rule can add a translation"
    if not missing and not unwanted:
        yield "  It has the words, but no rule gives them this order, case or spacing."
