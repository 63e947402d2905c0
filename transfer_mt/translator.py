"""Translate text: what the command line does, for Python."""

from __future__ import annotations

import heapq
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from transfer_mt.analysis.analyser import CONTEXT_SENTENCES, Parse, extent
from transfer_mt.cache import stamp
from transfer_mt.errors import TransferError
from transfer_mt.explanation import explain_sentence
from transfer_mt.lexicon.dictionary_files.loader import DictionaryLoader
from transfer_mt.lexicon.dictionary_files.request import request_for
from transfer_mt.lexicon.dictionary_files.vocabulary import domain_name
from transfer_mt.pair import Pair, load_pair
from transfer_mt.paths import is_shipped
from transfer_mt.pipeline import Pipeline, spellings
from transfer_mt.rule_language.syntax import RuleFile
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.search.untranslated import untranslated
from transfer_mt.structures import Node

if TYPE_CHECKING:
    from transfer_mt.memory.recall import Memory

MOST_ALTERNATIVES = 1_000
_LINE_END = re.compile(r"(\r\n|\r|\n)")
_BATCH_LINES = 64


@dataclass(frozen=True)
class LineTranslation:
    source: str
    sentences: list[SentenceTranslation]
    alternatives: list[tuple[float, str]]
    """The best translations of the whole line with their scores, best first."""
    failures: tuple[str, ...] = ()
    """Why a sentence was left as it stands, if one was."""

    @property
    def translation(self) -> str:
        return self.alternatives[0][1]


