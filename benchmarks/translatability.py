"""How well translatability scores predict sentence chrF on the dev sets, with a plot of it."""

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path

from benchmarks.translation import SETS, dev_set
from transfer_mt.lines import LineTranslation
from transfer_mt.pair import installed_pairs
from transfer_mt.pipeline import Pipeline
from transfer_mt.translatability.scoring import LineScore, score_line, score_source
from transfer_mt.translatability.validation import prediction
from transfer_mt.translator import Translator

_COLOURS = ("#1b6ca8", "#c2571a", "#3b8a45")


def _both(pipeline: Pipeline, line: LineTranslation) -> tuple[str, LineScore, LineScore]:
    return line.translation, score_line(pipeline, line), score_source(pipeline, line)


def _plot(tenths: Mapping[str, list[tuple[float, float]]]) -> Iterator[str]:
    yield '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 560 330" width="560"'
    yield 'font-family="sans-serif" font-size="12">'
    yield '<rect width="560" height="330" fill="white"/><text x="8" y="16">Mean chrF</text>'
    yield '<text x="270" y="322" text-anchor="middle">Tenth of the sentences, by rising score</text>'
    for chrf in range(10, 100, 10):
        yield f'<path d="M40 {315 - 3 * chrf}H500" stroke="#ddd"/><text x="18" y="{319 - 3 * chrf}">{chrf}</text>'
    yield from (f'<text x="{57 + 47 * at}" y="302">{at + 1}</text>' for at in range(10))
    for colour, (pair, means) in zip(_COLOURS, tenths.items(), strict=False):
        points = [(60 + 47 * at, round(315 - 3 * chrf, 1)) for at, (_, chrf) in enumerate(means)]
        path = " ".join(f"{x},{y}" for x, y in points)
        yield f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in points)
        yield f'<text x="506" y="{points[-1][1] + 4}" fill="{colour}">{pair}</text>'
    yield "</svg>\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds dev/")
    parser.add_argument("--pairs", nargs="+", default=installed_pairs())
    parser.add_argument("--plot", type=Path, help="an SVG file to write")
    parser.add_argument("--jobs", type=int, default=1)
    arguments, tenths = parser.parse_args(), {}
    print("| Pair | Set | Score | `--source-only` | Length alone |\n|---|---|---|---|---|")
    for pair in arguments.pairs:
        sets = {}
        with Translator(pair, jobs=arguments.jobs) as translator:
            for name in SETS:
                rows = dev_set(arguments.data, pair, name)
                lines = [line for source, _ in rows for line in (source, "")]
                batches = (lines[at : at + 64] for at in range(0, len(lines), 64))
                results = list(translator.digest_batches(batches, _both))[::2]
                sets[name] = [(*result, reference) for result, (_, reference) in zip(results, rows, strict=True)]
        for name, some in (*sets.items(), ("all three", [row for rows in sets.values() for row in rows])):
            translations, scores, source_scores, references = zip(*some, strict=True)
            full, source = (prediction(one, translations, references) for one in (scores, source_scores))
            print(
                f"| {pair} | {name} | {full.spearman:.3f} | {source.spearman:.3f} | {full.length_alone:.3f} |",
                flush=True,
            )
        tenths[pair] = full.tenths
    for pair, means in tenths.items():
        print(f"\n{pair}, score and chrF by tenth:", ", ".join(f"{score:.0f} {chrf:.1f}" for score, chrf in means))
    if arguments.plot:
        arguments.plot.write_text("\n".join(_plot(tenths)), encoding="utf-8")


if __name__ == "__main__":
    main()
