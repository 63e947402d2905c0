"""Which rules a translation was made by."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from transfer_mt.generation.grammar import Grammar
from transfer_mt.pipeline import Pipeline
from transfer_mt.rule_language.patterns import FeatureSource, holds
from transfer_mt.rule_language.statements import Branch, Choice, Pass
from transfer_mt.rule_language.tracing import Grammatical, watching
from transfer_mt.search.decoder import Derivation
from transfer_mt.structures import Node, Origin
from transfer_mt.translator import LineTranslation, Translator


def origins_of(derivation: Derivation) -> Iterator[tuple[Origin, Node]]:
    """The rules and entries that a derivation records, each with the source word that it is for."""
    for piece in derivation.pieces:
        yield from ((origin, piece.node) for origin in (piece.option.origins if piece.option else ()))
        for _, alternatives, taken, origin in piece.wording.decisions:
            if alternatives[taken].value is not None:  # Or else a rule was offered and not applied.
                yield origin, piece.node
    yield from ((origin, word.sources[0]) for word in derivation.words for origin in word.origins)


@contextmanager
def fresh_grammar(pipeline: Pipeline) -> Iterator[Grammar]:
    """Generation remembers what its rules give, and a watcher sees only what it has not met."""
    decoder, usual = pipeline.decoder, pipeline.decoder.grammar
    decoder.grammar = Grammar(pipeline.rules, usual.morphology)
    try:
        yield decoder.grammar
    finally:
        decoder.grammar = usual


def fired(
    translator: Translator, sources: Iterable[str], is_conllu: bool = False
) -> Iterator[tuple[LineTranslation, set[Origin]]]:
    """Translate each line, or sentence of CoNLL-U, as a passage of its own, with the rules and entries that fired."""
    for source in sources:
        recorder = _Recorder()
        with watching(recorder), fresh_grammar(translator.pipeline):
            (line,) = (
                translator.translate_conllu(source.split("\n")) if is_conllu else translator.translate_lines([source])
            )
        used = {origin for sentence in line.sentences for origin, _ in origins_of(sentence.derivations[0])}
        yield line, used | recorder.origins


class _Recorder:
    """Notes what leaves no mark on a derivation: analysis, refusals, and phrases that offer no choice."""

    def __init__(self) -> None:
        self.origins: set[Origin] = set()

    def visit(self, rules: Pass, word: Node, host: Node | None = None) -> None:
        pass

    def fire(self, origin: Origin) -> None:
        self.origins.add(origin)

    def consult(self, rules: Grammatical, features: FeatureSource, head: FeatureSource | None) -> None:
        if isinstance(rules, Choice):
            is_open = holds(rules.tests, features) and features.get(rules.feature) is None
            rules = rules.branches if is_open else ()
        first = next((one for one in rules if isinstance(one, Branch) and holds(one.tests, features)), None)
        if first:
            self.origins.add(first.origin)
