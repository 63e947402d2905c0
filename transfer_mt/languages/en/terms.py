"""The part of speech of an English term for which a user dictionary gives none."""

from __future__ import annotations

from transfer_mt.languages.en.inflection import Inflector


def category(inflector: Inflector, term: str, source_pos: str) -> str:
    """That of its source, unless the term is plainly something else."""
    words = term.split()
    if source_pos in ("VERB", "ADJ", "ADV"):
        head = words[inflector.head(words, source_pos)]
        readings = [pos for lemma, pos in inflector.lemmas(head.lower()) if source_pos != "VERB" or lemma == head]
        if source_pos in readings or not inflector.lemmas(head.lower()) or source_pos != "VERB":
            return (
                "VERB"
                if source_pos == "ADJ" and set(readings) == {"VERB"} and not head.endswith(("ed", "ing"))
                else source_pos
            )
        return "ADJ" if readings[:1] == ["ADJ"] else "NOUN"
    if source_pos in ("INTJ", "DET", "CCONJ", "PRON", "NUM"):
        return source_pos
    head = words[inflector.head(words, "NOUN")]
    return "PROPN" if head[0].isupper() or (source_pos == "PROPN" and not term.islower()) else "NOUN"
