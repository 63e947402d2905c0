"""The options that entries give which take in more than one word: phrases, and heads with a slot."""

from collections.abc import Callable, Iterator, Mapping
from typing import Final

from transfer_mt.lexicon.entry import SLOT_WITH, Entry
from transfer_mt.rule_language.statements import Role
from transfer_mt.selection.options import Dependent, Option, Scores, left_over
from transfer_mt.selection.phrases import Phrase, is_parted, open_object, slot_key
from transfer_mt.structures import INFLECTED, Node

UNDERSTUDY: Final = "understudy"
"""The feature that gives the relation a word takes when a phrase covers the word that had it."""

_MOST_WITH_SLOT: Final = 3
_PHRASE_MARGIN: Final = 3.0
"""How far behind its commonest translation a phrase's may be. A rare idiom would win by being short."""


class PhraseOptions:
    def __init__(
        self,
        scored: Callable[[str, str | None, str], list[tuple[Entry, Scores]]],
        markers: frozenset[str],
        unmarked_roles: Mapping[str, str],
    ) -> None:
        self._scored, self._markers, self._unmarked_roles = scored, markers, unmarked_roles

    def of_phrase(self, phrase: Phrase) -> Iterator[Option]:
        head, dependents = phrase.head, None
        # A head has one object, so it cannot take over an adposition's as well.
        slot = open_object(phrase.words[-1])
        if slot and any(child.rel == "obj" and child not in phrase.words for child in head.children):
            return
        if is_parted(phrase):
            return
        scored = self._scored(phrase.key, None, head.pos)
        for entry, scores in scored:
            if scores["translation"] < scored[0][1]["translation"] - _PHRASE_MARGIN:
                break
            if entry.pos == "PROPN" and all(word.text.islower() for word in phrase.words):
                continue  # White houses are not the White House.
            last = phrase.folds[-1].words[-1] if phrase.folds else phrase.words[-1]
            spent = {name for fold in phrase.folds for name in fold.features}
            is_marked = not self._markers.isdisjoint(spent)
            rel = self._unmarked_roles.get(entry.pos, "") if is_marked else ""
            if entry.features.get("ending", last.text) != last.text or (is_marked and not rel):
                continue
            spent -= {name for fold in head.folds[len(phrase.folds) :] for name in fold.features}
            features = {name: value for name, value in head.features.items() if name not in spent}
            dependents = dependents or _with_understudies(phrase)
            adopted = {"adopted": scores["adopted"] * len(phrase.words)} if "adopted" in scores else {}
            is_frozen = entry.pos != head.pos and (bool(rel) or (entry.pos == "ADV" and INFLECTED in head.features))
            if is_frozen and not rel:  # "Last years" is not the adverb that "last year" is.
                continue
            extent = {
                "phrase": len(phrase.words) - 1.0,
                "rare-phrase": 1 / entry.count if entry.count >= 1 and not entry.prior else 0.0,
                "function-words": float(bool(phrase.folds)),
                "stranded": float(
                    sum(is_frozen or not (one.role or one.node.head is head or one.node is slot) for one in dependents)
                ),
            }
            # Only an idiom is worth parting a word from its modifiers for.
            if extent["stranded"] and not entry.prior:
                continue
            yield Option(
                entry.target,
                entry.pos,
                {**features, **entry.features},
                phrase.words,
                dependents,
                {**scores, **extent, **adopted},
                (entry.origin,),
                label=f"{phrase.key} = {entry.target} {entry.pos}",
                rel=rel,
                source=phrase.key,
            )

    def with_slots(self, head: Node) -> Iterator[Option]:
        """Entries that translate a head and say what becomes of one of its dependents."""
        for child in head.children:
            key = slot_key(child, self._markers)
            for entry, scores in self._scored(key, None, head.pos)[:_MOST_WITH_SLOT] if key else ():
                adposition = entry.features.get(SLOT_WITH, "")
                # A head has one object, so another dependent can only follow an adposition.
                has_object = any(other.rel == "obj" for other in head.children if other is not child)
                if has_object and not adposition:
                    continue
                role = Role("obl" if has_object else "obj", (("with", adposition or None),))
                dependents = tuple(Dependent(other, role if other is child else None) for other in head.children)
                words = entry.target, entry.pos, head.features, (head,), dependents
                label = f"{key} = {entry.target} {adposition} _"
                yield Option(*words, {**scores, "slot": 1.0}, (entry.origin,), label=label, source=head.lemma)


def _with_understudies(phrase: Phrase) -> tuple[Dependent, ...]:
    """What a phrase leaves over. Where it has taken in one of its head's dependents, another may get that relation."""
    vacated = {word.rel for word in phrase.words if word.head is phrase.head}
    dependents = []
    for dependent in left_over(phrase.words):
        if (rel := dependent.node.features.get(UNDERSTUDY)) in vacated:
            vacated.remove(rel)
            dependent = Dependent(dependent.node, Role(rel, ()))
        dependents.append(dependent)
    return tuple(dependents)
