"""Trees and predicate-argument graphs as SVG: the words in a row, with labelled arcs above them."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from transfer_mt.explanation.predicates import graph_of
from transfer_mt.explanation.trees import name_of, target_tree
from transfer_mt.rule_language.mistakes import width
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import SENTENCE, Node

_LARGE, _SMALL = 16, 11
_COLUMN_WIDTH = 0.6
"""Of a narrow letter, as a share of the font's size. The viewer's font is unknown, so this errs on the wide side."""
_MARGIN, _LEVEL, _ROW, _FOOT = 14, 24, 17, 7
_INK, _FAINT, _ARC, _SHARED = "#1a1a1a", "#666666", "#1f5fa8", "#b3541e"


class _Arc(NamedTuple):
    start: Node
    label: str
    end: Node
    is_shared: bool = False


def tree_svg(tree: Node) -> str:
    """A source or target tree. Pointing at a word shows its features."""
    return _document([_tree(tree)])


def graph_svg(tree: Node) -> str:
    return _document([_graph(tree)])


def sentences_svg(sentences: Iterable[tuple[str, SentenceTranslation]]) -> str:
    """For each sentence, given with its line: the source tree, the graph and the target tree."""
    parts = []
    for line, sentence in sentences:
        tree = sentence.tree
        parts += [_caption(line[tree.start : tree.end], _LARGE, _INK), _caption("Tree"), _tree(tree)]
        parts += [_caption("Predicates and arguments"), _graph(tree), _caption("Target tree")]
        parts += [_tree(target_tree(sentence)), _caption(sentence.derivations[0].text, _LARGE, _INK), _caption("")]
    return _document(parts)


class _Part(NamedTuple):
    group: Element
    width: float
    height: float


def _document(parts: Sequence[_Part]) -> str:
    wide = round(max((part.width for part in parts), default=0)) + 2 * _MARGIN
    tops = list(accumulate((part.height for part in parts), initial=float(_MARGIN)))
    high = round(tops[-1]) + _MARGIN
    size = {"width": str(wide), "height": str(high)}
    svg = Element(
        "svg", {"font-family": "sans-serif", **size}, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {wide} {high}"
    )
    SubElement(svg, "rect", size, fill="white")
    for part, top in zip(parts, tops, strict=False):
        part.group.set("transform", f"translate({_MARGIN} {top:g})")
        svg.append(part.group)
    return tostring(svg, encoding="unicode")


def _caption(text: str, size: int = _SMALL, colour: str = _FAINT) -> _Part:
    group = Element("g")
    _text(group, text, 0, size + 6, size, colour).set("text-anchor", "start")
    return _Part(group, _width(text, size), size + 12)


def _tree(tree: Node) -> _Part:
    words = sorted((node for node in tree.walk() if node.pos != SENTENCE), key=lambda node: (node.start, node.end))
    heads = {word: next((above for above in word.ancestors() if above.pos != SENTENCE), word) for word in words}
    rows = {
        word: [name_of(word), " ".join(f"+{one.text}" for one in word.function_words()), word.pos] for word in words
    }
    return _diagram(rows, [_Arc(head, word.rel, word) for word, head in heads.items()])


def _graph(tree: Node) -> _Part:
    words, top, edges = graph_of(tree)
    arcs = [_Arc(edge.predicate, edge.role, edge.argument, edge.kind == "shared") for edge in edges]
    rows = {
        word: [word.lemma if word.text else name_of(word), *(sense for sense, _ in word.senses[:1])] for word in words
    }
    return _diagram(rows, [*arcs, _Arc(top, "top", top)] if top else arcs)


def _diagram(rows: dict[Node, list[str]], arcs: Sequence[_Arc]) -> _Part:
    """`rows` has each word's lines of text. An arc from a word to itself marks a top."""
    places = {word: at for at, word in enumerate(rows)}
    levels = _levels(arcs, places)
    centres, right = _centres(rows, arcs, places)
    base, group = (max(levels.values(), default=0) + 0.5) * _LEVEL, Element("g")
    feet = _feet(levels, places, centres)
    for arc, level in levels.items():
        start, end, top = feet[arc, arc.start], feet[arc, arc.end], base - level * _LEVEL
        colour, bend = _SHARED if arc.is_shared else _ARC, min(6, max(-6, (end - start) / 2))
        way = (
            f"M{start:g} {base:g}V{top + 6:g}q0 -6 {bend:g} -6H{end - bend:g}q{bend:g} 0 {bend:g} 6"
            if bend
            else f"M{end:g} {top:g}"
        )
        line = SubElement(group, "path", d=f"{way}V{base - 5:g}", fill="none", stroke=colour)
        line.attrib |= {"stroke-dasharray": "4 3"} if arc.is_shared else {}
        SubElement(group, "path", d=f"M{end:g} {base:g}l-3 -7h6z", fill=colour)
        _text(group, arc.label, (start + end) / 2, top - 4, _SMALL, colour)
    for word, (first, *others) in rows.items():
        cell = SubElement(group, "g")
        features = (f"{name}={value}" for name, value in word.features.items())
        SubElement(cell, "title").text = "\n".join(map(_printable, [f"{word.lemma} {word.pos}", *features]))
        _text(cell, first, centres[word], base + _ROW + 2, _LARGE, _INK)
        for at, text in enumerate(filter(None, others), 2):
            _text(cell, text, centres[word], base + at * _ROW, _SMALL, _FAINT)
    deepest = max((len(list(filter(None, texts))) for texts in rows.values()), default=0)
    return _Part(group, right, base + deepest * _ROW + _MARGIN)


