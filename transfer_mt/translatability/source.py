"""The factors that the source alone shows."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import exp, log2, sqrt
from pathlib import Path

import yaml

from transfer_mt.files import read_text
from transfer_mt.lm import LanguageModel, Tokeniser
from transfer_mt.paths import DATA, shown
from transfer_mt.pipeline import Pipeline
from transfer_mt.rule_language.patterns import Pattern
from transfer_mt.rule_language.reader import read_lone_pattern
from transfer_mt.selection.options import Option
from transfer_mt.selection.selector import UNKNOWN
from transfer_mt.structures import Node, Origin
from transfer_mt.translatability.findings import FILE, Finding, Span, span_of, spread, words_of
from transfer_mt.translatability.misspellings import likely_meant
from transfer_mt.translatability.surprise import surprises

_FAR = 8
"""In words, between a dependent and its head."""
_NAME_SHARE = 0.1
"""A name that no dictionary has is usually right as it stands."""
_ADVICE = {
    "nesting": "make the clause of {} a sentence of its own",
    "zero-pronoun": "say who or what is the subject of {}",
    "unclear-role": "make plain what part {} plays in the sentence",
    "noun-stack": "break up the run of nouns at {}, or add it to a dictionary",
    "passive": "make {} active",
    "adverb": "leave out {} if it adds little",
    "pronoun": "check what {} stands for, or name it",
    "number": "check how {} is written, and what it counts",
    "modal": "check how strongly {} is allowed, required or expected",
    "light-verb": "use a more exact verb than {}",
    "fragment": "give {} a verb, to make a whole sentence",
}


class SourceFactors:
    def __init__(self, pipeline: Pipeline, own_models: Sequence[Path] = ()) -> None:
        """`own_models` are of the sources that a user's pair has learned from."""
        self._pipeline = pipeline
        self.tokenise: Callable[[str], list[str]] = str.split
        self._patterns: dict[str, list[Pattern]] = defaultdict(list)
        self._models = list(map(LanguageModel, own_models))
        pair = pipeline.pair
        for folder in ("", pair.source, f"{pair.source}-{pair.target}"):
            if (path := DATA / "rules" / folder / FILE).is_file():
                self._read(path)
        self._meant = lru_cache(maxsize=5_000)(lambda word: likely_meant(word, pipeline.lexicon))

    def _read(self, path: Path) -> None:
        content, pipeline = yaml.safe_load(read_text(path)), self._pipeline
        # The patterns name features that the rules beside them declare.
        is_used = pipeline.rules.passes and any(one.is_relative_to(path.parent) for one, _ in pipeline.pair.rules)
        for factor, patterns in content.get("patterns", {}).items() if is_used else ():
            self._patterns[factor] += (
                read_lone_pattern(one, pipeline.rules, pipeline.ontology, Origin(shown(path))) for one in patterns
            )
        if "tokens" in content:
            self.tokenise = Tokeniser(path.parent / content["tokens"])
        names = content.get("language_models", ())
        self._models += (LanguageModel(Path(os.path.normpath(path.parent / name))) for name in names)

    def findings(self, line: str, tree: Node) -> Iterator[Finding]:
        if not (words := words_of(tree)):
            return
        options = self._pipeline.decoder.transfer.selector.select(tree)
        yield Finding("length", log2(len(words) + 1), [], f"shorten this sentence of {len(words)} words")
        yield from self._constructions(line, words)
        yield from self._unknown(words, options)
        yield from self._genre(line, tree, words)
        yield from _long_dependencies(words)
        yield from _ambiguity(words, options)
        yield from self._unattested(words)

    def _constructions(self, line: str, words: Sequence[Node]) -> Iterator[Finding]:
        """A coordinated clause does not count as nested too."""
        found: dict[str, list[Node]] = defaultdict(list)
        for word in words:
            matching = (name for name, some in self._patterns.items() if any(one.match(word) for one in some))
            for factor in matching:
                if factor != "nesting" or word not in found["coordination"]:
                    found[factor].append(word)
        for factor, nodes in found.items():
            for node in nodes:
                if factor == "coordination":
                    yield _coordination(line, node, 1 / sqrt(len(nodes) * len(words)))
                else:
                    depth = 1 + sum(one in nodes for one in node.ancestors()) * (factor == "nesting")
                    yield Finding(factor, depth / len(words), [span_of(node)], _ADVICE[factor])

    def _unknown(self, words: Sequence[Node], options: Mapping[Node, Sequence[Option]]) -> Iterator[Finding]:
        known = {node for some in options.values() for one in some if UNKNOWN not in one.origins for node in one.covers}
        for word in words:
            if word in known or not any(map(str.isalpha, word.text)):
                continue
            amount, is_name = 1 / sqrt(len(words)), word.pos == "PROPN" and word.text[0].isupper()
            if meant := "" if is_name else self._meant(word.lemma) or self._meant(word.text):
                yield Finding("misspelling", amount, [span_of(word)], f"check the spelling of {{}}: is it “{meant}”?")
            else:
                yield Finding(
                    "unknown-word", amount * (_NAME_SHARE if is_name else 1), [span_of(word)], "add {} to a dictionary"
                )

    def _unattested(self, words: Sequence[Node]) -> Iterator[Finding]:
        """As ambiguity, but by the corpus alone: a dictionary's word that no translator has used counts in full."""
        scored, doubts, size = self._pipeline.decoder.transfer.selector.scored, {}, 0
        for word in words:
            for entry, _ in scored(word.lemma, word.features.get("spelling"), word.pos)[:1]:
                size += (length := len(entry.target) + 1)
                doubts[word] = 0.0 if word.term else length * (1 - entry.forward)
        advice = "the corpus seldom bears out the translation of {}: check it, or fix it in a dictionary"
        yield from spread("unattested", {word: doubt / size for word, doubt in doubts.items()}, advice)

    def _genre(self, line: str, tree: Node, words: Sequence[Node]) -> Iterator[Finding]:
        tokens = self.tokenise(line[tree.start : tree.end])
        costs = surprises(self._models, tokens)
        of_token = dict(zip(tokens, costs, strict=False))
        shares = {word: sum(of_token.get(one, 0.0) for one in self.tokenise(word.text)[:1]) for word in words}
        advice = "{} is unlike the text that was learned from: use plainer words, or `learn` from such text"
        for finding in spread("genre", shares, advice):
            yield finding._replace(amount=sum(costs) / len(costs))


