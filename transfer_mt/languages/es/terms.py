"""The part of speech of a Spanish term for which a user dictionary gives none."""

from __future__ import annotations

from transfer_mt.languages.es.conjugation import INFINITIVE
from transfer_mt.languages.es.inflection import Inflector


def category(inflector: Inflector, term: str, source_pos: str) -> str:
    """That of its source, unless the term is plainly something else."""
    first = term.split()[0]
    if source_pos == "VERB":
        return "VERB" if INFINITIVE.fullmatch(first.removesuffix("se")) else "NOUN"
    if source_pos not in ("NOUN", "PROPN", "X"):
        return source_pos
    return "NOUN" if first.islower() else "PROPN"
