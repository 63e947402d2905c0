"""The part of speech of a Japanese term for which a user dictionary gives none."""

from transfer_mt.languages.ja.inflection import Inflector


def category(inflector: Inflector, term: str, source_pos: str) -> str:
    """That of its source, unless the term is plainly something else. A noun that translates a verb takes する."""
    if source_pos == "VERB" and (inflector.is_adjective(term) or term.endswith(("な", "だ"))):
        return "ADJ"
    if source_pos == "ADJ" and inflector.is_verb(term):
        return "VERB"
    return "NOUN" if source_pos == "X" else source_pos


def plain_category(inflector: Inflector, term: str) -> str:
    """What the term is in any sentence, or nothing if that is not plain: a noun may stand for a verb too."""
    return "VERB" if term.endswith("する") else ""
