import pytest

from transfer_mt.languages.en.numerals import numeral


@pytest.mark.parametrize(
    ("style", "written"),
    [
        ("digits", {"1999": "1999", "120000000": "120000000"}),
        ("grouped", {"7": "7", "35000": "35,000", "1234.50": "1,234.50"}),
        ("grouped", {"120000000": "120 million", "1250000000": "1.25 billion", "3000000000000": "3 trillion"}),
        ("words", {"0": "zero", "13": "thirteen", "40": "forty", "99": "ninety-nine", "100": "100", "2.5": "2.5"}),
        ("ordinal", {"1": "first", "10": "tenth", "11": "11th", "22": "22nd"}),
        ("ordinal-digits", {"1": "1st", "3": "3rd", "112": "112th", "1001": "1,001st"}),
    ],
)
def test_styles(style, written):
    assert {digits: numeral(digits, style) for digits in written} == written


@pytest.mark.parametrize("digits", ["1234000", "1000001", "120000000.5"])
def test_no_digit_is_rounded_away(digits):
    assert numeral(digits, "grouped").replace(",", "") == digits


@pytest.mark.parametrize("text", ["", "007", "1/2", "3-4", "many", "²", "9" * 5_000], ids=lambda text: text[:5])
@pytest.mark.parametrize("style", ["grouped", "words", "ordinal"])
def test_what_is_not_a_plain_number_stays_as_it_is(text, style):
    assert numeral(text, style) == text