class Translator:
    """`Translator("ja-en", dictionaries=["terms.tsv"]).translate("象の鼻は長い。")`

    Raises `TransferError` for an unknown pair, a missing file, or a mistake in a rule or dictionary.
    Use one from one thread at a time.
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
    ) -> None:
        loaded, domain, rule_files = load_pair(pair), domain_name(domain), _paths(rules)
        requests = [request_for(name, loaded.source, loaded.target, loaded.encodings) for name in _paths(dictionaries)]
        self._dictionaries = DictionaryLoader(requests, lambda term: spellings(loaded.source).variants(term), domain)
        features = _checked(settings or {}, loaded) | ({"domain": domain} if domain else {})
        self._pipeline_with = partial(
            Pipeline, loaded, mode, rules=rule_files, settings=features, cache=Path(cache) if cache else None
        )
        own = [*(path for path, _ in loaded.rules), *loaded.lexicons, *filter(None, [loaded.word_list])]
        self._files = [*(one.path for one in requests), *rule_files, *(one for one in own if not is_shipped(one))]
        self._stamps = list(map(stamp, self._files))
        self.pipeline = self._pipeline_with(self._dictionaries.load())
        self.memory: Memory | None = None
        if paths := _paths(memory):
            from transfer_mt.memory.recall import Memory

            self.memory = Memory.read(paths, loaded)

    def refresh(self) -> bool:
        """Read the dictionaries and rules again if a file has changed, and say whether one had.

        `translate` and `explain` do this first. A broken edit raises `TransferError` once, and the last good version
        stays in use.
        """
        if (stamps := list(map(stamp, self._files))) == self._stamps:
            return False
        self._stamps = stamps
        self.pipeline = self._pipeline_with(self._dictionaries.load())
        return True

    def trying(self, rules: str, name: str = "trial") -> Translator:
        """A copy with these rules as well, which are in no file."""
        trial, files = copy(self), [*self._pipeline_with.keywords["rules"], RuleFile(name, rules, True)]
        trial._pipeline_with = partial(self._pipeline_with, rules=files)
        trial.pipeline = trial._pipeline_with(self.pipeline.terms)
        return trial

    def translate(self, text: str) -> str:
        """One line out for each line in. A blank line ends a passage, and no context crosses it."""
        self.refresh()
        pieces = _LINE_END.split(text)
        pieces[::2] = [line.translation for line in self.translate_lines(pieces[::2])]
        return "".join(pieces)

    def translate_each(self, texts: Iterable[str]) -> list[str]:
        """Translate lines that have nothing to do with one another."""
        spaced = (line for text in texts for line in (text, ""))
        return [line.translation for line in self.translate_lines(spaced)][::2]

    def translate_lines(self, lines: Iterable[str], nbest: int = 1) -> Iterator[LineTranslation]:
        """Each line's translation, with up to `nbest` derivations of each of its sentences."""
        remaining = iter(lines)
        return self.translate_batches(iter(lambda: list(islice(remaining, _BATCH_LINES)), []), nbest)

    def translate_batches(self, batches: Iterable[Sequence[str]], nbest: int = 1) -> Iterator[LineTranslation]:
        """As `translate_lines`, answering each batch of lines before reading the next. The batching changes nothing."""
        return self._translated((one for lines in batches for one in self._parsed(lines)), nbest)

    def translate_conllu(self, lines: Iterable[str], name: str = "input", nbest: int = 1) -> Iterator[LineTranslation]:
        """One translation for each sentence of CoNLL-U, which takes the parser's place. `# newdoc` ends a passage."""
        from transfer_mt.analysis.conllu import read_conllu

        def parsed() -> Iterator[tuple[str, list[Parse]]]:
            for sentence in read_conllu(lines, name):
                if sentence.opens_passage:
                    yield "", []
                yield sentence.text, self.pipeline.treebank.parses(sentence)

        return (line for line in self._translated(parsed(), nbest) if line.source)

    def _parsed(self, lines: Sequence[str]) -> list[tuple[str, list[Parse] | Exception]]:
        analyser, parser = self.pipeline.analyser, self.pipeline.parser
        try:
            return list(zip(lines, analyser.parse(lines, parser), strict=True))
        except TransferError:
            raise
        except Exception as error:
            return [(lines[0], error)] if len(lines) == 1 else [one for line in lines for one in self._parsed([line])]

    def _translated(
        self, parsed: Iterable[tuple[str, list[Parse] | Exception]], nbest: int
    ) -> Iterator[LineTranslation]:
        """A sentence that any stage fails on passes through, so that it does not cost the user the rest."""
        if not 1 <= nbest <= MOST_ALTERNATIVES:
            raise TransferError(f"the number of alternatives must be from 1 to {MOST_ALTERNATIVES}, not {nbest}")
        earlier: deque[Node] = deque(maxlen=CONTEXT_SENTENCES)
        for line, parses in parsed:
            pipeline, sentences, errors = self.pipeline, [], []
            if not line.strip():
                earlier.clear()
            if isinstance(parses, Exception):
                errors.append(parses)
                sentences.append(untranslated(pipeline.decoder, line, 0, len(line)))
            for parse in () if isinstance(parses, Exception) else parses:
                try:
                    earlier.append(tree := pipeline.analyser.analyse(line, parse, tuple(earlier)))
                    sentences.append(
                        self.memory.decode(pipeline, line, tree, nbest)
                        if self.memory
                        else pipeline.decoder.decode(tree, nbest)
                    )
                except TransferError:
                    raise
                except Exception as error:
                    errors.append(error)
                    sentences.append(untranslated(pipeline.decoder, line, *extent(parse[0])))
            sentences = self.memory.reuse(line, sentences, nbest) if self.memory else sentences
            failures = tuple(f"{type(error).__name__}: {error}" for error in errors)
            yield LineTranslation(line, sentences, self._combined(line, sentences, nbest), failures)

    def _combined(self, line: str, sentences: Sequence[SentenceTranslation], nbest: int) -> list[tuple[float, str]]:
        """The white space around the line is kept, and so is a gap that parts it into columns."""
        best: list[tuple[float, str]] = [(0.0, "")]
        for at, sentence in enumerate(sentences):
            gap = line[sentences[at - 1].tree.end : sentence.tree.start] if at else ""
            is_column = gap.isspace() and ("\t" in gap or len(gap) > 2)
            separator = gap if is_column else self.pipeline.decoder.speller.separator
            joined = (
                (score + one.score, text + separator + one.text if text and one.text else text + one.text)
                for score, text in best
                for one in sentence.derivations
            )
            best = heapq.nlargest(nbest, joined, key=itemgetter(0))
        before, after = line[: len(line) - len(line.lstrip())], line[len(line.rstrip()) :] if line.strip() else ""
        return [(score, before + text + after) for score, text in best]

    def explain(self, text: str, nbest: int = 5) -> str:
        """Why each sentence is translated as it is: tree, senses, rules, candidates and scores."""
        self.refresh()
        lines = self.translate_lines(_LINE_END.split(text)[::2], nbest)
        return "\n\n".join(explain_sentence(line.source, sentence) for line in lines for sentence in line.sentences)


def _checked(settings: Mapping[str, str], pair: Pair) -> dict[str, str]:
    for name, value in settings.items():
        if value not in pair.settings.get(name, ()):
            offered = "; ".join(f"{one}={'|'.join(values)}" for one, values in pair.settings.items())
            raise TransferError(f"{pair.name} has no setting {name}={value}; it has {offered or 'none'}")
    return dict(settings)


def _paths(names: Iterable[str | Path] | str | Path) -> list[Path]:
    return [Path(names)] if isinstance(names, str | Path) else list(map(Path, names))
