"""How often an ambiguous word gets the translation that the reference has for it."""

from collections.abc import Sequence

from transfer_mt.learn.batches import Batch
from transfer_mt.learn.citation import citer_for
from transfer_mt.learn.workers import each_batch
from transfer_mt.pair import Pair
from transfer_mt.pipeline import Pipeline
from transfer_mt.structures import Node


def word_choice(pair: Pair, batches: Sequence[Batch], jobs: int) -> tuple[float, int]:
    """The percentage, and the number of words: those with several senses, and with some entries in the reference."""
    judged = [one for some in each_batch("Judging words", _judged, pair, batches, jobs) for one in some]
    return 100 * sum(judged) / len(judged), len(judged)


def _judged(pipeline: Pipeline, batch: Batch) -> list[bool]:
    lemma, judged = citer_for(pipeline).lemma, []

    def lemmas(text: str) -> set[str]:
        return set(map(lemma, pipeline.decoder.tokenise(text))) - {"_"}

    for (source, target), parses in zip(batch.pairs(), batch.parses(pipeline), strict=True):
        trees, reference = list[Node](), lemmas(target)
        for parse in parses:
            trees.append(pipeline.analyser.analyse(source, parse, trees))
            pieces = pipeline.decoder.decode(trees[-1]).derivations[0].pieces
            chosen = {word: one.option.text for one in pieces if one.option for word in one.option.covers}
            for word in (word for word in trees[-1].walk() if len(word.senses) > 1):
                if len({lemmas(entry.target) <= reference for entry in pipeline.lexicon.word_entries(word)}) > 1:
                    judged.append(word in chosen and lemmas(chosen[word]) <= reference)
    return judged
