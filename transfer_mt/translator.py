"""Translate text: what the command line does, for Python."""

from __future__ import annotations

import heapq
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from pathlib import Path

from transfer_mt.analysis.analyser import CONTEXT_SENTENCES
from transfer_mt.errors import TransferError
from transfer_mt.explanation import explain_sentence
from transfer_mt.pair import Pair, load_pair
from transfer_mt.pipeline import Pipeline
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import Node

MOST_ALTERNATIVES = 1_000
_LINE_END = re.compile(r"(\r\n|\r|\n)")
_BATCH_LINES = 64


@dataclass(frozen=True)
class LineTranslation:
    source: str
    sentences: list[SentenceTranslation]
    alternatives: list[tuple[float, str]]
    """The best translations of the whole line with their scores, best first."""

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
    ) -> None:
        self.pipeline = Pipeline(load_pair(pair), mode, _paths(dictionaries), _paths(rules))
        self.pipeline.analyser.settings = _checked(settings or {}, self.pipeline.pair) | (
            {"domain": domain} if domain else {}
        )

    def translate(self, text: str) -> str:
        """One line out for each line in. A blank line ends a passage, and no context crosses it."""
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
        if not 1 <= nbest <= MOST_ALTERNATIVES:
            raise TransferError(f"the number of alternatives must be from 1 to {MOST_ALTERNATIVES}, not {nbest}")
        pipeline = self.pipeline
        earlier: deque[Node] = deque(maxlen=CONTEXT_SENTENCES)
        for lines in batches:
            for line, parses in zip(lines, pipeline.analyser.parse(lines, pipeline.parser), strict=True):
                if not line.strip():
                    earlier.clear()
                sentences = []
                for parse in parses:
                    tree = pipeline.analyser.analyse(line, parse, tuple(earlier))
                    earlier.append(tree)
                    sentences.append(pipeline.decoder.decode(tree, nbest))
                yield LineTranslation(line, sentences, self._combined(sentences, nbest))

    def _combined(self, sentences: Sequence[SentenceTranslation], nbest: int) -> list[tuple[float, str]]:
        best: list[tuple[float, str]] = [(0.0, "")]
        separator = self.pipeline.decoder.speller.separator
        for sentence in sentences:
            joined = (
                (score + one.score, text + separator + one.text if text and one.text else text + one.text)
                for score, text in best
                for one in sentence.derivations
            )
            best = heapq.nlargest(nbest, joined, key=itemgetter(0))
        return best

    def explain(self, text: str, nbest: int = 5) -> str:
        """Why each sentence is translated as it is: tree, senses, rules, candidates and scores."""
        lines = self.translate_lines(_LINE_END.split(text)[::2], nbest)
        return "\n\n".join(explain_sentence(line.source, sentence) for line in lines for sentence in line.sentences)


def _checked(settings: Mapping[str, str], pair: Pair) -> dict[str, str]:
    for name, value in settings.items():
        if value not in pair.settings.get(name, ()):
            offered = "; ".join(f"{one}={'|'.join(values)}" for one, values in pair.settings.items())
            raise TransferError(f"{pair.name} has no setting {name}={value}; it has {offered or 'none'}")
    return dict(settings)


def _paths(names: Iterable[str | Path]) -> list[Path]:
    return [Path(names)] if isinstance(names, str | Path) else list(map(Path, names))
