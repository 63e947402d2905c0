import pytest

from transfer_mt.analysis.segmentation import Segmenter

NOUNS = ["%s", "%-10s", "%1$s", "%(name)r", "%@", "%1", "%PATH%", "'%s'", "%s:%d", "{name}.txt", "{}", "{0!r:>4}"]
NOUNS += ["{{ user.name }}", "${HOME}", "$PATH", "{% if a %}", "{n, plural, one {# cat} other {# {kind} cats}}"]
NOUNS += ["https://x.org/Cat_(animal)?a=1&b=é", "ann.lee+a@x.co.jp", "~/a/b.txt", "src/main.py", r"C:\My Files\a.txt"]
NOUNS += ["max_size", "getName", "std::map", "ls(1)", "Ctrl+C", "v1.2", "1.2.3-beta.1", "10.0.0.1:80", "0xFF"]
NUMBERS = ["%d", "%5.2f%%", "%lu", "%(count)s", "{count}", "{0:d}", "{n, number}"]
SYMBOLS = ["👩‍👩‍👧", "👍🏽", "🇪🇸", "1️⃣", "❤️", "\x1b[0m", "====="]


def spans(line):
    return [(line[one.start : one.end], one.kind) for sentence in Segmenter({}).split(line) for one in sentence.inserts]


@pytest.mark.parametrize(("kind", "texts"), [("protected", NOUNS), ("counting", NUMBERS), ("symbol", SYMBOLS)])
@pytest.mark.parametrize("frame", ["see …, please", "(…).", "これは…です。"])
def test_any_language_has_these_spans(kind, texts, frame):
    assert [spans(frame.replace("…", text)) for text in texts] == [[(text, kind)] for text in texts]


@pytest.mark.parametrize(
    "line", ["50% off", "50%off", "a 5% rise", "costs $5", "and/or", "iPhone", "{as he said it}", "3.5"]
)
def test_prose_is_not_protected(line):
    assert spans(line) == []


@pytest.mark.parametrize(("line", "texts"), [("a b\tc", ["a b", "c"]), ("a   b", ["a", "b"]), ("a  b ", ["a b"])])
def test_a_gap_between_columns_ends_a_sentence(line, texts):
    assert [sentence.text for sentence in Segmenter({}).split(line)] == texts
