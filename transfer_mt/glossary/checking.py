"""Faults in a dictionary, and translations that depart from it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import batched, product
from typing import NamedTuple

from transfer_mt.lexicon.user import LATIN, identity, is_tagged, spelling_key
from transfer_mt.pipeline import Pipeline
from transfer_mt.structures import Node, Term

_SEVERAL = re.compile(r"\S (?:/|or) \S|[;；、(（~〜～*]|\w, \w")
_FUNCTION_WORDS = ("ADP", "AUX", "PART", "SCONJ", "DET", "PUNCT")
_BATCH_LINES = 64


class Problem(NamedTuple):
    place: str
    kind: str
    detail: str

    def __str__(self) -> str:
        return f"{self.place}: {self.kind}: {self.detail}"


def clashes(pipeline: Pipeline) -> Iterator[Problem]:
    """Entries that another always comes before."""
    for key in pipeline.terms:
        entries = pipeline.terms.entries(key)
        for at, term in enumerate(entries):
            winner = next((one for one in entries[:at] if _hides(one, term)), None)
            banning = next((one for one in entries[: at + 1] if term.target in one.forbidden), None)
            if spelling_key(term.source) != key or not term.target or term.is_admitted:
                continue
            if banning:
                yield Problem(str(term.origin), "conflict", f"'{term.target}' is forbidden by {banning.origin}")
            elif winner and winner.target == term.target:
                yield Problem(str(term.origin), "duplicate", f"'{term.source}' is at {winner.origin} too")
            elif winner:
                detail = f"'{term.source}' is '{term.target}' here, but '{winner.target}' at {winner.origin} wins"
                yield Problem(str(term.origin), "conflict", detail)


def _hides(winner: Term, term: Term) -> bool:
    _, *narrower = identity(term)
    is_wider = all(mine in ("", theirs) for mine, theirs in zip(identity(winner)[1:], narrower, strict=True))
    return bool(winner.target) and is_wider and winner.domain == term.domain


def unmatchable(pipeline: Pipeline) -> Iterator[Problem]:
    """Entries whose source is not found even in a text that is nothing else, or that list several things."""
    terms = [term for file in pipeline.terms.files for term in file if term.target]
    segments = pipeline.analyser.segment([term.source for term in terms])
    for term, sentences in zip(terms, segments, strict=True):
        inserts = [insert for sentence in sentences for insert in sentence.inserts]
        if len(sentences) > 1:
            cause = "it is more than one sentence"
        elif any(insert.sentences for insert in inserts):
            cause = "what stands in brackets or quotation marks is translated apart; put remarks in another column"
        elif _is_function_word(pipeline, term):
            cause = "it is a function word, which becomes grammar; write a rule for it"
        else:
            if _SEVERAL.search(term.target) and not term.is_kept:
                yield Problem(str(term.origin), "doubtful", f"all of '{term.target}' will be written, as one term")
            continue
        yield Problem(str(term.origin), "never matches", f"'{term.source}': {cause}")


def _is_function_word(pipeline: Pipeline, term: Term) -> bool:
    """One that has no translation of its own."""
    if len(term.source) > 4 or term.pos or pipeline.lexicon.has(term.source):
        return False
    tokens = next(pipeline.parser.parse([term.source]))
    return len(tokens) == 1 and tokens[0].pos in _FUNCTION_WORDS and not pipeline.lexicon.has(tokens[0].lemma)


def departures(pipeline: Pipeline, pairs: Iterable[tuple[str, str]], name: str) -> Iterator[Problem]:
    """Where a translation lacks a term that its source calls for, or has a forbidden one."""
    numbered, spellings = enumerate(pairs, 1), cache(lambda text, pos: _spellings(pipeline, text, pos))
    for batch in batched(numbered, _BATCH_LINES, strict=False):
        parses = pipeline.analyser.parse([source for _, (source, _) in batch], pipeline.parser)
        for (number, (source, translation)), sentences in zip(batch, parses, strict=True):
            place, text = f"{name}, pair {number}", " ".join(translation.lower().split())
            for node in (node for parse in sentences for node in pipeline.analyser.analyse(source, parse).walk()):
                written, allowed = source[node.start : node.end], _allowed(pipeline, node)
                if allowed and not any(spellings(term.target, term.pos).search(text) for term in allowed):
                    detail = f"'{written}' should be '{allowed[0].target}' ({allowed[0].origin}) in: {translation}"
                    yield Problem(place, "departs", detail)
                for words in (*node.forbidden, *(node.term.forbidden if node.term else ())):
                    if spellings(words, "").search(text) and not any(words in term.target for term in allowed):
                        yield Problem(place, "forbidden", f"'{words}' for '{written}' in: {translation}")


def _allowed(pipeline: Pipeline, node: Node) -> Sequence[Term]:
    if node.term is None:
        return ()
    others = pipeline.terms.entries(spelling_key(node.term.source))
    return [node.term, *(term for term in others if term.is_admitted and is_tagged(term.pos, node.pos))]


def _spellings(pipeline: Pipeline, text: str, pos: str) -> re.Pattern[str]:
    """Any form that the target's grammar can give a term. A verb may stand apart from its other words."""
    forms, morphology, features = {re.escape(text.lower())}, pipeline.morphology, pipeline.rules.features
    values = [(name, value) for name in sorted(pipeline.rules.inflected_by) for value in sorted(features[name] or ())]
    for category in (pos,) if pos else ("NOUN", "VERB", "ADJ"):
        lexeme = morphology.lexeme(text, category)
        for both in product(values, repeat=2):
            words = pipeline.decoder.speller.separator.join(morphology.words(lexeme, dict(both))).lower()
            attached = r"\w{0,5}" * (category == "VERB" and words != text.lower())
            forms.add(re.escape(words) + attached + "".join(rf"\b.* {re.escape(one.lower())}" for one in lexeme.tail))
    return re.compile(f"(?<![{LATIN}])(?:{'|'.join(sorted(forms))})(?![{LATIN}])")
