"""Translate text: what the command line does, for Python."""

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import batched, chain, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from transfer_mt.cache import stamp
from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines
from transfer_mt.garbage import seldom_collected
from transfer_mt.lexicon.dictionary_files.loader import DictionaryLoader
from transfer_mt.lexicon.dictionary_files.request import request_for
from transfer_mt.lexicon.dictionary_files.vocabulary import domain_name
from transfer_mt.lines import LineTranslation as LineTranslation
from transfer_mt.lines import Run
from transfer_mt.pair import Pair, load_pair
from transfer_mt.passages import Step, steps, stretches
from transfer_mt.paths import is_shipped, shown
from transfer_mt.pipeline import Pipeline, spellings
from transfer_mt.rule_language.syntax import RuleFile
from transfer_mt.scale.tasks import Digest, Engine, Recipe, Task

if TYPE_CHECKING:
    from transfer_mt.memory.recall import Memory
    from transfer_mt.scale.dispatch import Dispatcher
    from transfer_mt.translatability.scoring import LineScore

_LINE_END = re.compile(r"(\r\n|\r|\n)")
_BATCH_LINES = 64


class Translator:
    """`Translator("ja-en", dictionaries=["terms.tsv"]).translate("象の鼻は長い。")`

    Raises `TransferError` for an unknown pair, a missing file, or a mistake in a rule or dictionary.
    Use one from one thread at a time. With `jobs` or `scheduler`, use it in a `with`, which stops its workers.
    """

    def __init__(
        self,
        pair: str | Path,
        dictionaries: Iterable[str | Path] = (),
        rules: Iterable[str | Path] = (),
        mode: str = "",
        domain: str = "",
        settings: Mapping[str, str] | None = None,
        cache: str | Path | None = None,
        memory: Iterable[str | Path] = (),
        jobs: int = 1,
        scheduler: str = "",
    ) -> None:
        if jobs < 1:
            raise TransferError(f"the number of jobs must be at least 1, not {jobs}")
        self._pair, self._rules, memories = load_pair(pair), _paths(rules), _paths(memory)
        self._jobs, self._scheduler = jobs, scheduler
        loaded, domain = self._pair, domain_name(domain)
        requests = [request_for(name, loaded.source, loaded.target, loaded.encodings) for name in _paths(dictionaries)]
        self._dictionaries = DictionaryLoader(requests, lambda term: spellings(loaded.source).variants(term), domain)
        features = _checked(settings or {}, loaded) | ({"domain": domain} if domain else {})
        own = [*(path for path, _ in loaded.rules), *loaded.lexicons, *filter(None, [loaded.word_list])]
        self._own_files = [path for path in own if not is_shipped(path)]
        self._recipe = Recipe(loaded.name, mode, (), (), features, Path(cache) if cache else None, None)
        self._dispatcher: Dispatcher | None = None
        self._stamps: object = None
        self._memory_stamps = list(map(stamp, memories))
        self.pipeline: Pipeline
        Translator.refresh(self)
        self.memory: Memory | None = None
        if memories:
            from transfer_mt.memory.recall import Memory

            self.memory = Memory.read(memories, loaded)

    def __enter__(self) -> Translator:
        return self

    def __exit__(self, *_: object) -> None:
        if self._dispatcher:
            self._dispatcher.close()
        self._dispatcher = None

    def refresh(self) -> bool:
        """Read the dictionaries and rules again if a file has changed, and say whether one had.

        `translate`, `score` and `explain` do this first. A broken edit raises `TransferError` once, and the last good
        version stays in use.
        """
        own = list(map(stamp, self._own_files))
        stamps = own, list(map(stamp, (*(one.path for one in self._dictionaries.requests), *self._rules)))
        if stamps == self._stamps:
            return False
        self._stamps = stamps
        texts = [(shown(path), "\n".join(read_lines(path, self._pair.encodings))) for path in self._rules]
        terms = self._dictionaries.load()
        recipe = replace(self._recipe, terms=terms.files, rules=[RuleFile(*one, by_user=True) for one in texts])
        self.pipeline, self._recipe, self._own_stamps = recipe.pipeline(self._pair, terms), recipe, own
        return True

    def trying(self, rules: str, name: str = "trial") -> Translator:
        """A copy with these rules as well, which are in no file."""
        trial = copy(self)
        trial._recipe = replace(self._recipe, rules=[*self._recipe.rules, RuleFile(name, rules, by_user=True)])
        trial.pipeline, trial._dispatcher = trial._recipe.pipeline(self._pair, self.pipeline.terms), None
        return trial

    @seldom_collected()
    def translate(self, text: str) -> str:
        """One line out for each line in. A blank line ends a passage, and no context crosses it.

        A sentence that fails is left as it stands, with a `RuntimeWarning`.
        """
        from transfer_mt.documents.translation import Report, translate_string

        self.refresh()
        translation = translate_string(self, text, "text", report := Report())
        for failure in report.failures:
            warnings.warn(failure, RuntimeWarning, stacklevel=3)
        return translation

    @seldom_collected()
    def translate_each(self, texts: Iterable[str]) -> list[str]:
        """Translate lines that have nothing to do with one another."""
        spaced = (line for text in texts for line in (text, ""))
        return list(self.digest_batches(_batched(spaced), _translation, kept_as="text"))[::2]

    @seldom_collected()
    def score(self, text: str, source_only: bool = False) -> list[LineScore]:
        """How well each line will be translated, and why."""
        from transfer_mt.translatability.scoring import score_line, score_source

        self.refresh()
        batches = _batched(_LINE_END.split(text)[::2])
        return list(self.digest_batches(batches, *((score_source, None) if source_only else (score_line, 1))))

    def explain(self, text: str, nbest: int = 5) -> str:
        """Why each sentence is translated as it is: tree, senses, rules, candidates and scores."""
        from transfer_mt.explanation import explain_sentence

        self.refresh()
        lines = self.translate_lines(_LINE_END.split(text)[::2], nbest)
        return "\n\n".join(explain_sentence(line.source, sentence) for line in lines for sentence in line.sentences)

    def translate_lines(self, lines: Iterable[str], nbest: int = 1) -> Iterator[LineTranslation]:
        """Each line's translation, with up to `nbest` derivations of each of its sentences, made in this process."""
        return self.translate_batches(_batched(lines), nbest)

    def translate_batches(self, batches: Iterable[Sequence[str]], nbest: int | None = 1) -> Iterator[LineTranslation]:
        """As `translate_lines`, answering each batch of lines before reading the next. The batching changes nothing."""
        return Run(lambda: self.pipeline, self.memory, nbest).lines(steps(batches))

    def translate_conllu(
        self, lines: Iterable[str], name: str = "input", nbest: int | None = 1
    ) -> Iterator[LineTranslation]:
        """One translation for each sentence of CoNLL-U, which takes the parser's place. `# newdoc` ends a passage."""
        from transfer_mt.analysis.conllu import read_conllu

        pipeline = self.pipeline
        run = Run(lambda: pipeline, self.memory, nbest)
        for sentence in read_conllu(lines, name):
            step = Step(sentence.text, () if sentence.opens_passage else None)
            yield from run.batch(pipeline, [step], {sentence.text: pipeline.treebank.parses(sentence)})

    def digest_batches(
        self, batches: Iterable[Sequence[str]], digest: Digest, nbest: int | None = 1, kept_as: str = ""
    ) -> Iterator[Any]:
        """What `digest`, a module's function, makes of each line. This is the way to the workers and the cache.

        It may read ahead, but not past an empty batch. `kept_as` names the results in the cache: they must then be
        JSON, and not say where a user's entry is written.
        """
        is_json, kept_as = bool(kept_as), kept_as if self._recipe.cache and all(self._memory_stamps) else ""
        if self._jobs == 1 and not (self._scheduler or kept_as):
            for line in self.translate_batches(batches, nbest):
                yield digest(self.pipeline, line)
                for tree in line.spent if is_json else ():
                    tree.release()
            return
        remaining = stretches(steps(batches))
        for first in filter(None, remaining):
            burst = chain([first], takewhile(bool, remaining))
            yield from self._present_dispatcher().results(burst, Task((), digest, nbest, kept_as))

    def _present_dispatcher(self) -> Dispatcher:
        from transfer_mt.scale.dispatch import Dispatcher
        from transfer_mt.scale.workers import Cluster, Processes

        if self._dispatcher is None or self._dispatcher.engine.pipeline is not self.pipeline:
            self.__exit__()
            recipe, stamps = replace(self._recipe, memory=self.memory), (self._own_stamps, self._memory_stamps)
            processes = partial(Processes, recipe, self._jobs) if self._jobs > 1 else None
            cluster = Cluster(recipe, self._scheduler) if self._scheduler else None
            self._dispatcher = Dispatcher(Engine(self.pipeline, self.memory), recipe, stamps, processes, cluster)
        return self._dispatcher


def _translation(pipeline: Pipeline, line: LineTranslation) -> str:
    return line.translation


def _batched(lines: Iterable[str]) -> Iterator[Sequence[str]]:
    return batched(lines, _BATCH_LINES, strict=False)


def _checked(settings: Mapping[str, str], pair: Pair) -> dict[str, str]:
    for name, value in settings.items():
        if value not in pair.settings.get(name, ()):
            offered = "; ".join(f"{one}={'|'.join(values)}" for one, values in pair.settings.items())
            raise TransferError(f"{pair.name} has no setting {name}={value}; it has {offered or 'none'}")
    return dict(settings)


def _paths(names: Iterable[str | Path] | str | Path) -> list[Path]:
    return [Path(names)] if isinstance(names, str | Path) else list(map(Path, names))
