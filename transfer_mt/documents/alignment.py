"""All that documents use of a line's translation, as small plain data."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from transfer_mt.search.links import Link, sentence_links

if TYPE_CHECKING:
    from transfer_mt.translator import LineTranslation


class Unmarked(str):
    """A line with no markup to carry over, whose words need no links."""

    __slots__ = ()

    def __repr__(self) -> str:
        """The cache knows a line by this."""
        return f"Unmarked({super().__repr__()})"


class Alignment(NamedTuple):
    """A translation, with each word's offsets in it and in the source."""

    text: str
    links: list[Link]
    """In the order of the text: the words of the first sentence, then those of the second."""
    failures: Sequence[str] = ()
    """Why sentences were passed through untranslated. The cache keeps none such."""

    @classmethod
    def revived(cls, data: Sequence[Any]) -> Alignment:
        """From what the cache gives back, which has lists for tuples."""
        return data if isinstance(data, cls) else cls(data[0], list(map(_revived, data[1])))


def _revived(data: Sequence[Any]) -> Link:
    start, end, sources, is_implied, parts = data
    return Link(start, end, tuple(map(tuple, sources)), is_implied, tuple(map(_revived, parts)))


def aligned(line: LineTranslation) -> Alignment:
    text = line.translation
    links, at = [], 0
    for sentence in line.sentences:
        written = sentence.derivations[0].text
        at = max(text.find(written, at), at)
        links += [one.moved(at, 0) for one in sentence_links(line.source, sentence)]
        at += len(written)
    return Alignment(text, links, line.failures)


def joined(pieces: Iterable[tuple[int, Alignment, str]]) -> Alignment:
    """One alignment of several, each with its offset in the source and the text that follows it."""
    texts, links, size = [], [], 0
    for offset, piece, after in pieces:
        links += [link.moved(size, offset) for link in piece.links]
        texts.append(piece.text + after)
        size += len(texts[-1])
    return Alignment("".join(texts), links)


def line_record(line: LineTranslation) -> dict[str, Any]:
    """A line's account for programs. Each word has its `target` offsets in the line's translation."""
    from transfer_mt.explanation import sentence_record

    text, links, failures = aligned(line)
    sentences = [sentence_record(line.source, sentence) for sentence in line.sentences]
    for word, link in zip((word for sentence in sentences for word in sentence["words"]), links, strict=True):
        word |= {"source": list(map(list, link.sources)), "target": [link.start, link.end]}
    record = {"source": line.source, "translation": text, "sentences": sentences}
    return record | ({"failures": list(failures)} if failures else {})
