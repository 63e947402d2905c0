"""Read off an aligned batch how each word, and each small piece of a tree, was translated."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from transfer_mt.analysis.sentence import SPAN
from transfer_mt.generation.morphology import GAP
from transfer_mt.learn.batches import Batch
from transfer_mt.learn.citation import citer_for
from transfer_mt.learn.links import links_of
from transfer_mt.learn.spans import AlignedPair, Span
from transfer_mt.lexicon.entry import Entry
from transfer_mt.pipeline import Pipeline
from transfer_mt.selection.phrases import key_of, lemmas_of, open_object, slot_key
from transfer_mt.structures import Node

_LARGEST_PIECE = 4
_OPEN_CLASSES = {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "DET", "SUFFIX", "PREFIX", "COUNTER", "INTJ", "CCONJ", "PRON"}
_OPEN_CLASSES |= {"ADP", "SCONJ"}
_NEVER_UNLINKED = {"NUM", "PROPN", "PRON", "DET"}
_LEXICAL = {"NOUN", "PROPN", "VERB", "ADJ"}
_SLOT_HEADS = {"VERB", "ADJ"}
_LONGEST_LINK = 3
_LEAST_LIKENESS = 0.5


class Sighting(NamedTuple):
    """One translation of a source. With no `target`, the source occurred and no stretch of the reference fitted."""

    source: str
    source_pos: str
    target: str = ""
    """Its text and part of speech, and for a slot its features, with tabs between."""
    wider: str = ""
    """Longer targets that it may be part of, with line feeds between."""
    is_doubtful: bool = False
    """Whether some of its source words had no link of their own, or it is a name that sounds unlike its target."""


Use = tuple[Sighting, str]
"""A sighting, with the clues in its context."""


def extract(links: str, pipeline: Pipeline, batch: Batch) -> tuple[Counter[Sighting], list[Use]]:
    extractor = _Extractor(pipeline)
    rows = zip(batch.pairs(), batch.parses(pipeline), links_of(batch, links), strict=True)
    for (source, target), parses, found in rows:
        if found:
            trees = [pipeline.analyser.analyse(source, parse) for parse in parses]
            extractor.read(AlignedPair(trees, extractor.citer.words(target), found, extractor.citer))
    return extractor.sightings, extractor.uses


class _Extractor:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self.citer = pipeline, citer_for(pipeline)
        self._listed = lru_cache(maxsize=None)(self._listed_entries)
        self.sightings: Counter[Sighting] = Counter()
        self.uses: list[Use] = []

    def read(self, pair: AlignedPair) -> None:
        words = [node for node in pair.nodes if node.text and node.pos in _OPEN_CLASSES and SPAN not in node.features]
        matches = {node: self._match(pair, [node], node, node.lemma) for node in words}
        pair.link_adpositions()
        pair.link_by_elimination([node for node in words if node.pos in _LEXICAL])
        for node in words:
            if (sighting := self._sighting(pair, [node], node, node.lemma, matches[node])).target:
                self.sightings[sighting] += 1
                self.uses.append((sighting, "\n".join(self._pipeline.decoder.context.word_clues(node))))
                self.sightings.update(self._slots(pair, node, sighting) if node.pos in _SLOT_HEADS else ())
            for piece in (*_pieces(node, self._pipeline.pair.never_fixed), *_open_pieces(node)):
                if len(piece) > 1:
                    key = key_of(piece, node)
                    self.sightings[self._sighting(pair, piece, node, key, self._match(pair, piece, node, key))] += 1
                if len(piece) == sum(1 for _ in node.walk()) and (marked := self._marked(pair, piece, node)):
                    self.sightings[marked] += 1

    def _listed_entries(self, source: str, pos: str) -> tuple[list[Entry], list[tuple[tuple[str, ...], str]]]:
        entries = [entry for entry in self._pipeline.lexicon.entries(source) if entry.source_pos in ("", pos)]
        entries.sort(key=lambda entry: -entry.prior)
        return entries, [(self._lemmas(entry.target), entry.pos) for entry in entries]

    def _lemmas(self, text: str) -> tuple[str, ...]:
        return tuple(self.citer.lemma(word) for word in self.citer.words(text) if word != GAP)

    def _match(self, pair: AlignedPair, nodes: Sequence[Node], head: Node, source: str) -> Entry | None:
        entries, listed = self._listed(source, head.pos)
        return None if (index := pair.listed_match(nodes, listed)) is None else entries[index]

    def _sighting(
        self, pair: AlignedPair, nodes: Sequence[Node], head: Node, source: str, match: Entry | None
    ) -> Sighting:
        is_fixed = match and (" " in match.target or (match.pos == "NOUN" and match.target in pair.words))
        if match and is_fixed and not open_object(nodes[-1]):
            return Sighting(source, head.pos, f"{match.target}\t{match.pos}")
        unlinked = [node for node in nodes if not pair.linked[node] and (node is head or not _is_particle(node))]
        # Whatever a piece covers beside its head is frozen into the entry, so a negation or a name must show in it.
        is_lossy = any(
            node.pos in _NEVER_UNLINKED or (node.pos == "ADV" and node is not head) for node in unlinked
        ) or any("polarity" in node.features for node in nodes if node is not head)
        span = None if is_lossy else pair.span(nodes)
        if not span or not (target := self._target(pair, span, head, source)):
            return Sighting(source, head.pos)
        target = self._with_adposition(pair, span, nodes, head, target)
        if not target or (len(nodes) > 1 and not self._keeps_all(pair, nodes, head, target)):
            return Sighting(source, head.pos)
        wider = (
            ()
            if (match and len(nodes) == 1) or open_object(nodes[-1])
            else (self._target(pair, one, head, source) for one in pair.widened(span))
        )
        is_doubtful = not match and (bool(unlinked) or (head.pos == "PROPN" and not self._sounds_like(head, target)))
        return Sighting(source, head.pos, target, "\n".join(filter(None, wider)), is_doubtful)

    def _with_adposition(self, pair: AlignedPair, span: Span, nodes: Sequence[Node], head: Node, target: str) -> str:
        """A target that has an object ends in the adposition that the reference puts before that object."""
        text, pos = target.split("\t")
        slot = open_object(nodes[-1]) if len(nodes) > 1 else None
        follower = slot or next((one for one in head.children if _is_object(one) and one not in nodes), None)
        if follower is None or not (slot or pos == "VERB"):
            return target
        if self.citer.is_head_final:
            return self._with_postposition(pair, span, slot, target) if slot else target
        start = min((position for node in follower.walk() for position in pair.linked.get(node, ())), default=0)
        end = span[1] - (pair.words[span[1] - 1] == self.citer.adposition(pair.words[span[1] - 1 : span[1]]))
        between = pair.words[end:start]
        is_clear = end <= start and self.citer.adposition(between) is not None
        if slot and not (is_clear or follower.pos == "PRON"):
            return ""
        adposition = self.citer.governed(between, follower) if is_clear else ""
        if slot and not adposition and (pos != "VERB" or (is_clear and self.citer.adposition(between))):
            return ""
        return f"{text} {adposition}\t{pos}" if adposition and text.split()[-1] != adposition else target

    def _with_postposition(self, pair: AlignedPair, span: Span, slot: Node, target: str) -> str:
        """A predicate with an open object keeps the postposition that the reference has after that object."""
        end = max(pair.linked[slot], default=span[0]) + 1
        is_clear = end < span[0] and target.endswith(("\tVERB", "\tADJ"))
        postposition = self.citer.postposition(pair.words[end : span[0]]) if is_clear else ""
        return f"{target}\t{postposition}" if postposition else ""

    def _sounds_like(self, name: Node, target: str) -> bool:
        sound = self.citer.transcribed(self._pipeline.romanised(name)).lower()
        words = target.partition("\t")[0].lower()
        return any(SequenceMatcher(None, sound, one).ratio() >= _LEAST_LIKENESS for one in (words, *words.split()))

    def _keeps_all(self, pair: AlignedPair, nodes: Sequence[Node], head: Node, target: str) -> bool:
        """Whether citing the target has left in it the word linked to each of the head's dependents."""
        kept = self._lemmas(target.partition("\t")[0])
        linked = (pair.linked[node] for node in nodes if node is not head and pair.linked[node] and node.pos != "ADP")
        return all(any(pair.lemmas[position] in kept for position in positions) for positions in linked)

    def _target(self, pair: AlignedPair, span: Span, head: Node, source: str) -> str:
        """As the dictionary spells it, if it is there."""
        entries = self._listed(source, head.pos)[0]
        listed = {entry.target.partition(" ")[0] for entry in entries or self._listed(head.lemma, head.pos)[0]}
        if (cited := self.citer.cite(pair.words, *span, head, listed, " " in source and source != head.lemma)) is None:
            return ""
        text, pos = cited
        alike = [entry for entry in entries if entry.target.lower() == text.lower()]
        nominal = {"NOUN", "PROPN"}
        for entry in sorted(alike, key=lambda entry: entry.pos != pos):
            if entry.pos == pos or {entry.pos, pos} == nominal or (entry.pos != "VERB" and pos != "VERB"):
                return f"{entry.target}\t{entry.pos}"
        is_spelled_out = (entries or " " in source) and head.pos != "PROPN" and not self.citer.is_known(text)
        return "" if is_spelled_out or not self.citer.is_well_formed(text, pos) else f"{text}\t{pos}"

    def _marked(self, pair: AlignedPair, piece: Sequence[Node], head: Node) -> Sighting | None:
        """A whole subtree together with the function word that relates it to its head."""
        if not head.folds or head.folds[0].features.keys().isdisjoint(self._pipeline.pair.markers):
            return None
        key = " ".join([key_of(piece, head), *lemmas_of(head.folds[:1])])
        span = pair.span(piece) if all(pair.linked[node] for node in piece) else None
        if span is None:
            return Sighting(key, head.pos)
        start = span[0]
        while start > span[0] - _LONGEST_LINK and pair.is_free(start - 1):
            start -= 1
        cited = self.citer.cite_marked(pair.words[start : span[1]], span[0] - start, span[1] - start, head)
        return Sighting(key, head.pos, "\t".join(cited or ()))

    def _slots(self, pair: AlignedPair, head: Node, sighting: Sighting) -> Iterator[Sighting]:
        """A head with one of its marked dependents left open: where the dependent went, and with which adposition."""
        for child in head.children:
            if key := slot_key(child, self._pipeline.pair.markers):
                inside = [position for node in child.walk() for position in pair.linked.get(node, ())]
                between = range(max(pair.linked[head], default=0) + 1, min(inside, default=0))
                if between.start <= between.stop and all(map(pair.is_free, between)):
                    adposition = self.citer.adposition(pair.words[between.start : between.stop])
                    if adposition is not None:
                        yield Sighting(key, head.pos, f"{sighting.target}\t{adposition}")


