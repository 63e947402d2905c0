"""The errors that a user can cause, each with a message fit to show them."""

from collections.abc import Iterable
from difflib import get_close_matches


class TransferError(Exception):
    """Something in the user's input, files or options that stops the work."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """Name the known word that `word` is probably a slip for, or nothing."""
    close = get_close_matches(word, sorted(known), n=1)
    return f"did you mean {close[0]}?" if close else ""
