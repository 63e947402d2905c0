"""The part of speech of an English term for which a user dictionary gives none."""

from transfer_mt.languages.en.inflection import Inflector, word_lists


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


def plain_category(inflector: Inflector, term: str) -> str:
    """What the term is in any sentence, or nothing if that is not plain."""
    words = term.split()
    if words[0].lower() in word_lists()["function words"] and words[0].lower() != "the":
        return ""
    readings = [pos for _, pos in inflector.lemmas(words[inflector.head(words, "NOUN")].lower())]
    first = {pos for lemma, pos in inflector.lemmas(words[0]) if lemma == words[0]}
    if first == {"VERB"} or ("VERB" in first and words[-1] in word_lists()["prepositions"]):
        return "VERB"
    return "NOUN" if readings[:1] in ([], ["NOUN"]) and not term.endswith("ly") else ""