def _levels(arcs: Sequence[_Arc], places: dict[Node, int]) -> dict[_Arc, int]:
    """Each arc is above all the shorter ones that it overlaps."""
    heights, levels = [0] * len(places), {}
    for arc in sorted(arcs, key=lambda arc: abs(places[arc.start] - places[arc.end]) or len(places)):
        left, right = sorted((places[arc.start], places[arc.end]))
        levels[arc] = max(heights[left:right] or heights[max(left - 1, 0) : left + 1]) + 1
        heights[left:right] = [levels[arc]] * (right - left)
    return levels


def _centres(
    rows: dict[Node, list[str]], arcs: Sequence[_Arc], places: dict[Node, int]
) -> tuple[dict[Node, float], float]:
    """Words are far enough apart for their own text, for the feet of their arcs, and for those arcs' labels."""
    centres: dict[Node, float] = {}
    feet, right = {word: sum(word in (arc.start, arc.end) for arc in arcs) * _FOOT for word in rows}, 0.0
    for word, (first, *others) in rows.items():
        half = max(_width(first, _LARGE), feet[word], *(_width(text, _SMALL) for text in others)) / 2 + _FOOT
        clear = (
            centres[other] + _width(arc.label, _SMALL) + (feet[word] + feet[other]) / 2 + _FOOT
            for arc in arcs
            for one, other in ((arc.start, arc.end), (arc.end, arc.start))
            if one is word and places[other] < places[word]
        )
        centres[word] = round(max([right + half, *clear]))
        right = centres[word] + half
    return centres, right


def _feet(
    levels: dict[_Arc, int], places: dict[Node, int], centres: dict[Node, float]
) -> dict[tuple[_Arc, Node], float]:
    """Where each arc meets its words: the lower it is, the further out, so that those on one word do not cross."""
    feet: dict[tuple[_Arc, Node], float] = {}
    for word, centre in centres.items():
        sides = {
            arc: places[arc.start] + places[arc.end] - 2 * places[word]
            for arc in levels
            if word in (arc.start, arc.end)
        }
        order = sorted(sides, key=lambda arc: ((sides[arc] > 0) - (sides[arc] < 0)) / levels[arc])
        feet |= {(arc, word): centre + (at - (len(order) - 1) / 2) * _FOOT for at, arc in enumerate(order)}
    return feet


def _text(parent: Element, text: str, x: float, y: float, size: int, colour: str) -> Element:
    element = SubElement(
        parent, "text", {"font-size": str(size), "text-anchor": "middle"}, x=f"{x:g}", y=f"{y:g}", fill=colour
    )
    element.text = _printable(text)
    return element


def _width(text: str, size: int) -> float:
    return width(text) * size * _COLUMN_WIDTH


def _printable(text: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return "".join(character if character.isprintable() else " " for character in text)
