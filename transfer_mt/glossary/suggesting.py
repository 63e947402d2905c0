"""The words of a document that would gain most from an entry."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from transfer_mt.analysis.sentence import SPAN
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.selection.selector import UNKNOWN
from transfer_mt.structures import Node
from transfer_mt.translator import LineTranslation

COLUMNS = ("source", "target", "kind", "count", "present translation", "example")
_LONGEST_TERM, _CONTEXT_CHARACTERS = 4, 60


@dataclass
class Suggestion:
    source: str
    is_unknown: bool
    words: int
    translation: str
    example: str
    count: int = 0

    def row(self) -> list[str]:
        """With no target, so that a row which the user leaves alone changes nothing."""
        kind = "unknown" if self.is_unknown else "frequent"
        return [self.source, "", kind, str(self.count), self.translation, self.example]


def candidates(pipeline: Pipeline, line: LineTranslation) -> list[Suggestion]:
    return [one for sentence in line.sentences for one in _candidates(line.source, sentence)]


def suggestions(met: Iterable[Suggestion], least: int = 2) -> list[Suggestion]:
    """Unknown words, then the nouns and noun phrases that occur at least `least` times and have no entry."""
    found: dict[str, Suggestion] = {}
    for one in met:
        kept = found.setdefault(one.source.lower(), one)
        kept.count += 1
        kept.source = one.source if one.source.islower() else kept.source
    # A word that occurs only inside one phrase is no term of its own.
    inside = {
        (part.strip(), one.count)
        for key, one in found.items()
        for at in range(1, len(key))
        for part in (key[:at], key[at:])
    }
    wanted = [
        one for key, one in found.items() if one.is_unknown or (one.count >= least and (key, one.count) not in inside)
    ]
    return sorted(wanted, key=lambda one: (not one.is_unknown, -one.count * one.words, one.source))


def _candidates(line: str, sentence: SentenceTranslation) -> Iterator[Suggestion]:
    words = sentence.derivations[0].words
    unknown = {node for word in words if UNKNOWN in word.origins for node in word.sources}
    for node in sentence.tree.walk():
        if node.term or SPAN in node.features or not any(map(str.isalpha, node.text)):
            continue
        for nodes in _phrases(node) if node.pos in ("NOUN", "PROPN") else [[node]] * (node in unknown):
            at = [index for index, word in enumerate(words) if not word.is_function and set(word.sources) & set(nodes)]
            translation = sentence.derivations[0].text[words[at[0]].start : words[at[-1]].end] if at else ""
            start, end = nodes[0].start, node.end
            cited = node.features.get("spelling") if node.pos != "PROPN" else node.text
            source = line[start : node.start] + (cited or node.lemma)
            example = line[
                max(start - _CONTEXT_CHARACTERS, sentence.tree.start) : min(
                    end + _CONTEXT_CHARACTERS, sentence.tree.end
                )
            ]
            is_unknown = nodes == [node] and node in unknown
            yield Suggestion(source, is_unknown, len(nodes), translation, " ".join(example.split()))


def _phrases(head: Node) -> Iterator[Sequence[Node]]:
    """The noun, and it with each further modifier just before it."""
    nodes = [head]
    while True:
        yield list(nodes)
        before = nodes[0].previous
        if before is None or before.head not in nodes or before.folds or len(nodes) == _LONGEST_TERM:
            return
        if before.rel not in ("compound", "amod") or not before.text.isalpha() or SPAN in before.features:
            return
        nodes.insert(0, before)
