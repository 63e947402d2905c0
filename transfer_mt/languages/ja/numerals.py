"""Numbers as Japanese writes them, in groups of four digits."""

import re
from decimal import Decimal

_UNITS = (("兆", 10**12), ("億", 10**8), ("万", 10**4))
_NUMBER = re.compile(r"\d{1,15}(\.\d{1,9})?")
_MOST_PARTS = 12


def in_myriads(spoken: str) -> str:
    """From the values of a number's words: "2 100 50 1000", two hundred and fifty thousand, is 25万."""
    parts = spoken.replace(",", "").split()
    if len(parts) > _MOST_PARTS or not all(map(_NUMBER.fullmatch, parts)):
        return spoken
    groups: list[Decimal] = []
    for value in map(Decimal, parts):
        if groups and value >= 100 and value == 10 ** value.adjusted():
            smaller = Decimal(0)
            while groups and groups[-1] < value:
                smaller += groups.pop()
            groups.append((smaller or 1) * value)
        elif groups and groups[-1] % 10 ** (value.adjusted() + 1):
            return spoken  # "Nineteen eighty" and "two three" are not sums.
        else:
            groups.append(value)
    total, text = sum(groups, Decimal(0)), ""
    for unit, size in _UNITS:
        count, total = divmod(total, size)
        text += f"{count:f}{unit}" if count else ""
    return text + (f"{total.normalize():f}" if total or not text else "")
