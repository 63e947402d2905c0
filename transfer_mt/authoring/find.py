"""Find the words that a pattern matches, and the words that no pattern can."""

from collections.abc import Iterable, Iterator

from transfer_mt.authoring.branches import branches
from transfer_mt.authoring.sentences import Analysed, from_text
from transfer_mt.pipeline import Pipeline
from transfer_mt.rule_language.mistakes import Mistake, RuleError
from transfer_mt.rule_language.patterns import Bindings, Pattern
from transfer_mt.rule_language.reader import read_condition, read_lone_pattern
from transfer_mt.structures import SENTENCE, Origin


def read_query(text: str, pipeline: Pipeline) -> Pattern:
    """A whole pattern, or a condition as in a `select` branch. Of two wrong readings, the one that gets further."""
    errors = []
    for read in (read_lone_pattern, read_condition):
        try:
            return read(text, pipeline.rules, pipeline.ontology, Origin("PATTERN"))
        except RuleError as error:
            errors.append(error)
    raise max(errors, key=lambda error: (error.partial is not None, error.mistakes[0].column))


def find(pattern: Pattern, sentences: Iterable[Analysed]) -> Iterator[tuple[Analysed, list[Bindings]]]:
    """Each sentence that has a match, with the named words of each. The trees are those that transfer sees."""
    for sentence in sentences:
        words = (
            node for node in sentence.tree.walk() if node.pos != SENTENCE or SENTENCE in (pattern.categories or ())
        )
        if found := list(filter(None, map(pattern.match, sorted(words, key=lambda word: word.start)))):
            yield sentence, found


def phrases_as_words(pipeline: Pipeline) -> list[Mistake]:
    """A user's `select` and `rule` branches that ask for one word which analysis takes to be several."""
    written, mistakes = branches(pipeline.rules).values(), []
    # An analysis rule that mentions the word may give it to another as its lemma.
    made = [branch.text for branch in written if branch.block.kind in ("join", "fold", "analyse")]
    for branch in written if not pipeline.pair.conllu else ():
        if branch.block.file.by_user and branch.block.kind in ("select", "rule"):
            for word in _sole_words(branch.rules[0].pattern):
                if not any(word in text for text in made) and len(cut := _cut(word, pipeline)) > 1:
                    problem = f'this can never fire: "{word}" is several words, {" + ".join(cut)}'
                    mistakes.append(branch.mistake(problem, "match one, with the others in { }, or join them"))
    return mistakes


def _sole_words(pattern: Pattern) -> Iterator[str]:
    yield from pattern.lemmas if pattern.lemmas and len(pattern.lemmas) == 1 else ()
    for link in pattern.links:
        yield from _sole_words(link.pattern) if link.wanted else ()


def _cut(word: str, pipeline: Pipeline) -> list[str]:
    """Its words when it is analysed alone. A name, or a word of the lexicon, may be whole in context."""
    if word != word.lower() or (" " not in word and pipeline.lexicon.has(word)):
        return [word]
    nodes = (node for sentence in from_text(pipeline, [[word]]) for node in sentence.tree.walk() if node.text)
    return [node.text for node in sorted(nodes, key=lambda node: node.start)]
