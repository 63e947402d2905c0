"""Compare a corpus's translations with the last accepted ones, and say which rule changed each."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from sacrebleu.metrics.chrf import CHRF
from tqdm import tqdm

from transfer_mt.analysis.conllu import is_conllu, read_conllu
from transfer_mt.authoring.branches import branches, title
from transfer_mt.authoring.firing import fired
from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines, replacing
from transfer_mt.learn.corpus import read_corpus
from transfer_mt.pair import Pair
from transfer_mt.paths import shown
from transfer_mt.structures import Origin
from transfer_mt.translator import LineTranslation, Translator

_MOST_SUSPECTS = 4
_ENTRY = "entry "


class Outcome(NamedTuple):
    """A translation, with the fingerprints of the rules that fired, which stay the same when a rule moves."""

    source: str
    translation: str
    rules: list[str]


class Change(NamedTuple):
    number: int
    now: Outcome
    before: Outcome | None
    reference: str
    responsible: list[str]

    def lines(self) -> Iterator[str]:
        yield f"{self.number}: {self.now.source}"
        yield from [f"  was  {self.before.translation}"] if self.before else ()
        yield f"  {'now' if self.before else 'new'}  {self.now.translation}"
        if self.before:
            reference = self.reference or self.before.translation
            was, now = (CHRF().sentence_score(one.translation, [reference]).score for one in (self.before, self.now))
            yield f"  chrF {now - was:+.1f} against {'the reference' if self.reference else 'the accepted translation'}"
            yield from (
                f"  by   {rule}" for rule in self.responsible or ["no rule or entry that fired: a weight or a model"]
            )


class Regression:
    """The accepted translations are lines of JSON: a header that names the rules, then a line for each sentence."""

    def __init__(self, translator: Translator, corpus: Path, accepted: Path) -> None:
        self._path, self._translator = accepted, translator
        self._known, self._names, self._accepted = _read_accepted(accepted)
        written = branches(translator.pipeline.rules)
        self._prints = {origin: _fingerprint(branch.text) for origin, branch in written.items()}
        self._present = {mark: f"{title(written[at].block)}, {at.file}:{at.line}" for at, mark in self._prints.items()}
        parsed = is_conllu(corpus, translator.pipeline.pair)
        rows = _given(corpus, translator.pipeline.pair) if parsed else _rows(corpus, translator.pipeline.pair)
        if not rows:
            raise TransferError(f"{shown(corpus)}: holds no sentences")
        results = fired(translator, tqdm([row[0] for row in rows], unit=" lines", disable=None, leave=False), parsed)
        self.outcomes = [self._outcome(*result) for result in results]
        self.changes = [
            Change(number, now, before, reference, self._responsible(before, now) if before else [])
            for number, (now, (_, reference)) in enumerate(zip(self.outcomes, rows, strict=True), 1)
            if (before := self._accepted.get(now.source)) is None or before.translation != now.translation
        ]

    def chrf_difference(self) -> float | None:
        """Over the changed sentences that have a reference."""
        rows = [
            (one.before.translation, one.now.translation, one.reference)
            for one in self.changes
            if one.before and one.reference
        ]
        if not rows:
            return None
        was, now, references = zip(*rows, strict=True)
        return float(CHRF().corpus_score(now, [references]).score - CHRF().corpus_score(was, [references]).score)

    def accept(self, numbers: Collection[int] | None = None) -> None:
        """All the changes, or those with these numbers. Sentences that have left the corpus are kept."""
        if unknown := set(numbers or ()) - {change.number for change in self.changes}:
            raise TransferError(f"sentence {min(unknown)} has no change to accept")
        refused = [change for change in self.changes if numbers is not None and change.number not in numbers]
        waiting = {change.now.source for change in refused}
        kept = self._accepted | {one.source: one for one in self.outcomes if one.source not in waiting}
        names = self._names | self._present
        # While a change waits, the rules that made it stay new.
        known = self._known if any(change.before for change in refused) else set(self._prints.values())
        used = sorted({mark for outcome in kept.values() for mark in outcome.rules})
        header = {"rules": sorted(known), "names": {mark: names[mark] for mark in used}}
        with replacing(self._path) as file:
            for record in (header, *(outcome._asdict() for outcome in kept.values())):
                print(json.dumps(record, ensure_ascii=False), file=file)

    def _outcome(self, line: LineTranslation, origins: set[Origin]) -> Outcome:
        marks = {self._prints[origin] for origin in origins if origin in self._prints}
        for piece in (piece for sentence in line.sentences for piece in sentence.derivations[0].pieces):
            if piece.option and piece.option.origins and (origin := piece.option.origins[-1]) not in self._prints:
                entry = f"{' '.join(word.lemma for word in piece.option.covers)} = {piece.option.text}"
                marks.add(mark := _fingerprint(entry + origin.file))
                self._present[mark] = f"{_ENTRY}{entry}, {origin}"
        return Outcome(line.source, line.translation, sorted(marks))

    def _responsible(self, before: Outcome, now: Outcome) -> list[str]:
        """Of the rules that fired, those that were edited. If none was, whatever is used on only one side."""
        came = [mark for mark in now.rules if mark not in before.rules]
        went = [mark for mark in before.rules if mark not in now.rules and mark in self._names]
        rules = set(self._prints.values())
        new = [mark for mark in came if mark in rules and mark not in self._known]
        gone = [mark for mark in went if mark not in rules and not self._names[mark].startswith(_ENTRY)]
        edited = [f"{self._present[mark]} (new or edited)" for mark in new]
        replaced = {re.sub(r":\d+", "", self._present[mark]) for mark in new}
        edited += [
            f"{self._names[mark]} (edited, removed or off)"
            for mark in gone
            if re.sub(r":\d+", "", self._names[mark]) not in replaced
        ]
        others = [f"{self._present[mark]} (now used)" for mark in came]
        others += [f"{self._present.get(mark, self._names[mark])} (no longer used)" for mark in went]
        # What generation does differently mostly follows from these.
        causes = [
            name for name in others if name.startswith((_ENTRY, "select ", "rule ", "join ", "fold ", "analyse "))
        ]
        return sorted(edited) or sorted(causes or others, key=lambda name: name.startswith(_ENTRY))[:_MOST_SUSPECTS]


def _fingerprint(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:10]


def _rows(corpus: Path, pair: Pair) -> Sequence[tuple[str, str]]:
    """Each source, with its reference if it has one."""
    if corpus.suffix.lower() in (".tmx", ".xml"):
        return list(read_corpus([corpus], pair.source, pair.target, pair.encodings))
    lines = [line.strip() for line in read_lines(corpus, pair.encodings) if line.strip()]
    if lines and corpus.suffix.lower() in (".tsv", ".csv") and not any("\t" in line for line in lines):
        raise TransferError(f"{shown(corpus)}: has no tabs; put one before each reference, or with none, name it .txt")
    if lines and all("\t" in line for line in lines):
        return list(read_corpus([corpus], pair.source, pair.target, pair.encodings))
    rows = (line.partition("\t") if corpus.suffix.lower() == ".tsv" else (line, "", "") for line in lines)
    return [(source.strip(), reference.strip()) for source, _, reference in rows]


def _given(corpus: Path, pair: Pair) -> Sequence[tuple[str, str]]:
    """Each sentence's lines. All are read first, so that a mistake is reported at its line of the file."""
    lines = list(read_lines(corpus, pair.encodings))
    blocks = [list(block) for is_filled, block in groupby(lines, lambda line: bool(line.strip())) if is_filled]
    with_words = (block for block in blocks if any(not line.lstrip().startswith("#") for line in block))
    return [
        ("\n".join(block), "") for block, _ in zip(with_words, list(read_conllu(lines, shown(corpus))), strict=False)
    ]


def _read_accepted(path: Path) -> tuple[set[str], dict[str, str], dict[str, Outcome]]:
    if not path.exists():
        return set(), {}, {}
    try:
        header, *records = (json.loads(line) for line in read_lines(path) if line.strip())
        outcomes = [Outcome(str(one["source"]), str(one["translation"]), list(one["rules"])) for one in records]
        return set(header["rules"]), dict(header["names"]), {outcome.source: outcome for outcome in outcomes}
    except ValueError, KeyError, TypeError:
        raise TransferError(
            f"{shown(path)}: not a file of accepted translations; name another with --accepted"
        ) from None
