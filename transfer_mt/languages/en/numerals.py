"""English numbers: 3 as three or third, 35000 as 35,000, and 120000000 as 120 million."""

import re

_SMALL = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
]
_SMALL += ["sixteen", "seventeen", "eighteen", "nineteen"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_SCALES = ((12, "trillion"), (9, "billion"), (6, "million"))
_PLAIN = re.compile(r"(0|[1-9][0-9]{0,17})(\.[0-9]+)?")


def numeral(digits: str, style: str) -> str:
    """Write a number in a style: digits, grouped, words, ordinal or ordinal-digits. Anything else stays as it is."""
    plain = _PLAIN.fullmatch(digits)
    if plain is None or style == "digits":
        return digits
    number, fraction = int(plain[1]), plain[2] or ""
    if fraction:
        return f"{number:,}{fraction}"
    if style == "ordinal" and 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    if style.startswith("ordinal"):
        return (
            f"{number:,}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
        )
    if style == "words" and number < 100:
        return _below_a_hundred(number)
    for zeros, name in _SCALES:
        # Only when no digit is lost.
        if number >= 10**zeros and number % 10 ** (zeros - 2) == 0:
            return f"{number // 10 ** (zeros - 2) / 100:,.2f}".rstrip("0").rstrip(".") + f" {name}"
    return f"{number:,}"


def _below_a_hundred(number: int) -> str:
    if number < len(_SMALL):
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")
