"""Scores as one web page, with no script and nothing loaded from elsewhere."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from transfer_mt.translatability.reports import Lines, main_reasons, sentences_of
from transfer_mt.translatability.scoring import SentenceScore, band_of
from transfer_mt.translatability.summary import Summary

_HEAD = """<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>Translatability</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.45 system-ui, sans-serif; max-width: 75em; margin: 2em auto; padding: 0 1em; color: #222 }
table { border-collapse: collapse } th { text-align: left } ul { margin: 0; padding-left: 1.2em; font-size: 90% }
td, th { padding: .4em .7em; border-bottom: 1px solid #ddd; vertical-align: top }
.good { background: #bfe5c4; fill: #6fbf7b } .check { background: #fbe8a6; fill: #e8c547 }
.rewrite { background: #f6bcb6; fill: #e57d72 } span { padding: .1em .4em }
mark { background: #ffd9a8 } small { color: #666; white-space: nowrap } text { font-size: 12px; text-anchor: middle }
</style>
<h1>Translatability</h1>"""


def as_html(lines: Lines, summary: Summary, is_brief: bool) -> Iterator[str]:
    rows = [_row(*one) for one in sentences_of(lines, summary) if one[1].size and not is_brief]
    shares = " ".join(f'<span class="{band}">{share:.0%} {band}</span>' for band, share in summary.shares().items())
    yield _HEAD
    yield f"<p>Score <b>{summary.score:.0f}</b> for {summary.sentences} sentences."
    yield f"Of their {summary.words} words: {shares}</p>"
    yield from _plot(summary.tenths)
    if unknown := summary.unknown_words():
        yield "<h2>Unknown words that would pay most</h2><table><tr><th>Word<th>Count<th>Points"
        yield from (f"<tr><td>{escape(word)}<td>{count}<td>{cost:.1f}" for word, count, cost in unknown)
        yield "</table>"
    worst = [_row(*one) for one in summary.worst] if len(rows) != len(summary.worst) else []
    for title, some in (("The worst sentences", worst), ("All sentences", rows)):
        if some:
            yield f"<h2>{title}</h2><table><tr><th>Score<th>Source<th>Translation<th>Reasons"
            yield from (*some, "</table>")
    yield "</html>"


def _plot(tenths: list[int]) -> Iterator[str]:
    yield '<svg width="520" height="160" role="img" aria-label="Sentences by score">'
    for at, count in enumerate(tenths):
        height, left = 120 * count / max(*tenths, 1), 10 + 50 * at
        yield f'<rect class="{band_of(10 * at)}" x="{left}" y="{138 - height:.0f}" width="46" height="{height:.0f}"/>'
        yield f'<text x="{left + 23}" y="{134 - height:.0f}">{count}</text>'
        yield f'<text x="{left + 23}" y="154">{10 * at}–{10 * at + 10}</text>'
    yield "</svg>"


def _row(position: str, sentence: SentenceScore) -> str:
    reasons = main_reasons(sentence)
    blamed = {at: one.factor for one in reversed(reasons[:3]) for span in one.spans for at in range(*span)}
    source = ""
    for factor, run in groupby(enumerate(sentence.source, sentence.start), lambda one: blamed.get(one[0])):
        text = escape("".join(character for _, character in run))
        source += f'<mark title="{factor}">{text}</mark>' if factor else text
    listed = "".join(f"<li><b>{one.points:.0f}</b> {escape(one.advice)}" for one in reasons)
    return (
        f'<tr><td class="{band_of(sentence.score)}"><b>{sentence.score:.0f}</b><br><small>{escape(position)}</small>'
        f"<td>{source}<td>{escape(sentence.translation or '')}<td><ul>{listed}</ul>"
    )
