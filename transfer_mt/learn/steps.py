"""The steps that learn a pair's tables from a parsed corpus. The shipped models and a user's are made by the same."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from transfer_mt.errors import TransferError
from transfer_mt.learn.batches import Batch
from transfer_mt.learn.contexts import Evidence
from transfer_mt.learn.entries import Tally
from transfer_mt.learn.extraction import extract
from transfer_mt.learn.links import align_corpus
from transfer_mt.learn.opposites import without_opposites
from transfer_mt.learn.phrase_table import PhraseCounts, phrase_pairs
from transfer_mt.learn.replay import replay
from transfer_mt.learn.workers import each_batch
from transfer_mt.lexicon.system import write_lexicon
from transfer_mt.pair import Pair
from transfer_mt.pipeline import Pipeline
from transfer_mt.table import write_table


def learn_words(pair: Pair, batches: Sequence[Batch], entries: Path, contexts: Path, jobs: int) -> Pair:
    """Write the entries that the corpus supports and the weights that choose among them; give the pair with both."""
    pipeline = Pipeline(pair)
    step = partial(extract, align_corpus(pipeline, batches, jobs))
    with _database() as database:
        tally, evidence = Tally(database), Evidence(database)
        for batch, (sightings, uses) in zip(batches, each_batch("Extracting", step, pair, batches, jobs), strict=True):
            tally.add(sightings, batch.weight)
            evidence.add_uses(uses, batch.weight)
        write_lexicon(entries, without_opposites(tally.entries(pipeline.lexicon), pipeline.lexicon, pair.negated_words))
        pair = replace(pair, lexicons=[entries, *pair.lexicons])
        write_table(contexts, evidence.word_weights(Pipeline(pair)))
    return replace(pair, contexts=[*pair.contexts, contexts])


def learn_grammar(pair: Pair, batches: Sequence[Batch], contexts: Path, jobs: int) -> Pair:
    """Write the weights that choose among the rules' alternatives: prepositions, articles, number, subjects, order."""
    with _database() as database:
        evidence = Evidence(database)
        for batch, choices in zip(batches, each_batch("Replaying", replay, pair, batches, jobs), strict=True):
            evidence.add_choices(choices, batch.weight)
        write_table(contexts, evidence.grammar_weights())
    return replace(pair, contexts=[*pair.contexts, contexts])


def learn_phrase_table(pair: Pair, batches: Sequence[Batch], table: Path, jobs: int) -> Pair:
    """Write the plain phrase pairs that the statistical mode translates with."""
    step = partial(phrase_pairs, align_corpus(Pipeline(pair), batches, jobs))
    with _database() as database:
        counts = PhraseCounts(database)
        for batch, pairs in zip(batches, each_batch("Counting phrases", step, pair, batches, jobs), strict=True):
            counts.add(pairs, batch.weight)
        write_lexicon(table, counts.entries())
    return replace(pair, phrase_tables=[table, *pair.phrase_tables])


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    with TemporaryDirectory(prefix="transfer-mt-") as folder, closing(sqlite3.connect(Path(folder) / "db")) as database:
        try:
            database.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-200000")
            yield database
        except sqlite3.OperationalError as error:
            raise TransferError(f"{folder}: could not write learning's work files: {error}") from error
