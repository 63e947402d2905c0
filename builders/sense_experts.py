"""Fit the parts of the default sense model to tagged texts, and then the weights that add them up."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import yaml
from scipy import optimize

from builders.bilinear import Example, fitted, write_matrices
from transfer_mt.learn.senses import classifier_rows, influence
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.methods.combined import DISCOURSE, SIGNALS, Target, pulls
from transfer_mt.senses.surroundings import NEAR, TOPIC, Surroundings, neighbours
from transfer_mt.senses.text import Text, Word
from transfer_mt.senses.vectors import Array, Vectors
from transfer_mt.table import write_table

Priors = Callable[[Word], Mapping[str, float]]

# How much a vector in each role counts for before learning, as a multiple of its cosine with the sense's.
_START = {NEAR: 5.0, TOPIC: 2.8, "head": 1.0, "has": 1.0, "left": 0.0, "right": 0.0}
_PRIOR, _TYPICAL, _LINKS = 0.75, 1.1, 0.28
_RATE = 0.008
_OWN_MATRIX = 1_500
"""How often a link must occur to have a matrix of its own."""


def is_example(word: Word) -> bool:
    return 0 < len(word.tags) < len(word.senses)


def fit_experts(
    texts: Sequence[Text], inventory: Inventory, priors: Priors, start: Mapping[str, Array], folder: Path
) -> None:
    """`start` may hold another language's matrices, since all vectors are in one space."""
    write_table(folder / "classifier.table", classifier_rows(texts, inventory, priors))
    examples = list(_examples(texts, Vectors(inventory), priors))
    identity = np.eye(examples[0].senses.shape[1], dtype=np.float32)
    uses = Counter(name for example in examples for name, _ in example.inputs)
    links = sorted(name for name, count in uses.items() if name not in _START and count >= _OWN_MATRIX)
    initial = {name: start.get(name, identity * scale) for name, scale in _START.items()}
    matrices = fitted(examples, initial | dict.fromkeys(links, identity * 0), _RATE)
    write_matrices(
        folder / "roles.npz", matrices | {name: matrices[name] + matrices[name.split()[0]] for name in links}
    )
    write_weights(folder, "default", dict.fromkeys((*SIGNALS, DISCOURSE), 0.0))


def _examples(texts: Sequence[Text], vectors: Vectors, priors: Priors) -> Iterator[Example]:
    uses = Counter(word.key for text in texts for sentence in text for word in sentence if is_example(word))
    known: dict[str, tuple[Array, Array]] = {}
    for text in texts:
        surroundings = Surroundings(text, vectors)
        for number, sentence in enumerate(text):
            if not (places := [at for at, word in enumerate(sentence) if is_example(word)]):
                continue
            for at, near, topic in zip(places, *surroundings.vectors(number, places), strict=True):
                word, inputs = sentence[at], [(NEAR, near), *[(TOPIC, topic)] * (len(text) > 1)]
                for kind, link, other in neighbours(sentence, at):
                    inputs += [(name, vectors.word(other)[0]) for name in (kind, *[f"{kind} {link}"] * bool(link))]
                if word.key not in known:
                    senses, links = map(np.array, zip(*map(vectors.sense, word.senses), strict=True))
                    known[word.key] = senses, _TYPICAL * senses @ vectors.word(word)[0] + _LINKS * links
                senses, fixed = known[word.key]
                offsets = (fixed + _PRIOR * np.log([*priors(word).values()])).astype(np.float32)
                yield Example(
                    inputs, senses, offsets, [one in word.tags for one in word.senses], influence(uses[word.key])
                )


def fit_weights(texts: Sequence[Sequence[Target]], names: Sequence[str]) -> tuple[dict[str, float], float]:
    """The weights under which the tags are likeliest, and the percentage that they get right."""
    found = [target for text in texts for target in text]
    signals = np.concatenate([target.signals for target in found], 1).astype(float)
    pulled = np.concatenate(
        [pull for text in texts for pull in pulls([t.word for t in text], [t.signals for t in text])], 1
    )
    is_right = np.array([sense in target.word.tags for target in found for sense in target.word.senses])
    sizes = [len(target.word.senses) for target in found]
    owner, starts = np.repeat(np.arange(len(found)), sizes), np.cumsum([0, *sizes[:-1]])
    uses = Counter(target.word.key for target in found)
    counted = np.array([is_example(target.word) * influence(4 * uses[target.word.key]) for target in found])

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        mixed = signals + point[-1] * pulled
        scores = point[:-1] @ mixed
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owner])
        totals, rights = np.bincount(owner, odds), np.bincount(owner, odds * is_right) + 1e-30
        errors = counted[owner] * odds * (1 / totals[owner] - is_right / rights[owner])
        return float(counted @ np.log(totals / rights)), np.append(mixed @ errors, point[:-1] @ pulled @ errors)

    best = optimize.minimize(loss, np.full(len(names) + 1, 0.3), jac=True, method="L-BFGS-B").x
    scores = np.split(best[:-1] @ (signals + best[-1] * pulled), starts[1:])
    right = is_right[starts + [some.argmax() for some in scores]][counted > 0]
    return dict(zip((*names, DISCOURSE), best.round(3).tolist(), strict=True)), 100 * float(right.mean())


def write_weights(folder: Path, method: str, weights: Mapping[str, float]) -> None:
    path = folder / "weights.yaml"
    known = yaml.safe_load(path.read_text(encoding="utf-8")) if path.is_file() else {}
    path.write_text(yaml.safe_dump({**known, method: dict(weights)}, sort_keys=False), encoding="utf-8")
