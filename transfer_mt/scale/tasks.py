"""A share of the work, as plain data that any process can do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from transfer_mt.lexicon.user import UserDictionary
from transfer_mt.lines import LineTranslation, Run, parsed
from transfer_mt.pair import Pair, load_pair
from transfer_mt.passages import Step
from transfer_mt.pipeline import Pipeline, spellings
from transfer_mt.rule_language.syntax import RuleFile
from transfer_mt.scale.term_probes import words_met
from transfer_mt.structures import Term

if TYPE_CHECKING:
    from transfer_mt.memory.recall import Memory

Digest = Callable[[Pipeline, LineTranslation], Any]
"""What a caller wants of a line. Trees are too large to send, so this is worked out where they are."""


class Engine(NamedTuple):
    pipeline: Pipeline
    memory: Memory | None


@dataclass(frozen=True)
class Recipe:
    """The user's files as they were read, so that a worker needs none of them, and cannot see a later edit."""

    pair: str
    mode: str
    terms: Sequence[Sequence[Term]]
    rules: Sequence[RuleFile]
    settings: Mapping[str, str]
    cache: Path | None
    memory: Memory | None

    def engine(self) -> Engine:
        pair = load_pair(self.pair)
        terms = UserDictionary(
            self.terms, lambda term: spellings(pair.source).variants(term), self.settings.get("domain", "")
        )
        return Engine(self.pipeline(pair, terms), self.memory)

    def pipeline(self, pair: Pair, terms: UserDictionary) -> Pipeline:
        return Pipeline(pair, self.mode, terms, self.rules, self.settings, self.cache)


class Done(NamedTuple):
    digests: list[Any]
    words: str | None
    """All the forms in which a user's term could have been looked for, if they are wanted and no sentence failed."""


class Task(NamedTuple):
    stretches: Sequence[Sequence[Step]]
    digest: Digest
    nbest: int | None
    kept_as: str = ""
    """The name under which the cache keeps this kind of digest, if it does."""

    def run(self, engine: Engine) -> list[Done]:
        pipeline, done = engine.pipeline, []
        steps = list(chain.from_iterable(self.stretches))
        parses = parsed(pipeline, steps) if steps else {}
        translations = Run(lambda: pipeline, engine.memory, self.nbest).batch(pipeline, steps, parses)
        for stretch in self.stretches:
            lines, words = list(islice(translations, len(stretch))), None
            trees = [tree for line in lines for tree in line.trees]
            if self.kept_as and not any(line.failures for line in lines):
                texts = [*(stretch[0].lead_in or ()), *(step.line for step in stretch)]
                own = (one for text in texts if not isinstance(some := parses[text], Exception) for one in some)
                words = words_met(texts, own, trees)
            done.append(Done([self.digest(pipeline, line) for line in lines], words))
            for tree in trees:
                tree.release()
        return done
