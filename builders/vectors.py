"""Build the vectors of English words and of WordNet's senses, from the word vectors of spaCy's large English model."""

import argparse
import gc
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from spacy.strings import get_string_id
from spacy.vectors import Vectors

from builders.quantisation import write_quantised
from builders.signatures import lemmatiser
from builders.wordnet import WordNet
from transfer_mt.languages.en.inflection import word_lists
from transfer_mt.paths import DATA
from transfer_mt.senses.vectors import VECTORS, Array, unit
from transfer_mt.table import Table

_DIMENSIONS, _BYTES = 128, 32
_COMMON_ROWS = 110_000
"""The source's rows are in the order of frequency. A word further down has the vector of its senses' names."""
_WHITENING = 0.35
_SYNONYMS, _EXAMPLES, _NEIGHBOURS = 0.7, 0.5, 1.5


def word_vectors(model: Path, counts: Mapping[str, int]) -> tuple[dict[str, int], Array]:
    """Each word's row in the source, and its vector: centred, partly whitened, and cut to the main dimensions."""
    source = Vectors().from_disk(model / "vocab", exclude=["strings"])
    rows = {}
    for word in counts:
        if found := [source.key2row[key] for key in map(get_string_id, (word, word.title())) if key in source.key2row]:
            rows[word] = found[0]
    vectors, weights = unit(source.data[list(rows.values())]), np.sqrt([counts[word] for word in rows])
    vectors -= np.average(vectors, 0, weights)
    variances, axes = np.linalg.eigh((vectors * weights[:, None]).T @ vectors)
    # Dealt out in turn, so that each quantised part has as much of the variance as the others.
    kept = -1 - np.arange(_DIMENSIONS).reshape(-1, _BYTES).T.ravel()
    return rows, unit((vectors @ axes[:, kept] / variances[kept] ** _WHITENING).astype(np.float32))


def _incidence(rows: Iterable[Iterable[tuple[str, float]]], columns: Sequence[str]) -> sparse.csr_matrix:
    index = {name: at for at, name in enumerate(columns)}
    cells = [[(index[name], weight) for name, weight in row if name in index] for row in rows]
    places, weights = zip(*(cell for row in cells for cell in row), strict=True)
    return sparse.csr_matrix((weights, places, np.cumsum([0, *map(len, cells)])), (len(cells), len(index)), np.float32)


def _ambiguous(language: str) -> set[str]:
    senses: dict[tuple[str, str], list[str]] = {}
    for lemma, pos, sense, *_ in Table(DATA / "lexicons" / language / "senses.table"):
        senses.setdefault((lemma, pos), []).append(sense)
    return {sense for some in senses.values() if len(some) > 1 for sense in some}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    parser.add_argument("model", type=Path, help="the folder of en_core_web_lg that holds vocab/")
    arguments = parser.parse_args()
    gc.disable()  # Millions of objects are made and none is freed.
    wordnet = WordNet(arguments.nltk_data)
    lemmas, synsets = lemmatiser(wordnet), list(wordnet.named.values())
    defining = [sorted(set(lemmas(one.definition))) for one in synsets]
    shown = [sorted(set(lemmas(" ".join(one.examples))) - set(one.words)) for one in synsets]
    named = [[word.lower().replace("-", " ").split() for word in one.words] for one in synsets]
    counts = Counter(word for bag in (*defining, *shown, *(parts for one in named for parts in one)) for word in bag)
    # Glosses are counted without their function words, which are as common as any.
    closed = {word for name in ("function words", "prepositions", "auxiliaries") for word in word_lists()[name]}
    counts.update(dict.fromkeys(sorted(closed | {"not", ",", "."}), max(counts.values()) * 4))
    rows, vectors = word_vectors(arguments.model, counts)
    words = list(rows)
    rarity = np.log(counts.total() / 20 / np.array([counts[word] for word in words])).clip(0.3, 8).astype(np.float32)

    def mean(bags: Iterable[Iterable[tuple[str, float]]]) -> Array:
        return unit(_incidence(bags, words) @ (vectors * rarity[:, None]))

    own = unit(
        mean([(word, 1.0) for word in bag] for bag in defining)
        + _EXAMPLES * mean([(word, 1.0) for word in bag] for bag in shown)
        + _SYNONYMS * mean([(word, 1 / len(parts)) for parts in one for word in parts] for one in named)
    )
    linked = (
        [(other.name, 1.0) for other in wordnet.linked(one, *{p.symbol for p in one.pointers})] for one in synsets
    )
    links = _incidence(linked, list(wordnet.named))
    links = ((links + links.T) > 0).astype(np.float32)
    senses = unit(own + _NEIGHBOURS * unit(links @ unit(own + unit(links @ own))))

    wanted, names = _ambiguous("en") | _ambiguous("ja"), list(wordnet.named)
    kept_senses = [at for at, name in enumerate(names) if name in wanted]
    kept_words = [at for at, word in enumerate(words) if rows[word] < _COMMON_ROWS or counts[word] > 3]
    write_quantised(
        VECTORS,
        [words[at] for at in kept_words] + [names[at] for at in kept_senses],
        np.concatenate([vectors[kept_words], senses[kept_senses]]),
        [*rarity[kept_words], *np.log1p(np.asarray(links.sum(1)).ravel()[kept_senses])],
        _BYTES,
    )


if __name__ == "__main__":
    main()
