"""Translations in the user's cache. One is served only if nothing that could bear on it has changed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from transfer_mt.analysis.cached_parser import parser_fingerprint
from transfer_mt.cache import Store, fingerprint
from transfer_mt.paths import DATA
from transfer_mt.pipeline import Pipeline
from transfer_mt.scale.tasks import Done, Recipe, Task
from transfer_mt.scale.term_probes import TermProbes


class Kept:
    def __init__(self, folder: Path, recipe: Recipe, pipeline: Pipeline, stamps: object) -> None:
        """`stamps` are those of the user's memories and pair files, as they were read."""
        pair, terms = pipeline.pair, [term for file in recipe.terms for term in file]
        # These entries bear on words other than their own, and any may bear on a memory's examples.
        wide = terms if recipe.memory else [(*one[:2], *one[3:]) for one in terms if one.word_class or one.forms]
        files = [Path(__file__).parent.parent, *(DATA / name for name in ("rules", "lexicons", "models"))]
        files += [*pair.contexts, *pair.phrase_tables, *pair.language_models.values()]
        files += filter(None, (pair.ontology, pair.senses, pair.sense_model, pair.target_senses, pair.tokens))
        manifest = vars(pair) | {"rules": [(path, sorted(modes)) for path, modes in pair.rules]}
        facts = manifest, parser_fingerprint(pair, pipeline.rules.features["rel"]), stamps, recipe.rules, wide
        self._version = fingerprint(files, ("kenlm", "numpy"), facts)
        self._subject = pair.name, pipeline.mode, sorted(recipe.settings.items())
        self._store, self._probes = Store(folder, "translations"), TermProbes(pipeline.terms)

    def get(self, task: Task) -> list[list[Any] | None]:
        keys = self._keys(task)
        found = self._store.get(keys)
        return [self._fresh(*found[key]) if key in found else None for key in keys]

    def put(self, task: Task, done: Sequence[Done]) -> None:
        self._store.put(
            {
                key: [self._version, self._probes.signature(words), words, digests]
                for key, (digests, words) in zip(self._keys(task), done, strict=True)
                if words is not None
            }
        )

    def _fresh(self, version: str, signature: str, words: str, digests: list[Any]) -> list[Any] | None:
        return digests if version == self._version and signature == self._probes.signature(words) else None

    def _keys(self, task: Task) -> list[str]:
        subject = ascii((self._subject, task.kept_as, task.nbest))
        return [subject + ascii(list(map(tuple, stretch))) for stretch in task.stretches]
