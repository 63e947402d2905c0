"""One aligned pair: which stretch of the reference translates a piece of the source tree."""

from collections.abc import Iterable, Iterator, Sequence

from transfer_mt.analysis.sentence import SPAN
from transfer_mt.learn.alignment import Link
from transfer_mt.learn.citation import Citer
from transfer_mt.selection.phrases import open_object
from transfer_mt.structures import SENTENCE, Node

Span = tuple[int, int]

_LONGEST = 6
_LONGEST_GAP = 3


class AlignedPair:
    def __init__(self, trees: Sequence[Node], words: Sequence[str], links: Iterable[Link], citer: Citer) -> None:
        self.words, self._citer = words, citer
        self.lemmas = [citer.lemma(word) for word in words]
        self.nodes = [node for tree in trees for node in tree.walk() if node.pos != SENTENCE]
        at = {
            offset: node
            for node in self.nodes
            if not any(child.pos == SENTENCE for child in node.children)
            for offset in range(node.start, node.end)
        }
        self._owners: list[set[Node]] = [set() for _ in words]
        self.linked: dict[Node, list[int]] = {node: [] for node in self.nodes}
        for offset, position in links:
            if offset in at and (words[position][0].isalnum() or SPAN in at[offset].features):
                self._own(at[offset], position)

    def _own(self, node: Node, position: int) -> None:
        self._owners[position].add(node)
        self.linked[node].append(position)

    def listed_match(self, nodes: Sequence[Node], listed: Sequence[tuple[tuple[str, ...], str]]) -> int | None:
        """The index of the longest dictionary translation that the reference has for `nodes`, which then own it."""
        core = {position for node in nodes for position in self.linked[node]}
        content = {position for position in core if not self._citer.is_function_word(self.words[position])}
        best: tuple[int, list[int]] | None = None
        for index, (lemmas, pos) in enumerate(listed):
            if lemmas and lemmas[0] in self.lemmas and (best is None or len(lemmas) > len(best[1])):
                for positions in self._occurrences(lemmas, pos == "VERB"):
                    is_free = all(self._owners[position].issubset(nodes) for position in positions)
                    has_content = not all(self._citer.is_function_word(self.words[at]) for at in positions)
                    if is_free and content.issubset(positions) and (has_content or not core.isdisjoint(positions)):
                        best = index, positions
                        break
        if best and len(nodes) == 1:
            self.linked[nodes[0]] = []
            for position in best[1]:
                self._own(nodes[0], position)
        return best and best[0]

    def _occurrences(self, lemmas: tuple[str, ...], may_part: bool) -> Iterator[list[int]]:
        size = len(lemmas)
        for start in (position for position, lemma in enumerate(self.lemmas) if lemma == lemmas[0]):
            for gap in range(_LONGEST_GAP + 1 if may_part and size == 2 else 1):
                if tuple(self.lemmas[start + 1 + gap : start + gap + size]) == lemmas[1:]:
                    yield [start, *range(start + 1 + gap, start + gap + size)]

    def link_adpositions(self) -> None:
        """An adposition with no link translates as the free one that stands before its object."""
        for node in self.nodes:
            if not self.linked[node] and (below := open_object(node)):
                end = min((position for word in below.walk() for position in self.linked.get(word, ())), default=0)
                for start in range(end - 1, end - _LONGEST_GAP, -1):
                    if self.is_free(start) and self._citer.adposition(self.words[start:end]):
                        self._own(node, start)
                        break

    def link_by_elimination(self, nodes: Sequence[Node]) -> None:
        """If just one of `nodes` and one content word are left over, they translate each other."""
        unlinked = [node for node in nodes if not self.linked[node]]
        free = [at for at, word in enumerate(self.words) if self.is_free(at) and not self._citer.is_function_word(word)]
        if len(unlinked) == len(free) == 1:
            self._own(unlinked[0], free[0])

    def span(self, nodes: Sequence[Node]) -> Span | None:
        """From the first to the last word linked to `nodes`, if no other node has a word between them."""
        positions = [position for node in nodes for position in self.linked[node]]
        if not positions:
            return None
        start, end = min(positions), max(positions) + 1
        is_closed = end - start <= _LONGEST and all(owners.issubset(nodes) for owners in self._owners[start:end])
        return (start, end) if is_closed else None

    def widened(self, span: Span) -> Iterator[Span]:
        """The span with the next content word on either side, where nothing else accounts for that word."""
        start, end = span
        for step, edge in ((-1, start - 1), (1, end)):
            for position in range(edge, edge + 3 * step, step):
                if not self.is_free(position):
                    break
                if not self._citer.is_function_word(self.words[position]):
                    yield min(start, position), max(end, position + 1)
                    break

    def is_free(self, position: int) -> bool:
        return 0 <= position < len(self.words) and not self._owners[position] and self.words[position][0].isalnum()
