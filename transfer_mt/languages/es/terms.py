"""The part of speech of a Spanish term for which a user dictionary gives none."""

from transfer_mt.languages.es.conjugation import INFINITIVE
from transfer_mt.languages.es.inflection import Inflector, word_lists


def category(inflector: Inflector, term: str, source_pos: str) -> str:
    """That of its source, unless the term is plainly something else."""
    first = term.split()[0]
    if source_pos == "VERB":
        return "VERB" if INFINITIVE.fullmatch(first.removesuffix("se")) else "NOUN"
    if source_pos not in ("NOUN", "PROPN", "X"):
        return source_pos
    return "NOUN" if first.islower() else "PROPN"


def plain_category(inflector: Inflector, term: str) -> str:
    """What the term is in any sentence, or nothing if that is not plain."""
    words = term.lower().split()
    head = inflector.singular(words[inflector.head(words)])
    if words[0] in word_lists()["prepositions"] or words[-1] in word_lists()["prepositions"] or head.endswith("mente"):
        return "VERB" if INFINITIVE.fullmatch(head.removesuffix("se")) else ""
    listed = [pos for pos in ("NOUN", "VERB", "ADJ") if inflector.is_listed(head, pos)]
    if "NOUN" not in listed and term.islower() and INFINITIVE.fullmatch(head.removesuffix("se")):
        return "VERB"
    return "NOUN" if listed in ([], ["NOUN"]) or ("NOUN" in listed and len(words) > 1) else ""
