"""Say why text is translated as it is, or why not otherwise; draw its trees, or export them."""

import argparse
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from transfer_mt.cli.inputs import STANDARD_STREAM, add_text, files_read, input_batches
from transfer_mt.cli.options import add_pair, translator
from transfer_mt.errors import TransferError

if TYPE_CHECKING:
    from transfer_mt.authoring.sentences import Analysed
    from transfer_mt.pipeline import Pipeline
    from transfer_mt.translator import Translator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)
    add_text(parser, "a plain text or CoNLL-U file")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write here, and not to standard output")
    parser.add_argument("--nbest", type=int, default=5, metavar="N", help="how many translations to rank (5)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--why-not", metavar="RULE", help="why this rule did not fire: its name, a select's word, or FILE:LINE")
    add("--expect", metavar="TRANSLATION", help="why the sentence did not come out like this")
    add("--as", dest="form", choices=("svg", "conllu", "dmrs"), help="a drawing, the parse, or the semantic form")


def run(options: argparse.Namespace) -> None:
    from transfer_mt.files import replacing

    output = None if options.output == STANDARD_STREAM else options.output
    if output and output.is_file() and any(path.exists() and output.samefile(path) for path in files_read(options)):
        raise TransferError(f"{output}: this is an input too, and would be overwritten; name another output file")
    if output and options.why_not is options.expect is options.form is None:
        options.form = {".svg": "svg", ".conllu": "conllu", ".dmrs": "dmrs"}.get(output.suffix.lower())
    answers = _answers(options, translator(options))
    if output:
        with replacing(output) as file:
            file.writelines(answers)
    else:
        for answer in answers:
            print(answer, end="", flush=True)


def input_sentences(options: argparse.Namespace, pipeline: Pipeline) -> Iterator[Analysed]:
    from transfer_mt.analysis.conllu import is_conllu
    from transfer_mt.authoring.sentences import from_conllu, from_text

    batches = input_batches(options, pipeline.pair.encodings)
    if is_conllu(options.input, pipeline.pair):
        return from_conllu(pipeline, chain.from_iterable(batches), str(options.input or "input"))
    return from_text(pipeline, batches)


def _answers(options: argparse.Namespace, engine: Translator) -> Iterator[str]:
    from transfer_mt.authoring.conllu_export import conllu
    from transfer_mt.authoring.dmrs import dmrs
    from transfer_mt.authoring.why_not_rule import WhyNot
    from transfer_mt.authoring.why_not_translation import why_not_translation

    pipeline = engine.pipeline
    if options.why_not is not None:
        yield from (
            text + "\n\n" for text in WhyNot(pipeline, options.why_not).answers(input_sentences(options, pipeline))
        )
    elif options.expect is not None:
        if len(sentences := list(islice(input_sentences(options, pipeline), 2))) != 1:
            raise TransferError("--expect is for one sentence; give exactly one")
        yield f"{sentences[0].text}\n{why_not_translation(pipeline, sentences[0].tree, options.expect)}\n"
    elif options.form == "dmrs":
        yield from (dmrs(one.line, one.tree) + "\n" for one in input_sentences(options, pipeline))
    elif options.form == "conllu":
        for number, one in enumerate(input_sentences(options, pipeline), 1):
            yield conllu(one.line, one.parse, pipeline.decoder.decode(one.tree), number) + "\n"
    else:
        yield from _accounts(options, engine)


def _accounts(options: argparse.Namespace, engine: Translator) -> Iterator[str]:
    from transfer_mt.analysis.conllu import is_conllu
    from transfer_mt.authoring.svg import sentences_svg
    from transfer_mt.explanation import explain_sentence

    pair = engine.pipeline.pair
    batches = input_batches(options, pair.encodings)
    if is_conllu(options.input, pair):
        lines = engine.translate_conllu(chain.from_iterable(batches), str(options.input or "input"), options.nbest)
    else:
        lines = engine.translate_batches(batches, options.nbest)
    sentences = ((line.source, sentence) for line in lines for sentence in line.sentences)
    if options.form == "svg":
        yield sentences_svg(sentences) + "\n"
    else:
        yield from (explain_sentence(*sentence) + "\n\n" for sentence in sentences)
