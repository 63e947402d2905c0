"""All that the dictionaries say of a word."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from transfer_mt.lexicon.entry import Entry
from transfer_mt.lexicon.user import spelling_key
from transfer_mt.pipeline import Pipeline
from transfer_mt.rule_language.statements import Selection
from transfer_mt.selection.entry_scores import entry_scores
from transfer_mt.selection.phrases import key_of
from transfer_mt.senses.inventory import ancestors
from transfer_mt.senses.text import CONTENT
from transfer_mt.structures import Term


class Sense(NamedTuple):
    name: str
    share: float
    classes: list[str]
    """Those above it, nearest first."""


class Findings(NamedTuple):
    terms: list[Term]
    """The user's entries, in order of precedence."""
    rules: list[Selection]
    entries: list[Entry]
    """The pair's, the likeliest first within each part of speech."""
    senses: list[Sense]


def look_up(pipeline: Pipeline, word: str) -> Findings:
    """`word` may be a phrase, in any form."""
    forms = list(dict.fromkeys(_forms(pipeline, word.strip())))
    keys = dict.fromkeys(filter(None, (pipeline.terms.find(spelling_key(form)) for form in forms)))
    senses = {
        name: Sense(name, share, list(ancestors(pipeline.inventory, name))[1:])
        for form in forms
        for pos in sorted(CONTENT)
        for name, share in pipeline.inventory.senses(form, pos).items()
    }
    return Findings(
        list(dict.fromkeys(term for key in keys for term in pipeline.terms.entries(key))),
        [rule for rule in pipeline.rules.selections if not (rule.pattern.lemmas or frozenset()).isdisjoint(forms)],
        [entry for form in forms for entry in _ranked(pipeline.lexicon.entries(form))],
        list(senses.values()),
    )


def _forms(pipeline: Pipeline, text: str) -> Iterator[str]:
    yield from (text, text.lower())
    (parses,) = pipeline.analyser.parse([text], pipeline.parser)
    for parse in parses[:1]:
        tokens = parse[1][parse[0].text]
        yield " ".join(token.lemma for token in tokens)
        words = sorted(
            (one for one in pipeline.analyser.analyse(text, parse).walk() if one.text), key=lambda one: one.start
        )
        if words:
            yield key_of(words, min(words, key=lambda one: sum(1 for _ in one.ancestors())))
        if len(words) == 1:
            yield from (words[0].features.get("spelling", text), words[0].features.get("term", text))


def _ranked(entries: Sequence[Entry]) -> Iterator[Entry]:
    for pos in dict.fromkeys(entry.source_pos for entry in entries):
        scored = entry_scores([entry for entry in entries if entry.source_pos == pos], pos)
        yield from (entry for entry, _ in sorted(scored, key=lambda one: -one[1]["translation"]))
