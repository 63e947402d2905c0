"""The baselines, which look at no context."""

from transfer_mt.senses.clues import ALWAYS
from transfer_mt.senses.counts import Counts
from transfer_mt.senses.text import Choices, Scored, Text, each_target, ranked


def first_sense(text: Text) -> Choices:
    return {
        word: [
            Scored(sense, 1 / rank, (f"sense {rank} of {len(word.senses)}",))
            for rank, sense in enumerate(word.senses, 1)
        ]
        for _, _, word in each_target(text)
    }


def most_frequent(counts: Counts, text: Text) -> Choices:
    choices = {}
    for _, _, word in each_target(text):
        seen = counts.of(word.key, ALWAYS)
        total = sum(seen.values())
        choices[word] = ranked(
            [
                Scored(one, seen.get(one, 0), (f"{seen[one]} of {total} tagged uses",) if one in seen else ())
                for one in word.senses
            ]
        )
    return choices
