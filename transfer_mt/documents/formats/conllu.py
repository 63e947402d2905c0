"""CoNLL-U, which is input only: each sentence gives one line of plain text."""

from collections.abc import Iterator

from transfer_mt.analysis.conllu import read_conllu
from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Part, Text, plain
from transfer_mt.documents.source import Source

STREAMS = True


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    """The sentences' texts alone. To be translated with their trees, the `lines` go to the translator."""
    for number, sentence in enumerate(read_conllu(lines(source, conventions), source.name or "TEXT"), 1):
        yield part(sentence.text, number, source)


def lines(source: Source, conventions: Conventions) -> Iterator[str]:
    return (line.rstrip("\r\n") for _, line in source.lines(conventions.encodings) if line)


def part(sentence: str, number: int, source: Source) -> Part:
    text = Text([sentence], f"{source.name}, sentence {number}".removeprefix(", "))
    return Part([text], lambda: plain(text.translation) + "\n", runs_on=True)
