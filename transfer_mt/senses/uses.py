"""A concordance: all the uses of each word in some texts, for the methods that learn without tags."""

from collections.abc import Iterable
from typing import NamedTuple

from transfer_mt.senses.text import CONTENT, Sentence, Text, Word

MOST_USES = 100
"""How many uses of one word are learned from."""
_REACH = 10


class Use(NamedTuple):
    text: Text
    sentence: Sentence
    at: int

    @property
    def word(self) -> Word:
        return self.sentence[self.at]

    def context(self) -> list[Word]:
        near = self.sentence[max(self.at - _REACH, 0) : self.at + _REACH + 1]
        return [word for word in near if word.pos in CONTENT and word.lemma != self.word.lemma]


def index_uses(texts: Iterable[Text]) -> dict[str, list[Use]]:
    uses: dict[str, list[Use]] = {}
    for text in texts:
        for sentence in text:
            for at, word in enumerate(sentence):
                if word.pos in CONTENT:
                    uses.setdefault(word.key, []).append(Use(text, sentence, at))
    return uses
