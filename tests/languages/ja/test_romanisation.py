import re

import pytest

from transfer_mt.languages.ja.romanisation import romanise


@pytest.mark.parametrize(
    ("text", "reading", "expected"),
    [
        ("東京", "トウキョウ", "tokyo"),
        ("大野", "オオノ", "ono"),
        ("井上", "イノウエ", "inoue"),
        ("まっちゃ", "", "matcha"),
        ("ファイル・ティー", "", "fairu ti"),
        ("ｶﾞｯｺｳ", "", "gakko"),
        ("いすゞ", "", "isuzu"),
        ("漢字", "", "kanji"),
        ("𠮟", "", "u20b9f"),
        ("ABC3", "エービーシーサン", "ABC3"),
    ],
)
def test_newspaper_hepburn(text: str, reading: str, expected: str) -> None:
    assert romanise(text, reading) == expected


def test_no_japanese_script_is_left() -> None:
    blocks = [(0x2E80, 0x4E80), (0xF900, 0xFB00), (0xFF00, 0xFFF0), (0x1B000, 0x1B170), (0x1F200, 0x1F252)]
    japanese = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff61-\uff9f\U0001b000-\U0001b16f\U00020000-\U0003ffff]")
    for character in (chr(code) for start, end in blocks for code in range(start, end)):
        for text in (character, f"っ{character}ゃ々"):
            assert not japanese.search(romanise(text)), text
