import pytest

from transfer_mt import TransferError

TIMINGS = "00:00:01,000 --> 00:00:02,000"


@pytest.mark.parametrize(
    ("cue", "expected"),
    [
        ("one <i>two\r\nsix</i> ten", "TEN <i>SIX\r\nTWO</i> ONE"),
        ("- one two\r\n- six ten", "- TWO ONE\r\n- TEN SIX"),
        ('{\\an8}<font color="red">♪ one two ♪</font>', '{\\an8}<font color="red">♪ TWO ONE ♪</font>'),
        ("[door slams]\r\none two", "] SLAMS DOOR [\r\nTWO ONE"),
        ("12", "12"),
    ],
)
def test_a_cue_is_translated_whole_and_keeps_its_lines(mirrored, cue, expected):
    frame = f"1\r\n{TIMINGS} X1:4\r\n…\r\n\r\n\r\n2\r\n{TIMINGS}\r\n…"
    assert mirrored(frame.replace("…", cue), "srt") == frame.replace("…", expected)


def test_a_missing_blank_line_does_not_cost_the_next_cue_its_number(mirrored):
    assert mirrored(f"1\n{TIMINGS}\na b\n2\n{TIMINGS}\nc d\n", "srt") == f"1\n{TIMINGS}\nB A\n2\n{TIMINGS}\nD C\n"


def test_webvtt_keeps_its_header_notes_names_and_settings(mirrored):
    frame = (
        "WEBVTT one two\n\nNOTE one\ntwo\n\nSTYLE\n::cue { color: red }\n\nmy cue\n00:01.000 --> 00:02.000 line:0\n…\n"
    )
    out = mirrored(frame.replace("…", "<v Ann Lee>one &amp; <c.big>two</c>"), "vtt")
    assert out == frame.replace("…", "<v Ann Lee><c.big>TWO</c> &amp; ONE")


@pytest.mark.parametrize(("format", "expected"), [("vtt", "&lt;b&gt; --&gt;"), ("srt", "<\u2060b> --\u2060>")])
def test_a_term_stays_text(mirrored, format, expected):
    assert mirrored(f"{TIMINGS}\ncar", format, {"car": "<b> -->"}) == f"{TIMINGS}\n{expected}"


def test_a_file_with_no_timings_is_refused(mirrored):
    with pytest.raises(TransferError, match="line 2: not SubRip"):
        mirrored("\nJust a letter.\n", "srt")
