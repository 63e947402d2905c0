"""All that the workbench shows of a translation."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from transfer_mt.authoring.svg import graph_svg, tree_svg
from transfer_mt.documents.alignment import aligned
from transfer_mt.explanation.trees import target_tree
from transfer_mt.generation.spelling import Word
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.search.links import Link
from transfer_mt.selection.options import Option
from transfer_mt.selection.selector import UNKNOWN
from transfer_mt.senses.inventory import Inventory, ancestors
from transfer_mt.server import schemas
from transfer_mt.structures import Node, Origin
from transfer_mt.translatability.reports import main_reasons
from transfer_mt.translatability.scoring import SentenceScore, score_line
from transfer_mt.translator import LineTranslation

_MOST_SENSES, _MOST_CLASSES, _MOST_CANDIDATES = 5, 3, 10
_ENTRY_POS = {"NOUN", "VERB", "ADJ", "ADV"}


def sense_of(inventory: Inventory, name: str, probability: float) -> schemas.Sense:
    return schemas.Sense(
        name=name,
        probability=round(probability, 3),
        synonyms=list(inventory.describe(name).synonyms),
        classes=list(ancestors(inventory, name))[1 : 1 + _MOST_CLASSES],
    )


class Inspector:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._rule_lines = {file.name: file.text.split("\n") for file in pipeline.rules.files}

    def line(self, line: LineTranslation) -> schemas.Line:
        scores = score_line(self._pipeline, line).sentences
        text, links, failures = aligned(line)
        remaining = iter(links)
        sentences = [
            self._sentence(line.source, sentence, list(islice(remaining, len(sentence.derivations[0].words))), score)
            for sentence, score in zip(line.sentences, scores, strict=True)
        ]
        return schemas.Line(source=line.source, translation=text, sentences=sentences, failures=list(failures))

    def _sentence(
        self, line: str, sentence: SentenceTranslation, links: Sequence[Link], score: SentenceScore
    ) -> schemas.Sentence:
        tree, best = sentence.tree, sentence.derivations[0]
        nodes = sorted((node for node in tree.walk() if node.text), key=lambda node: node.start)
        places = {(node.start, node.end): at for at, node in enumerate(nodes)}
        chosen = [piece.option for piece in best.pieces if piece.option and not piece.is_tail]
        return schemas.Sentence(
            source=(tree.start, tree.end),
            target=(links[0].start, links[-1].end) if links else (0, 0),
            translatability=score._replace(reasons=main_reasons(score)).record(),
            memory=[match.record() for match in sentence.matches],
            words=[self._source_word(line, node, sentence.options.get(node, ()), chosen) for node in nodes],
            target_words=[self._target_word(word, link, places) for word, link in zip(best.words, links, strict=True)],
            alternatives=[schemas.Alternative(translation=one.text, score=one.score) for one in sentence.derivations],
            drawings={
                "Source tree": tree_svg(tree),
                "Predicates and arguments": graph_svg(tree),
                "Target tree": tree_svg(target_tree(sentence)),
            },
        )

    def _target_word(self, word: Word, link: Link, places: dict[schemas.Span, int]) -> schemas.TargetWord:
        spans = [*link.sources, *((node.start, node.end) for node in word.sources)]
        return schemas.TargetWord(
            span=(link.start, link.end),
            sources=list(link.sources),
            word=next((places[span] for span in spans if span in places), None),
            is_function=word.is_function,
            is_unknown=UNKNOWN in word.origins,
            causes=self._causes(word.origins),
        )

    def _source_word(
        self, line: str, node: Node, options: Sequence[Option], chosen: Sequence[Option]
    ) -> schemas.SourceWord:
        pipeline, term = self._pipeline, node.term
        # An entry that named no part of speech would take over the word's other uses too.
        is_ambiguous = any(entry.source_pos not in ("", node.pos) for entry in pipeline.lexicon.word_entries(node))
        return schemas.SourceWord(
            text=line[node.start : node.end],
            spans=[(word.start, word.end) for word in (node, *node.function_words())],
            lemma=node.lemma,
            pos=node.pos,
            relation=node.rel,
            head=node.head.lemma if node.head and node.head.text else "",
            entry_source=_entry_source(line, [node]),
            entry_pos=term.pos if term else node.pos if is_ambiguous and node.pos in _ENTRY_POS else "",
            entry_details={"domain": term.domain, "condition": term.condition} if term else {},
            senses=[sense_of(pipeline.inventory, *sense) for sense in node.senses[:_MOST_SENSES]],
            candidates=list(self._candidates(line, node, options, [one for one in chosen if node in one.covers])),
        )

    def _candidates(
        self, line: str, node: Node, options: Sequence[Option], chosen: Sequence[Option]
    ) -> Iterator[schemas.Candidate]:
        """Those that the search weighed, and then the lexicon's others, which a user may want back."""
        seen: set[tuple[str, str]] = set()
        for option in [*chosen, *sorted(options, key=lambda option: -option.score)[:_MOST_CANDIDATES]]:
            if (key := (_entry_source(line, option.covers), option.text)) not in seen:
                seen.add(key)
                yield schemas.Candidate(
                    source=key[0] if option.text else "",
                    target=option.text,
                    pos=option.pos,
                    score=option.score,
                    scores={name: round(value, 3) for name, value in option.scores.items() if value},
                    tier=option.tier.name.lower().replace("_", " "),
                    is_chosen=option in chosen,
                    causes=self._causes(option.origins),
                )
        selector = self._pipeline.decoder.transfer.selector
        for entry, _ in selector.scored(node.lemma, node.features.get("spelling"), node.pos):
            if (key := (_entry_source(line, [node]), entry.target)) not in seen and len(seen) < _MOST_CANDIDATES:
                seen.add(key)
                yield schemas.Candidate(
                    source=key[0], target=entry.target, pos=entry.pos, causes=self._causes([entry.origin])
                )

    def _causes(self, origins: Iterable[Origin]) -> list[schemas.Cause]:
        return [
            schemas.Cause(
                origin=str(one), text="".join(self._rule_lines.get(one.file, [])[one.line - 1 : one.line]).strip()
            )
            for one in dict.fromkeys(origins)
        ]


def _entry_source(line: str, nodes: Sequence[Node]) -> str:
    """A word in its dictionary form, or a phrase as it is written, if nothing else stands between its words."""
    if len(nodes) == 1:
        node = nodes[0]
        return node.term.source if node.term else node.features.get("spelling") or node.lemma
    if not nodes:
        return ""
    start, end = min(node.start for node in nodes), max(node.end for node in nodes)
    top = max(nodes, key=lambda node: sum(node in other.ancestors() for other in nodes))
    if any(start <= other.start < end and other.text and other not in nodes for other in top.walk()):
        return ""
    return line[start : top.start] + _entry_source(line, [top]) + line[top.end : end]
