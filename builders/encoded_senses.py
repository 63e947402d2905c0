"""Fit the contextual method's parts: each sense's definition and tagged uses as the encoder sees them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from builders.bilinear import Example, fitted, write_matrices
from builders.quantisation import write_quantised
from builders.sense_experts import Priors, is_example, write_weights
from builders.wordnet import Synset, WordNet
from transfer_mt.languages.en.inflection import Inflector
from transfer_mt.learn.batches import load, store
from transfer_mt.learn.senses import influence
from transfer_mt.senses.encoder import Encoder
from transfer_mt.senses.methods.combined import Combined, Target
from transfer_mt.senses.methods.contextual import PROJECTION, SENTENCE, TOKEN, Contextual, encoded, inputs
from transfer_mt.senses.text import Text, each_target
from transfer_mt.senses.vectors import Array, unit

_DIMENSIONS, _BYTES = 192, 48
_NEIGHBOURS, _WHITENING = 0.8, 0.25
_START = {TOKEN: 8.0, SENTENCE: 4.0}
_PRIOR, _RATE = 0.75, 0.01
_WORD = re.compile(r"\w+|\S")


class EncodedSenses:
    def __init__(self, wordnet: WordNet, texts: Sequence[Text], work: Path) -> None:
        self._encoder, self._inflector = Encoder(), Inflector()
        ambiguous = {one.name: one for some in wordnet.index.values() if len(some) > 1 for one in some}
        sentences = _kept(work / "semcor.encoded", lambda: [self._text(text) for text in texts])
        self._sentences: dict[int, list[Array]] = dict(zip(map(id, texts), sentences, strict=True))
        defined = _kept(work / "definitions.encoded", lambda: {n: self._definition(s) for n, s in ambiguous.items()})
        self._shown = _kept(work / "examples.encoded", lambda: {n: self._examples(s) for n, s in ambiguous.items()})
        self._projection = _projection(np.concatenate([one for text in sentences[::8] for one in text]), defined)
        own = dict(zip(defined, unit(np.array([*defined.values()], np.float32) @ self._projection), strict=True))
        self._definitions = {}
        for name, synset in ambiguous.items():
            linked = wordnet.linked(synset, *sorted({pointer.symbol for pointer in synset.pointers}))
            around = sum((own[one.name] for one in linked if one.name in own), own[name] * 0)
            self._definitions[name] = unit(own[name] + _NEIGHBOURS * unit(around))

    def fit(self, texts: Sequence[Text], priors: Priors, folder: Path) -> None:
        seen: dict[str, list[Array]] = defaultdict(list)
        for sense, vectors in self._shown.items():
            seen[sense] += [unit(vector @ self._projection) for vector in vectors]
        words = [
            (word, self._sentences[id(text)][number], at) for text in texts for number, at, word in each_target(text)
        ]
        uses, known, examples = Counter(word.key for word, *_ in words), {}, []
        for word, sentence, at in (one for one in words if is_example(one[0])):
            token, whole = inputs(sentence.astype(np.float32), at, self._projection)
            for sense in word.tags:
                seen[sense].append(token)
            if word.key not in known:
                known[word.key] = np.array([self._definitions[sense] for sense in word.senses])
            offsets = (_PRIOR * np.log([*priors(word).values()])).astype(np.float32)
            is_right = [sense in word.tags for sense in word.senses]
            given = [(TOKEN, token), (SENTENCE, whole)]
            examples.append(Example(given, known[word.key], offsets, is_right, influence(uses[word.key])))
        matrices = fitted(
            examples, {name: np.eye(_DIMENSIONS, dtype=np.float32) * size for name, size in _START.items()}, _RATE
        )
        write_matrices(folder / "encoded.npz", {**matrices, PROJECTION: self._projection})
        names, vectors = list(self._definitions), np.array([*self._definitions.values()])
        write_quantised(folder / "definitions.npz", names, vectors, [0.0] * len(names), _BYTES)
        names = sorted(sense for sense, some in seen.items() if some)
        means = unit(np.array([np.mean(seen[name], 0) for name in names], np.float32))
        write_quantised(
            folder / "uses.npz", names, means, np.log1p([len(seen[name]) for name in names]).tolist(), _BYTES
        )
        write_weights(folder, "contextual", {})

    def add_signals(
        self, method: Combined, folder: Path, texts: Sequence[Text], found: Sequence[Sequence[Target]]
    ) -> None:
        contextual = Contextual(method, folder, self._encoder)
        for text, targets in zip(texts, found, strict=True):
            for target in targets:
                sentence = self._sentences[id(text)][target.number].astype(np.float32)
                target.signals = np.vstack(
                    [target.signals, contextual.signals(tuple(target.word.senses), sentence, target.at)]
                )

    def _text(self, text: Text) -> list[Any]:
        return [encoded(self._encoder, text, number).astype(np.float16) for number in range(len(text))]

    def _definition(self, synset: Synset) -> Any:
        """Half the names as the definition colours them, and half the whole."""
        names = ", ".join(synset.words[:4])
        vectors = self._encoder.words([names, ":", *_WORD.findall(synset.definition)])
        return (unit(vectors[0]) + unit(vectors.mean(0))).astype(np.float16)

    def _examples(self, synset: Synset) -> list[Array]:
        found = []
        for words in map(_WORD.findall, synset.examples):
            lemmas = [{word.lower(), *(lemma for lemma, _ in self._inflector.lemmas(word.lower()))} for word in words]
            if places := [at for at, some in enumerate(lemmas) if not some.isdisjoint(synset.words)]:
                found.append(self._encoder.words(words)[places[0]])
        return found


def _projection(tokens: Array, definitions: dict[str, Array]) -> Array:
    """Onto the main axes, partly whitened, without the direction that all vectors share."""
    sample = unit(np.concatenate([tokens.astype(np.float32), [*definitions.values()]], dtype=np.float32))
    mean = unit(sample.mean(0))
    without_mean = np.eye(len(mean)) - np.outer(mean, mean)
    variances, axes = np.linalg.eigh(np.cov((sample @ without_mean).T))
    # Dealt out in turn, so that each quantised part has as much of the variance as the others.
    kept = -1 - np.arange(_DIMENSIONS).reshape(-1, _BYTES).T.ravel()
    return np.asarray(axes[:, kept] / variances[kept] ** _WHITENING, np.float32)


def _kept(path: Path, make: Callable[[], Any]) -> Any:
    if not path.is_file():
        store(path, make())
    return load(path)
