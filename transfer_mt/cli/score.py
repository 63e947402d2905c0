"""Predict how well each sentence will be translated, from 0 to 100, and say why."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from transfer_mt.cli import inputs
from transfer_mt.cli.options import add_jobs, add_pair, translator
from transfer_mt.errors import TransferError

_BY_EXTENSION = {".json": "json", ".jsonl": "json", ".csv": "csv", ".html": "html", ".htm": "html"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    inputs.add_document(parser)
    add_jobs(parser)
    add, forms = parser.add_argument, parser.add_mutually_exclusive_group()
    add("-o", "--output", type=Path, metavar="FILE", help="write here, in the form that the extension names")
    add("--source-only", action="store_true", help="judge the source alone, without translating it")
    add("--summary", action="store_true", help="only the document's summary")
    add("--fail-under", type=float, metavar="N", help="exit with status 1 if the document scores less")
    for form, meaning in (("json", "one object for each line or segment"), ("csv", "a table"), ("html", "a web page")):
        forms.add_argument(f"--{form}", dest="form", action="store_const", const=form, help=meaning)


def run(options: argparse.Namespace) -> int:
    from transfer_mt.cli.progress import Console
    from transfer_mt.files import BOM, replacing
    from transfer_mt.translatability import html_report, reports
    from transfer_mt.translatability.scoring import score_line, score_source
    from transfer_mt.translatability.summary import Summary

    if options.fail_under is not None and not 0 <= options.fail_under <= 100:
        raise TransferError(f"--fail-under must be from 0 to 100, not {options.fail_under:g}")
    output = inputs.output_file(options)
    form = options.form or _BY_EXTENSION.get(output.suffix.lower() if output else "", "table")
    report = {"json": reports.as_json, "csv": reports.as_csv, "html": html_report.as_html}.get(form, reports.as_table)
    digest, nbest = (score_source, None) if options.source_only else (score_line, 1)
    summary, is_shown = Summary(), not output and sys.stdout.isatty()
    with translator(options) as engine, Console(with_bar=not is_shown or options.summary) as console:
        lines = ((one.position, line) for one, line in inputs.digested(options, engine, console, digest, nbest))
        with replacing(output) if output else nullcontext(sys.stdout) as file:
            file.write(BOM * bool(output and form == "csv"))  # Without it, a spreadsheet misreads UTF-8.
            for row in report(lines, summary, options.summary):
                print(row, file=file, flush=not output)
    if options.fail_under is not None and round(summary.score, 1) < options.fail_under:
        raise TransferError(f"the score is {summary.score:.1f}, which is under {options.fail_under:g}")
    return console.status
