"""Learn from a user's corpus into a folder of theirs, which layers over the pair that it started from."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from transfer_mt.errors import TransferError
from transfer_mt.evaluation import Evaluation
from transfer_mt.files import reporting
from transfer_mt.learn.batches import Batch, spool
from transfer_mt.learn.corpus import Pair as SentencePair
from transfer_mt.learn.corpus import read_corpus
from transfer_mt.learn.kneser_ney import write_arpa
from transfer_mt.learn.steps import learn_grammar, learn_phrase_table, learn_words
from transfer_mt.learn.translatability import learn_translatability
from transfer_mt.learn.weighing import Harm, HeldOut, evaluated, harmful_rules, tuned_weights, write_weights
from transfer_mt.pair import FORMAT, MANIFEST, STATISTICAL, Pair, installed_pairs, load_pair
from transfer_mt.paths import shown
from transfer_mt.pipeline import Pipeline
from transfer_mt.translatability.model import read_model, write_model
from transfer_mt.translatability.source import SourceFactors

_BATCH, _HELD_OUT_BATCH = 500, 100
_HELD_OUT_ONE_IN, _MOST_HELD_OUT, _FEWEST_HELD_OUT = 10, 500, 50
_MOST_REPLAYED_BYTES = 1_500_000
"""Replaying is the slowest step, and the grammar's decisions are few, so it stops at about 5,000 long pairs."""
_TUNING_ROUNDS = 4
_OWN_MODEL_SHARE, _ADOPTED = 0.4, 1.5
_FILES = {"lexicons": ["entries.tsv"], "contexts": ["words.table", "grammar.table"], "phrase_tables": ["phrases.tsv"]}
_MODEL, _WEIGHTS = "language-model.arpa", "weights.yaml"
_SOURCE_MODEL, _TRANSLATABILITY = "source-model.arpa", "translatability.yaml"


@dataclass(frozen=True)
class Report:
    learned_from: int
    held_out: int
    before: Evaluation | None = None
    after: Evaluation | None = None
    harms: Sequence[Harm] = ()


def adapt(name: str, corpus: Sequence[Path], folder: Path, jobs: int = 1) -> Report:
    """`folder` appears only when all is learned, and never replaces anything."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TransferError(
            f"{shown(folder)}: exists already; name a new folder, and give this one as PAIR to add to it"
        )
    base = load_pair(name)
    with reporting(folder, "write"):
        staging = TemporaryDirectory(prefix=".learning-", dir=folder.absolute().parent)
    with staging, TemporaryDirectory(prefix="transfer-mt-") as work:
        built = Path(staging.name) / "pair"
        built.mkdir()
        report = _learn(base, read_corpus(corpus, base.source, base.target, base.encodings), Path(work), built, jobs)
        extends = (
            name
            if name in installed_pairs()
            else Path(os.path.relpath(Path(name).resolve(), folder.resolve())).as_posix()
        )
        manifest = {
            "format": FORMAT,
            "extends": extends,
            **_FILES,
            "weights": _WEIGHTS,
            "translatability": _TRANSLATABILITY,
        }
        manifest["language_models"] = {_model_name(base): _MODEL}
        (built / MANIFEST).write_text(yaml.safe_dump(manifest, sort_keys=False, allow_unicode=True), encoding="utf-8")
        if folder.exists():
            folder.rmdir()
        built.rename(folder)
    return report


def _learn(base: Pair, pairs: Iterable[SentencePair], work: Path, folder: Path, jobs: int) -> Report:
    held_out: list[SentencePair] = []
    batches = list(spool(_setting_aside(pairs, held_out), work, size=_BATCH))
    if len(held_out) < _FEWEST_HELD_OUT or not batches:
        batches, held_out = [*batches, *spool(held_out, work)], []
    if not batches:
        raise TransferError("the corpus holds no sentence pairs")
    (entries,), (words, grammar), (phrases,) = ([folder / name for name in names] for names in _FILES.values())
    pair = learn_words(base, batches, entries, words, jobs)
    sizes = accumulate((batch.path.stat().st_size for batch in batches), initial=0)
    replayed = [batch for batch, before in zip(batches, sizes, strict=False) if before < _MOST_REPLAYED_BYTES]
    pair = learn_phrase_table(learn_grammar(pair, replayed, grammar, jobs), batches, phrases, jobs)
    pair = _with_language_model(pair, batches, folder / _MODEL)
    report = Report(sum(batch.size for batch in batches), len(held_out))
    tests = list(spool(held_out, work, size=_HELD_OUT_BATCH))
    if held_out:
        before = evaluated(base, tests, jobs)
        for genre in pair.weights.keys() - {STATISTICAL}:
            pair.weights[genre] = tuned_weights(pair, genre, [HeldOut(tests)], _TUNING_ROUNDS, jobs)
        report = replace(
            report, before=before, after=evaluated(pair, tests, jobs), harms=harmful_rules(pair, tests, jobs)
        )
    write_weights(folder / _WEIGHTS, pair.weights)
    _add_translatability(pair, batches, tests, folder, jobs)
    return report


def _add_translatability(pair: Pair, batches: Sequence[Batch], tests: Sequence[Batch], folder: Path, jobs: int) -> None:
    """The corpus's sources become a genre that is known. Without `tests`, the costs stay as they were."""
    tokenise = SourceFactors(Pipeline(pair)).tokenise
    write_arpa((tokenise(source) for batch in batches for source, _ in batch.pairs()), folder / _SOURCE_MODEL)
    model = replace(read_model(pair.translatability), source_models=[folder / _SOURCE_MODEL])
    write_model(folder / _TRANSLATABILITY, learn_translatability(pair, model, tests, jobs), [_SOURCE_MODEL])


def _setting_aside(pairs: Iterable[SentencePair], held_out: list[SentencePair]) -> Iterator[SentencePair]:
    """Pass on all but a sample, which goes to `held_out`. A source is on one side only, however often it occurs."""
    sources: set[str] = set()
    for source, target in pairs:
        is_drawn = hashlib.sha256(source.encode(errors="replace")).digest()[0] % _HELD_OUT_ONE_IN == 0
        if is_drawn and source not in sources and len(held_out) < _MOST_HELD_OUT:
            sources.add(source)
            held_out.append((source, target))
        elif source not in sources:
            yield source, target


def _model_name(pair: Pair) -> str:
    return f"own-model-{sum(name.startswith('own-model') for name in pair.language_models) + 1}"


def _with_language_model(pair: Pair, batches: Sequence[Batch], path: Path) -> Pair:
    """The new model starts with a share of the weight that the others have."""
    tokenise, name = Pipeline(pair).decoder.tokenise, _model_name(pair)
    write_arpa((tokenise(target) for batch in batches for _, target in batch.pairs()), path)
    weights = {}
    for genre, values in pair.weights.items():
        others = {model: values.get(model, 0.0) for model in pair.language_models}
        lessened = {model: weight * (1 - _OWN_MODEL_SHARE) for model, weight in others.items()}
        weights[genre] = {
            "adopted": _ADOPTED,
            **values,
            **lessened,
            name: _OWN_MODEL_SHARE * sum(others.values()) or 1.0,
        }
    return replace(pair, language_models={**pair.language_models, name: path}, weights=weights)
