"""Which characters of the source each word of a translation stands for."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import Final, NamedTuple
from unicodedata import east_asian_width

from transfer_mt.generation.spelling import Word
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import SENTENCE, Node
from transfer_mt.transfer.structure import Options

Extent = tuple[int, int]
_STEM_SHARE: Final = 0.6


class Link(NamedTuple):
    """A word of a translation, as plain data: its offsets, and those of its source words."""

    start: int
    end: int
    sources: tuple[Extent, ...]
    is_implied: bool = False
    """Whether the source has no word for it. Its sources are then the word that called for it."""
    parts: tuple[Link, ...] = ()
    """Its two halves, if it is a phrase that is written without spaces and they can be told apart."""

    def moved(self, target: int, source: int) -> Link:
        sources = tuple((start + source, end + source) for start, end in self.sources)
        parts = tuple(part.moved(target, source) for part in self.parts)
        return Link(self.start + target, self.end + target, sources, self.is_implied, parts)


def sentence_links(line: str, sentence: SentenceTranslation) -> Iterator[Link]:
    """One for each word of the best translation, with offsets in that text and in `line`."""
    words = sentence.derivations[0].words
    nodes = _narrowed(words, sentence.options)
    spoken = _spoken_function_words(words)
    hosts = {node for index in spoken for node in words[index].sources}
    for index, word in enumerate(words):
        extents: list[Extent] = []
        for node in nodes[index]:
            if not node.text and node.start < node.end:
                extents += _punctuation(line, node)
            elif index in spoken:
                extents += _folded(node) or [(node.start, node.end)]
            else:
                extents += [(node.start, node.end), *(() if word.is_function or node in hosts else _folded(node))]
        is_implied = word.is_function and index not in spoken and all(node.text for node in nodes[index])
        yield Link(
            word.start,
            word.end,
            tuple(dict.fromkeys(extents)),
            is_implied,
            _halves(word, nodes[index], sentence.options),
        )


def _halves(word: Word, nodes: Sequence[Node], options: Options) -> tuple[Link, ...]:
    """Part it where it starts or ends with a translation of one of its source words: 赤い車, 黒猫."""
    if len(nodes) < 2 or word.is_function or not word.text or east_asian_width(word.text[0]) != "W":
        return ()
    for node in nodes:
        own, rest = ((node.start, node.end),), tuple((one.start, one.end) for one in nodes if one is not node)
        for text in (text for text in _alone(node, options) if 0 < len(text) < word.end - word.start):
            if word.text.startswith(text):
                return Link(word.start, at := word.start + len(text), own), Link(at, word.end, rest)
            if word.text.endswith(text):
                return Link(word.start, at := word.end - len(text), rest), Link(at, word.end, own)
    return ()


def _alone(node: Node, options: Options) -> list[str]:
    return [node.text, *(option.text for option in options.get(node, ()) if len(option.covers) == 1)]


def _folded(node: Node) -> list[Extent]:
    return [(word.start, word.end) for word in node.function_words() if any(map(str.isalnum, word.text))]


def _punctuation(line: str, node: Node) -> list[Extent]:
    """A sentence's own marks stand for its last character; those of a quotation or an aside, for its brackets."""
    end = node.start + len(line[node.start : node.end].rstrip())
    last = max(end - 1, node.start), end
    return [last] if node.pos == SENTENCE else [(node.start, node.start + 1), last]


def _spoken_function_words(words: Sequence[Word]) -> set[int]:
    """Those that stand for function words of the source: as many as it has, the nearest to their host."""
    found: dict[Node, list[int]] = defaultdict(list)
    heads: dict[Node, int] = {}
    for index, word in enumerate(words):
        if not word.is_function:
            heads |= dict.fromkeys(word.sources, index)
        elif word.sources and any(map(str.isalnum, word.text)):
            found[word.sources[-1]].append(index)
    return {
        index
        for node, indices in found.items()
        for index in sorted(indices, key=lambda index: abs(index - heads.get(node, 0)))[: len(_folded(node))]
    }


def _narrowed(words: Sequence[Word], options: Options) -> list[Sequence[Node]]:
    """Within a phrase, a word goes to the source word that could be translated so alone, and the rest to the rest."""
    narrowed: list[Sequence[Node]] = [word.sources for word in words]
    phrases: dict[tuple[Node, ...], list[int]] = defaultdict(list)
    for index, word in enumerate(words):
        if len(word.sources) > 1 and not word.is_function:
            phrases[word.sources].append(index)
    for nodes, indices in phrases.items():
        if len(indices) > 1:
            own = {at: [node for node in nodes if _translates(words[at].text, node, options)] for at in indices}
            rest = [node for node in nodes if not any(node in taken for taken in own.values())]
            for at, taken in own.items():
                narrowed[at] = taken or rest or nodes
            if all(own.values()):
                narrowed[indices[-1]] = [*narrowed[indices[-1]], *rest]
    return narrowed


def _translates(text: str, node: Node, options: Options) -> bool:
    return any(
        len(commonprefix([text.lower(), word])) >= _STEM_SHARE * max(len(text), len(word))  # noqa: RUF071
        for translation in _alone(node, options)
        for word in translation.lower().split()
    )
