"""Selectional preferences: a verb and its arguments take the senses that suit each other (Resnik 1997)."""

from collections.abc import Iterator
from math import log

from transfer_mt.senses.clues import arguments
from transfer_mt.senses.counts import ANY, Counts, argument_clue, classes
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import Choices, Scored, Text, Word, each_target, ranked


def selectional(inventory: Inventory, counts: Counts, text: Text) -> Choices:
    """A sense scores the strongest association that it has in each of its word's argument frames."""
    choices = {}
    for _, _, word in each_target(text):
        frames = [(word, argument) for argument in arguments(word)] if word.pos == "VERB" else []
        if word.head and word.head.pos == "VERB" and word in arguments(word.head):
            frames.append((word.head, word))
        found: dict[str, list[tuple[float, str]]] = {sense: [] for sense in word.senses}
        for verb, argument in frames:
            best: dict[str, tuple[float, str]] = {}
            for strength, verb_sense, noun_sense, kind in _associations(inventory, counts, verb, argument):
                sense = verb_sense if word is verb else noun_sense
                if strength > best.get(sense, (0.0, ""))[0]:
                    best[sense] = strength, f"{verb_sense} takes {kind} as {argument.link}"
            for sense in best.keys() & found.keys():
                found[sense].append(best[sense])
        choices[word] = ranked(
            [Scored(sense, sum(size for size, _ in some), [why for _, why in some]) for sense, some in found.items()]
        )
    return choices


def _associations(
    inventory: Inventory, counts: Counts, verb: Word, noun: Word
) -> Iterator[tuple[float, str, str, str]]:
    """P(sense, class | verb) log(P(class | sense) / P(class)), for each verb sense and each class of a noun sense."""
    anything = argument_clue(noun.link, ANY)
    filled, filled_at_all = counts.of(verb.key, anything), counts.of(ANY, anything).get(ANY, 0)
    for noun_sense in noun.senses if filled else ():
        for kind in classes(inventory, noun_sense):
            clue = argument_clue(noun.link, kind)
            for verb_sense, count in counts.of(verb.key, clue).items():
                lift = count / filled[verb_sense] / (counts.of(ANY, clue)[ANY] / filled_at_all)
                yield count / sum(filled.values()) * log(lift), verb_sense, noun_sense, kind
