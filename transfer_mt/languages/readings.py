"""What the search for a user's terms asks of a source language, in its `spellings.py`."""

from collections.abc import Sequence
from typing import NamedTuple

from transfer_mt.structures import Token


class Reading(NamedTuple):
    """A way to read a word without a parser, and a plain word that the parser would take in the same way."""

    base: str
    pos: str
    stand_in: str
    stand_in_lemma: str
    features: tuple[tuple[str, str], ...] = ()
    """In place of those that the stand-in is given."""


class Spellings:
    """A language without its own matches terms as the parser reads them."""

    def variants(self, term: str) -> Sequence[str]:
        """Its other spellings."""
        return ()

    def readings(self, word: str, following: str) -> Sequence[Reading]:
        """Of a word, or in a script without spaces of a character, before the character `following`."""
        return ()

    def is_particle(self, text: str) -> bool:
        """Whether a tokeniser may have run this together with a term that it does not know."""
        return False

    def is_misread(self, token: Token) -> bool:
        """Whether the parser has given a new word a form that its ending rules out."""
        return False
