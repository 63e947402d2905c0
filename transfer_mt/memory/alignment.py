"""Align a stored translation with its source, by way of the rules' own translation of that source."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from transfer_mt.generation.spelling import Word
from transfer_mt.memory.text import TOKEN
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.search.links import sentence_links
from transfer_mt.structures import Node, Origin
from transfer_mt.transfer.structure import Options

_SAME_STEM = 0.6
"""The share of the longer of two words that must be their common beginning, for them to count as forms of one."""


class Token(NamedTuple):
    text: str
    start: int
    end: int
    words: tuple[Word, ...] = ()
    """The words of the rules' translation that it is made of; none if it is the example's own."""

    @property
    def sources(self) -> list[Node]:
        return [node for word in self.words for node in word.sources]


def tokens_of(text: str, words: Sequence[Word] = ()) -> list[Token]:
    return [
        Token(found[0], *found.span(), tuple(w for w in words if w.start < found.end() and found.start() < w.end))
        for found in TOKEN.finditer(text)
    ]


def matcher(first: Sequence[Token], second: Sequence[Token]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, _spellings(first), _spellings(second), autojunk=False)


def align(made: Sequence[Token], stored: Sequence[Token]) -> dict[int, int]:
    """Where each token that the rules made is in the stored text: in sequence, or moved and without a double."""
    places = {
        at + step: to + step for at, to, size in matcher(made, stored).get_matching_blocks() for step in range(size)
    }
    ours, theirs = _spellings(made), _spellings(stored)
    for at, spelling in enumerate(ours):
        if at not in places and ours.count(spelling) == theirs.count(spelling) == 1:
            places[at] = theirs.index(spelling)
    return places


def attributed(text: str, line: str, sentence: SentenceTranslation, origin: Origin) -> list[Word]:
    """The words of `text`, each with its source words. One that cannot be placed goes with the next that can."""
    made, stored = made_tokens(line, sentence, most_sources=1), tokens_of(text)
    places = align(made, stored)
    sources = {to: made[at].sources for at, to in places.items()}
    spare = {at: token for at, token in enumerate(made) if at not in places}
    _by_candidates(stored, sources, spare, sentence.options)
    _by_position(stored, sources, spare, places)
    functions = {to for at, to in places.items() if all(word.is_function for word in made[at].words)}
    placed = [at for at in sorted(sources) if any(node.text for node in sources[at])]
    words: list[Word] = []
    for at, token in enumerate(stored):
        found, is_function, start = sources.get(at), at in functions or at not in sources, token.start
        if not found and placed and token.text.isalnum():
            found = sources[placed[min(bisect(placed, at), len(placed) - 1)]]
        nodes = tuple(dict.fromkeys(found or [sentence.tree]))
        if words and words[-1].end == start and words[-1].sources == nodes and token.text.isalnum():
            start, is_function = words[-1].start, words.pop().is_function and is_function
        words.append(
            Word(text[start : token.end], nodes, (origin,), start=start, end=token.end, is_function=is_function)
        )
    return words


def made_tokens(line: str, sentence: SentenceTranslation, most_sources: int = 0) -> list[Token]:
    """The rules' translation, in which each word of a phrase has its own source words, or the last few."""
    best, words = sentence.derivations[0], []
    for word, link in zip(best.words, sentence_links(line, sentence), strict=True):
        nodes = tuple(node for node in word.sources if (node.start, node.end) in link.sources)
        words.append(word._replace(sources=nodes[-most_sources:] or word.sources))
    return tokens_of(best.text, words)


def _by_candidates(
    stored: Sequence[Token], sources: dict[int, list[Node]], spare: Mapping[int, Token], options: Options
) -> None:
    """Give a stored word to the source word that has a form of it among its candidates."""
    nodes = dict.fromkeys(node for token in spare.values() for node in token.sources)
    forms = [(token.text, node) for token in spare.values() for node in token.sources]
    forms += [(word, node) for node in nodes for one in options.get(node, ()) for word in TOKEN.findall(one.text)]
    for at, token in enumerate(stored):
        if at not in sources and forms:
            likeness, node = max(((_likeness(token.text, form), node) for form, node in forms), key=lambda one: one[0])
            if likeness >= _SAME_STEM:
                sources[at] = [node]


def _by_position(
    stored: Sequence[Token], sources: dict[int, list[Node]], spare: Mapping[int, Token], places: Mapping[int, int]
) -> None:
    """Give a run of stored words to the one source word that the rules put there, if it has no others."""
    placed = {node for nodes in sources.values() for node in nodes if node.text}
    for run, between in _gaps(places, len(stored), len(places) + len(spare)):
        nodes = list(dict.fromkeys(n for at in between if at in spare for n in spare[at].sources if n.text))
        nodes = [node for node in nodes if node not in placed]
        open_ = [at for at in run if at not in sources and stored[at].text.isalnum()]
        if len(nodes) == 1:
            sources.update(dict.fromkeys(open_, nodes))
        elif len(nodes) == len(open_):
            sources.update({at: [node] for at, node in zip(open_, nodes, strict=True)})


def _gaps(places: Mapping[int, int], stored: int, made: int) -> Iterator[tuple[range, range]]:
    """The stretches of the stored text between aligned tokens, each with the rules' tokens between the same two."""
    before = -1, -1
    for to, at in [*sorted((to, at) for at, to in places.items()), (stored, made)]:
        yield range(before[0] + 1, to), range(before[1] + 1, at)
        before = to, at


def _likeness(first: str, second: str) -> float:
    return Prefix.normalized_similarity(first.lower(), second.lower())


def _spellings(tokens: Sequence[Token]) -> list[str]:
    return [token.text.lower().replace("’", "'") for token in tokens]
