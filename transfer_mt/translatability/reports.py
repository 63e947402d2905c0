"""Scores as text. Each report fills its summary as it goes."""

import json
import re
from collections.abc import Iterable, Iterator

from transfer_mt.lexicon.dictionary_files.delimited import line_of
from transfer_mt.translatability.model import LANGUAGES
from transfer_mt.translatability.scoring import LineScore, Reason, SentenceScore, band_of
from transfer_mt.translatability.summary import Summary

Lines = Iterable[tuple[str, LineScore]]
"""Each with its position."""
_SHOWN, _LEAST_SHOWN = 3, 1.0
_GENERAL = (LANGUAGES, "small-words", "variation")
_PLAIN_FAULTS = ("unknown-word", "misspelling", "coordination")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_BAR = 40


def sentences_of(lines: Lines, summary: Summary) -> Iterator[tuple[str, SentenceScore]]:
    for position, line in lines:
        for sentence in line.sentences:
            summary.add(position, sentence)
            yield position, sentence


def main_reasons(sentence: SentenceScore) -> list[Reason]:
    """The costliest of those that point at something. A fault that one edit would mend is never left out."""
    shown = [one for one in sentence.reasons if one.factor not in _GENERAL and -one.points >= _LEAST_SHOWN]
    return [one for at, one in enumerate(shown) if at < _SHOWN or one.factor in _PLAIN_FAULTS]


def as_json(lines: Lines, summary: Summary, is_brief: bool) -> Iterator[str]:
    for position, line in lines:
        for sentence in line.sentences:
            summary.add(position, sentence)
        if not is_brief:
            yield json.dumps({"position": position} | line.record(), ensure_ascii=False)
    if is_brief:
        yield json.dumps(summary.record(), ensure_ascii=False)


def as_csv(lines: Lines, summary: Summary, is_brief: bool) -> Iterator[str]:
    yield "position,score,band,source,translation,reasons"
    every = sentences_of(lines, summary)
    for position, one in _worst(every, summary) if is_brief else every:
        reasons = "; ".join(f"{why.factor} {why.points:.0f}: {why.advice}" for why in main_reasons(one))
        yield line_of(
            [position, f"{one.score:.0f}", band_of(one.score), one.source, one.translation or "", reasons], ","
        )


def _worst(every: Iterable[object], summary: Summary) -> list[tuple[str, SentenceScore]]:
    for _ in every:
        pass
    return summary.worst


def as_table(lines: Lines, summary: Summary, is_brief: bool) -> Iterator[str]:
    for position, sentence in sentences_of(lines, summary):
        if not is_brief and sentence.size:
            yield from _rows(position, sentence)
    if summary.sentences < 2 and not is_brief:
        return
    shares = ", ".join(f"{share:.0%} {band}" for band, share in summary.shares().items())
    yield from [""] * (not is_brief)
    yield f"Score {summary.score:.0f} for {summary.sentences} sentences. Of their {summary.words} words: {shares}."
    for at, count in reversed(list(enumerate(summary.tenths))):
        bar = "#" * -(-_BAR * count // max(*summary.tenths, 1))
        yield f"{10 * at:>5}-{10 * at + 10:<3} {count:>6} {bar}".rstrip()
    if is_brief or summary.sentences > len(summary.worst):
        yield "\nThe worst sentences"
        yield from (row for position, sentence in summary.worst for row in _rows(position, sentence))
    if unknown := summary.unknown_words():
        yield "\nUnknown words that would pay most (points, count)"
        yield from (f"{cost:5.1f}  {count:>6}   {_CONTROL.sub(' ', word)}" for word, count, cost in unknown)


def _rows(position: str, sentence: SentenceScore) -> Iterator[str]:
    rows = [f"{sentence.score:5.0f}  {band_of(sentence.score):8} {position}: {sentence.source.strip()}"]
    rows += [f"{'=> ':>16}{sentence.translation}"] * (sentence.translation is not None)
    rows += [f"{one.points:14.0f}  {one.factor}: {one.advice}" for one in main_reasons(sentence)]
    return (_CONTROL.sub(" ", row) for row in rows)
