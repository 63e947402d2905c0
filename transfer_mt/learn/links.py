"""Align a corpus: for each pair, which source offsets go with which target words."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from transfer_mt.analysis.analyser import Parse
from transfer_mt.learn.alignment import Link, Pair, align
from transfer_mt.learn.batches import Batch, load, store
from transfer_mt.learn.citation import citer_for
from transfer_mt.learn.workers import each_batch
from transfer_mt.pipeline import Pipeline

_HINTS = 4
"""How many of a word's dictionary entries the aligner is told of."""


def align_corpus(pipeline: Pipeline, batches: Sequence[Batch], jobs: int) -> str:
    """Store each batch's links, and give the name by which `links_of` finds them."""
    name = hashlib.sha1("".join(batch.path.stem for batch in batches).encode()).hexdigest()[:8]
    if all(_path(batch, name).is_file() for batch in batches):
        return name
    vocabulary: set[str] = set()
    for words in each_batch("Parsing", _tokenise, pipeline.pair, batches, jobs):
        vocabulary |= words
    pairs = ((source, target) for batch in batches for _, source, target in load(_path(batch, "words")))
    links = align(pairs, _hints(pipeline, vocabulary))
    for batch in tqdm(batches, desc="Aligning", unit=" batches", disable=None):
        rows = zip(load(_path(batch, "words")), islice(links, batch.size), strict=True)
        store(_path(batch, name), [[(offsets[i], j) for i, j in found] for (offsets, _, _), found in rows])
    return name


def links_of(batch: Batch, name: str) -> list[list[Link]]:
    links: list[list[Link]] = load(_path(batch, name))
    return links


def source_words(line: str, parses: Sequence[Parse]) -> list[tuple[int, str]]:
    """The offset and lemma of each word of a line, with compounds taken apart."""
    words = []
    for outer, tokens in parses:
        for segment in outer.walk():
            masked = {insert.position: insert for insert in segment.inserts if insert.masked}
            for token in tokens[segment.text]:
                if insert := masked.get(token.start):
                    words += [] if insert.sentences else [(insert.start, line[insert.start : insert.end].lower())]
                    continue
                at = token.start
                for part in token.parts or (token,):
                    words.append((segment.spans[min(at, len(segment.spans) - 1)][0], part.lemma))
                    at += len(part.text)
    return sorted(words)


def _path(batch: Batch, name: str) -> Path:
    return batch.path.with_suffix(f".{name}")


def _tokenise(pipeline: Pipeline, batch: Batch) -> set[str]:
    citer, rows = citer_for(pipeline), []
    for (source, target), parses in zip(batch.pairs(), batch.parses(pipeline), strict=True):
        words = source_words(source, parses)
        lemmas = [citer.lemma(word) for word in citer.words(target)]
        rows.append(([offset for offset, _ in words], [word for _, word in words], lemmas))
    store(_path(batch, "words"), rows)
    return {word for _, words, _ in rows for word in words}


def _hints(pipeline: Pipeline, vocabulary: set[str]) -> Iterator[Pair]:
    citer = citer_for(pipeline)
    for source in sorted(vocabulary):
        for entry in sorted(pipeline.lexicon.entries(source), key=lambda entry: -entry.prior - entry.forward)[:_HINTS]:
            words = [word for word in citer.words(entry.target) if not citer.is_function_word(word)]
            yield [source], [citer.lemma(word) for word in words]
