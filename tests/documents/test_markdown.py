import pytest
from markdown_it import MarkdownIt
from mirror import Mirror

from transfer_mt import TransferError
from transfer_mt.documents.translation import translate_string


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the __red__ car\n", "CAR __RED__ THE\n"),
        ("##  one two ##\r\n\r\nsix ten\r\n===\r\n", "##  TWO ONE ##\r\n\r\nTEN SIX\r\n===\r\n"),
        ("> 3) [x] one two\n>    six ten\n", "> 3) [x] TEN SIX\n>    TWO ONE\n"),
        ("one two  \nsix ten", "TWO ONE  \nTEN SIX"),
        ('see [red car](a_b.md "Title") `x  y`', '`x  y` [CAR RED](a_b.md "Title") SEE'),
        ("see [red car]\n\n[red car]: x\n", "[CAR RED][red car] SEE\n\n[red car]: x\n"),
        ("[![red car](a.png)](b) one", "ONE [![CAR RED](a.png)](b)"),
        ("| a b | c \\| d |\n|---|:-:|\n| a b | a b |\n", "| B A | D \\| C |\n|---|:-:|\n| B A | B A |\n"),
        ("see https://x.org/a_b*c <kbd>a b</kbd>", "<kbd>a b</kbd> https://x.org/a_b*c SEE"),
        ("one[^1] $a + b$ two\n\n[^1]: six ten", "TWO $a + b$ ONE[^1]\n\n[^1]: TEN SIX"),
        ("# one two {#id}", "# TWO ONE {#id}"),
        ("<div>\none <b>two</b>\n</div>\n", "<div>\n<b>TWO</b> ONE\n</div>\n"),
        ("<div translate=no>\n\na b\n\n</div>\n\na b", "<div translate=no>\n\na b\n\n</div>\n\nB A"),
        ("one -", "\\- ONE"),
    ],
)
def test_only_the_words_change(mirrored, text, expected):
    assert mirrored(text, "markdown") == expected


@pytest.mark.parametrize(
    "text",
    ["---\ntitle: one two\n---\n", "```\none two\n```\n\n    six ten\n", "[a]: b 'one two'\n***\n", "$$\na b\n$$\n"],
)
def test_what_is_not_prose_is_unchanged(mirrored, text):
    assert mirrored(text, "markdown") == text


@pytest.mark.parametrize(
    "term", ["*a*", "_a_", "<b>", "&amp;", "[a](b)", "`a`", "# a", "1. a", "a\\", "a|b", "> a", "~~a~~", "---"]
)
@pytest.mark.parametrize("frame", ["car", "# car", "- **car**", "|car|\n|-|"])
def test_a_term_stays_text(mirrored, term, frame):
    render = MarkdownIt().enable(["table", "strikethrough"]).render
    escaped = term.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert render(mirrored(frame, "markdown", {"car": term})) == render(frame).replace("car", escaped)


def test_emphasis_that_stars_cannot_mark_is_written_as_html():
    unspaced = Mirror(terms={"red": "「赤」"}, spacing={"separator": ""})
    assert translate_string(unspaced, "the **red** car", "markdown") == "CAR<strong>「赤」</strong>THE"


def test_a_bare_address_is_parted_from_the_letters_after_it():
    unspaced = Mirror(terms={"see": "を見る"}, spacing={"separator": ""})
    assert translate_string(unspaced, "see https://x.org", "markdown") == "https://x.org を見る"


def test_nesting_has_a_limit(mirrored):
    with pytest.raises(TransferError, match=r"line 1: .* nested more than"):
        mirrored(">" * 200 + "a", "markdown")
