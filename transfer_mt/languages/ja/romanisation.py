"""Japanese in Latin letters, as newspapers write it: Hepburn, with long vowels unmarked (Tokyo, Ono)."""

import re
import unicodedata
from functools import cache

import jaconv

from transfer_mt.paths import DATA
from transfer_mt.table import Table

_KANA = re.compile("[ぁ-ゖァ-ヺー]+")
_IDEOGRAPH = re.compile("[\u2e80-\u2fdf\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff〆〇]")
_ITERATION = re.compile("(.)([々〻ゝゞヽヾ]+)")
_SEPARATORS = re.compile("[・゠\u3000]")
_OTHER_SCRIPT = re.compile("[\u2fe0-\u33ff\ufe00-\ufe0f\uff61-\uff9f\U0001aff0-\U0001b16f\U000e0100-\U000e01ef]")
_SYLLABLE = re.compile("([^ぁぃぅぇぉゃゅょゎ]?)([ぁぃぅぇぉゃゅょゎ]?)")
_SMALL = dict(zip("ぁぃぅぇぉゃゅょゎ", ["a", "i", "u", "e", "o", "ya", "yu", "yo", "wa"], strict=True))
# Where newspapers and jaconv differ, or jaconv has nothing.
_SOUNDS = {
    **{"ぢ": "ji", "づ": "zu", "を": "o", "ゐ": "i", "ゑ": "e", "ゔ": "vu", "ゕ": "ka", "ゖ": "ga", "ふ": "fu"},
    **{"ヷ": "va", "ヸ": "vi", "ヹ": "ve", "ヺ": "vo", "ー": "", "っ": "っ", "": ""},
}
_GLIDES = {"u": "w", "i": "y", "ku": "kw", "gu": "gw"}


def romanise(text: str, reading: str = "") -> str:
    """Spell `text` by its katakana `reading` if there is one, else by its own kana and each kanji's usual reading."""
    text = unicodedata.normalize("NFKC", text)
    # Sudachi reads "ABC" and "3" aloud too, and names a symbol; those stay as they are written.
    if reading and not re.search("[A-Za-z0-9]", text) and (_KANA.search(text) or _IDEOGRAPH.search(text)):
        text = unicodedata.normalize("NFKC", reading)
    text = _ITERATION.sub(_repeat, text)
    text = _IDEOGRAPH.sub(lambda match: _read_kanji(match[0]), text)
    text = _KANA.sub(lambda match: _spell(match[0]), text)
    text = _SEPARATORS.sub(" ", text).replace("、", ",").replace("。", ".")
    return " ".join(_OTHER_SCRIPT.sub("", text).split())


def _repeat(match: re.Match[str]) -> str:
    voiced = unicodedata.normalize("NFC", match[1] + "\u3099")
    return match[1] + "".join(voiced if mark in "ゞヾ" else match[1] for mark in match[2])


@cache
def _kanji() -> Table:
    return Table(DATA / "lexicons" / "ja" / "kanji.table")


def _read_kanji(kanji: str) -> str:
    rows = _kanji().rows(kanji)
    return _spell(rows[0][0]) if rows else f"u{ord(kanji):x}"


def _spell(kana: str) -> str:
    letters = "".join(_syllable(*parts) for parts in _SYLLABLE.findall(jaconv.kata2hira(kana)))
    letters = re.sub("っ+([^aiueoっ]?)", lambda match: ("t" if match[1] == "c" else match[1]) + match[1], letters)
    # The u of Inoue and Matsuura starts a new word, which a final e or ra betrays.
    return re.sub("(?<=o)o|(?<=[ou])u(?!e|ra$|chi$)", "", letters)


def _syllable(kana: str, small: str) -> str:
    sound: str = _SOUNDS[kana] if kana in _SOUNDS else jaconv.kana2alphabet(kana)
    if not small:
        return sound
    vowel = _SMALL[small]
    if sound.endswith(vowel):
        return sound
    if sound in ("", "n", "っ", "a", "e", "o"):
        return sound + vowel
    onset = _GLIDES.get(sound, sound[:-1])
    return onset + (vowel[-1] if onset.endswith(("sh", "ch", "j", "y", "w")) else vowel)
