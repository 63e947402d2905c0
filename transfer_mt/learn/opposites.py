"""Refuse a learned entry that has lost its source's negative affix: "impartial" is not what "partial" is."""

import re
from collections.abc import Iterable

from transfer_mt.lexicon.entry import Entry
from transfer_mt.lexicon.system import Lexicon


def without_opposites(learned: Iterable[Entry], lexicon: Lexicon, negated: str) -> list[Entry]:
    """`negated` matches a word with such an affix, and its last group to match is the word without it.

    The reference often has the negation as a word of its own, which alignment then leaves out. What `lexicon` lists
    is trusted, since an affix may only seem to negate: "inflammable".
    """
    entries = list(learned)
    pairs = {(entry.source, entry.target) for entry in entries}

    def is_listed(source: str, target: str) -> bool:
        return any(entry.target == target and entry.prior for entry in lexicon.entries(source))

    def is_opposite(entry: Entry) -> bool:
        found = re.fullmatch(negated, entry.source)
        if not found or not found.lastindex or is_listed(entry.source, entry.target):
            return False
        plain = found[found.lastindex]
        targets = entry.target, entry.target[:-1]  # An ending may have come with it.
        return any((plain, target) in pairs or is_listed(plain, target) for target in targets)

    return [entry for entry in entries if not is_opposite(entry)]
