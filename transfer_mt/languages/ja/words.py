"""Japanese text cut into the words that a dictionary would list, for learning and for the builders."""

from typing import Any

from sudachipy import Dictionary, SplitMode

_LONGEST_TEXT = 4_000  # Sudachi refuses much more, and the aligner would.
_FREE_SUFFIXES = {"達", "等", "さん", "君", "ちゃん", "様", "氏", "中", "方", "共", "振り", "毎"}
_LIGHT_NOUNS = {"事", "物", "為", "筈", "積もり", "訳", "所", "方", "様", "よう", "そう", "みたい"}


class Word(str):
    """A word as it is written, with what Sudachi says of it in its sentence."""

    lemma: str
    """What its forms and spellings have in common."""
    base: str
    """Its dictionary form, in this spelling."""
    tags: tuple[str, ...]
    is_function: bool

    @property
    def kind(self) -> str:
        return self.tags[0]


def _word(text: str, lemma: str, base: str, tags: tuple[str, ...], is_function: bool = False) -> Word:
    word = Word(text)
    word.lemma, word.base, word.tags, word.is_function = lemma, base, tags, is_function
    return word


class Cutter:
    def __init__(self) -> None:
        self._sudachi = Dictionary().create(SplitMode.C)

    def __call__(self, text: str) -> list[Word]:
        words: list[Word] = []
        for found in self._sudachi.tokenize(text[:_LONGEST_TEXT]):
            if found.surface().strip():
                word = _read(found, words[-1] if words else None)
                if words and (joined := _joined(words[-1], word)):
                    words[-1] = joined
                else:
                    words.append(word)
        return words


def _read(found: Any, previous: Word | None) -> Word:
    tags, lemma = found.part_of_speech(), found.normalized_form()
    is_function = tags[0] in ("助詞", "助動詞", "補助記号", "記号") or tags[1] == "助動詞語幹"
    if previous is not None and not is_function:
        follows_predicate = previous.kind in ("動詞", "形容詞", "助動詞")
        is_function = (
            (
                tags[1] == "非自立可能"
                and previous in ("て", "で")
                and previous.kind != "名詞"
                and previous.tags[1] != "格助詞"
            )
            or (lemma in _LIGHT_NOUNS and follows_predicate)
            or (lemma == "無い" and (follows_predicate or previous == "じゃ"))
        )
    return _word(found.surface(), lemma, found.dictionary_form(), tags, is_function)


def _joined(left: Word, right: Word) -> Word | None:
    """勉強する, 静かな, 驚かせる, お金 and 科学的 are one word each."""
    text, base = left + right, left + right.base
    if left.is_function:
        return None
    if right.lemma in ("為る", "出来る") and (
        left.tags[2].startswith("サ変") or (left.kind == "副詞" and len(left) > 3)
    ):
        return _word(text, left.lemma, left + "する", (*right.tags[:1], "一般", *right.tags[2:]))
    if left.kind == "動詞" and right.lemma in ("せる", "させる") and right.kind == "助動詞":
        return _word(text, left.lemma, base, left.tags)
    if right in ("な", "に") and left.kind != "動詞" and left.tags[-1] == "*" and right.kind == "助動詞":
        is_adjectival = left.kind == "形状詞" or "形状詞" in left.tags[2]
        return _word(text, left.lemma, left.base, ("形状詞", *right.tags[1:])) if is_adjectival else None
    if (
        left.kind == "接頭辞"
        and right.kind in ("名詞", "形状詞")
        and right.tags[1] != "数詞"
        and left not in ("約", "各", "同", "全")
    ):
        return _word(text, left.lemma + right.lemma, base, right.tags)
    is_bound = right.kind == "接尾辞" and right.lemma not in _FREE_SUFFIXES and right.tags[2] != "助数詞"
    if is_bound and left.tags[1] not in ("数詞", "固有名詞") and left.kind != "代名詞":
        kind = right.tags[1].removesuffix("的")
        return _word(text, left.lemma + right.lemma, base, (kind, "一般", *right.tags[2:]))
    return None
