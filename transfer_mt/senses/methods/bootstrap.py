"""Bootstrapping (Yarowsky 1995): grow a decision list from a few seeds, over text that has no tags."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log

from transfer_mt.senses.clues import collocations, dependencies
from transfer_mt.senses.counts import likeliest_tag
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.methods.discourse import decided
from transfer_mt.senses.text import Choices, Scored, Text, Word
from transfer_mt.senses.uses import MOST_USES, Use, index_uses

_ROUNDS = 4
_CONFIDENT = log(4)
"""The log odds at which a use is taken as tagged. One unopposed sighting of a clue reaches it."""
_MOST_SEEDS = 20
"""For one sense, from its synonyms."""

Rules = Mapping[str, Counter[str]]


class Bootstrap:
    """The seeds are the tagged words of `texts`, or with `from_synonyms` the uses of synonyms that have one sense."""

    def __init__(self, inventory: Inventory, texts: Iterable[Text], from_synonyms: bool = False) -> None:
        self._inventory, self._uses, self._from_synonyms = inventory, index_uses(texts), from_synonyms

    def __call__(self, text: Text) -> Choices:
        choices, own = {}, index_uses([text])
        for key, uses in own.items():
            if not (wanted := [use for use in uses if use.word.is_target and use.word.senses]):
                continue
            word, known = wanted[0].word, self._uses.get(key, [])
            tagged = [(use, tag) for use in known if (tag := likeliest_tag(use.word))]
            seeds = self._synonyms_uses(word, own) if self._from_synonyms else tagged
            untagged = [*uses, *(use for use in known if not use.word.tags)][:MOST_USES]
            rules = _grown(word, seeds, untagged) if len(word.senses) > 1 else {}
            choices.update({use.word: _decided(word, _clues(use), rules) for use in wanted})
        return choices

    def _synonyms_uses(self, word: Word, own: Mapping[str, list[Use]]) -> list[tuple[Use, str]]:
        seeds = []
        for sense in word.senses:
            keys = [f"{name.lower()} {word.pos}" for name in self._inventory.describe(sense).synonyms]
            uses = [use for key in keys for use in (*own.get(key, ()), *self._uses.get(key, ()))]
            seeds += [(use, sense) for use in uses if list(use.word.senses) == [sense]][:_MOST_SEEDS]
        return seeds


def _grown(word: Word, seeds: Sequence[tuple[Use, str]], untagged: Sequence[Use]) -> Rules:
    sown = [(_clues(use), sense) for use, sense in seeds]
    clues = list(map(_clues, untagged)) if sown else []
    rules = _rules(sown)
    for _ in range(_ROUNDS if sown else 0):
        best = [_decided(word, some, rules)[0] for some in clues]
        labels = [one.sense if one.score >= _CONFIDENT else None for one in best]
        votes: dict[int, Counter[str]] = defaultdict(Counter)
        for use, label in zip(untagged, labels, strict=True):
            votes[id(use.text)].update([label] if label else [])
        # One sense per discourse: a use that no rule is sure of follows the others in its text, if they agree.
        agreed = {text: next(iter(senses)) for text, senses in votes.items() if len(senses) == 1}
        labels = [label or agreed.get(id(use.text)) for use, label in zip(untagged, labels, strict=True)]
        rules = _rules(sown + [(some, label) for some, label in zip(clues, labels, strict=True) if label])
    return rules


def _clues(use: Use) -> list[str]:
    near = [f"near {word.lemma.lower()}" for word in use.context()]
    return list(dict.fromkeys([*collocations(use.sentence, use.at), *dependencies(use.word), *near]))


def _rules(examples: Iterable[tuple[Sequence[str], str]]) -> Rules:
    rules: dict[str, Counter[str]] = defaultdict(Counter)
    for clues, sense in examples:
        for clue in clues:
            rules[clue][sense] += 1
    return rules


def _decided(word: Word, clues: Sequence[str], rules: Rules) -> list[Scored]:
    return decided(word, [clue for clue in clues if clue in rules], rules.__getitem__)