def _is_object(node: Node) -> bool:
    return node.rel == "obj" or "result" in node.features


def _is_particle(node: Node) -> bool:
    """A phrase's translation need have no word for one."""
    return node.pos == "ADP" or "phrasal-particle" in node.features


def _pieces(head: Node, never_fixed: Collection[str]) -> Iterator[list[Node]]:
    """The head with up to two of its dependents, each with all that is below it."""
    subtrees = [list(child.walk()) for child in head.children]
    small = [
        nodes
        for nodes in subtrees
        if len(nodes) < _LARGEST_PIECE
        and not any(node.rel in never_fixed for node in nodes)
        and all(node.text and node.pos != "NUM" and SPAN not in node.features for node in nodes)
    ]
    for count in range(3):
        for chosen in combinations(small, count):
            if len(piece := [head, *(node for nodes in chosen for node in nodes)]) <= _LARGEST_PIECE:
                yield sorted(piece, key=lambda node: (node.start, node.end))


def _open_pieces(head: Node) -> Iterator[list[Node]]:
    """The head and the words after it, up to an adposition whose object is left open: "take care of"."""
    piece = [head]
    while (
        head.pos in ("VERB", "ADP") and len(piece) < _LARGEST_PIECE and (word := piece[-1].next) and word.head in piece
    ):
        piece.append(word)
        if word.pos not in ("ADP", "ADV", "NOUN", "ADJ"):
            return
        if slot := open_object(word):
            left = [child for node in piece for child in node.children if child not in piece and child is not slot]
            if all(child.head is head and child.rel != "obj" for child in left):
                yield list(piece)