def _coordination(line: str, node: Node, amount: float) -> Finding:
    """Between clauses there is a place to split. A list of things matters less."""
    head = node.head or node
    if "predicate" not in node.features and node.pos != "VERB":
        return Finding("coordination", amount / 4, [span_of(node)], "make plain what {} is listed with")
    if node.start < head.start:
        end = max(one.end for one in (*node.walk(), *node.function_words()) if one.text.isalpha() or one is node)
        return Finding("coordination", amount, [(node.start, end)], "split the sentence after {}")
    words: list[Span] = sorted(span_of(one) for below in node.walk() for one in (below, *below.function_words()))
    start = next((start for start, end in words if line[start:end].isalpha()), node.start)
    return Finding("coordination", amount, [(start, node.end)], "split the sentence before {}")


def _long_dependencies(words: Sequence[Node]) -> Iterator[Finding]:
    places = {word: at for at, word in enumerate(words)}
    lengths = {word: abs(at - places[word.head]) for word, at in places.items() if word.head in places}
    far = {word: (length - _FAR) / 10 / len(words) for word, length in lengths.items() if length > _FAR}
    yield from spread("long-dependency", far, "move {} nearer to the word that it belongs to")


def _ambiguity(words: Sequence[Node], options: Mapping[Node, Sequence[Option]]) -> Iterator[Finding]:
    """How seldom each word's usual translation is the one that is used, weighted by its length."""
    doubts, size = {}, 0
    for word in words:
        alone = [option for option in options[word] if len(option.covers) == 1]
        best = max(alone, key=lambda option: option.scores.get("translation", 0.0))
        size += (length := len(best.text) + 1)
        if UNKNOWN not in best.origins:
            forward, backward = (exp(best.scores.get(name, 0.0)) for name in ("translation", "backward"))
            doubts[word] = length * max(1 - 0.75 * forward - 0.25 * backward, 0.0)
    advice = "{} can be translated in many ways: use a more exact word, or fix it in a dictionary"
    yield from spread("ambiguity", {word: doubt / size for word, doubt in doubts.items()}, advice)
