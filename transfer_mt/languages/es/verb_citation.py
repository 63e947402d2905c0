"""From a verb in a Spanish reference, among its auxiliaries and clitics, to its dictionary form."""

from collections.abc import Collection, Sequence

from transfer_mt.languages.es.inflection import word_lists
from transfer_mt.languages.es.readings import (
    NONFINITE,
    Reading,
    function_words,
    is_among,
    is_finite,
    personal_words,
    read_as,
    readings,
)
from transfer_mt.structures import Node

_REFLEXIVES = {"me": ("1s",), "te": ("2s",), "se": ("3s", "3p"), "nos": ("1p",), "os": ("2p",)}
_HELPERS = {"haber", "ser", "estar", "poder", "deber", "ir"}


def cite_verb(
    words: Sequence[str], start: int, end: int, node: Node, listed: Collection[str]
) -> tuple[str, str] | None:
    lower = [word.lower() for word in words]
    while start < end - 1 and (lower[start] in function_words() or _is_helper(lower, start, end, node)):
        start += 1
    found = read_as(lower[start], "VERB") if lower[start] not in function_words() - {"como", "para", "entre"} else []
    if not found:
        return None
    verb = min(found, key=lambda one: one.lemma not in listed and one.lemma + "se" not in listed)
    first = start
    while first and (
        is_among(lower[first - 1], _HELPERS) or lower[first - 1] in word_lists()["clitics"] - {"la", "los", "las"}
    ):
        first -= 1
    after = start + 1
    while (verb.form in NONFINITE or not first) and lower[after:][:1] and lower[after] in {*_REFLEXIVES, "le", "les"}:
        after += 1
    rest = lower[after:end]
    while rest and rest[-1] in function_words():
        rest.pop()
    is_negated = "no" in lower[max(first - 2, 0) : first]
    is_state = verb.form == "participle" and node.features.get("tag") not in ("VBN", "VBD")
    if is_state or (is_negated and "polarity" not in node.features and verb.form not in NONFINITE):
        return None
    if "polarity" in node.features and word_lists()["negations"].isdisjoint(lower[:start]):
        return None
    if not personal_words().isdisjoint(rest) or "no" in rest or any(map(is_finite, rest)):
        return None
    if (
        readings(lower[start])[0].pos != "VERB"
        and verb.lemma not in listed
        and start
        and lower[start - 1] in word_lists()["determiners"]
    ):
        return None
    clitics = [word for word in (*lower[first:start], *lower[start + 1 : after]) if word in _REFLEXIVES]
    is_doubled = {*lower[first:start]} >= {"se", "lo"}
    persons = {one.person for one in found if one.lemma == verb.lemma}
    return " ".join(
        [
            verb.lemma + "se" * _is_reflexive(clitics, verb, persons, node, is_doubled),
            *words[after : after + len(rest)],
        ]
    ), "VERB"


def _is_helper(lower: Sequence[str], at: int, end: int, node: Node) -> bool:
    following = next((word for word in lower[at + 1 : end] if word != "a"), "")
    is_folded = any(word.pos == "AUX" for word in node.function_words()) or is_among(lower[at], {"haber"})
    return is_folded and is_among(lower[at], _HELPERS) and any(one.form in NONFINITE for one in readings(following))


def _is_reflexive(
    clitics: Sequence[str], verb: Reading, persons: Collection[str], node: Node, is_doubled: bool
) -> bool:
    """Unless the clitic translates a pronoun of the source, or its passive. `is_doubled` is the se of "se lo dije"."""
    pronouns = [child for child in node.children if child.rel in ("obj", "iobj") and "personal" in child.features]
    if (
        not clitics
        or verb.lemma in word_lists()["experiential"]
        or "voice" in node.features
        or any("self" in one.features for one in pronouns)
    ):
        return False
    if clitics[0] == "se":
        return not is_doubled and (not any(child.rel in ("iobj", "obl") for child in node.children) or not pronouns)
    is_same_person = verb.form in NONFINITE or not set(persons).isdisjoint(_REFLEXIVES[clitics[0]])
    below = (word for child in node.children if child.rel != "nsubj" for word in child.walk())
    return is_same_person and not any(word.features.get("who") in _REFLEXIVES[clitics[0]] for word in below)
