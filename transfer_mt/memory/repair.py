"""Turn an example's translation into that of a similar sentence.

The rules translate both sources. Where their two translations differ, in a word or in what agrees with it, the same
change is made to the stored translation. Whatever cannot be found there, or might have to change too, stops the repair.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from transfer_mt.memory.alignment import Token, align, matcher, tokens_of
from transfer_mt.memory.differences import Differences
from transfer_mt.rule_language.statements import Spelling, Tier
from transfer_mt.search.decoder import Derivation


class _Edit(NamedTuple):
    """Tokens of the stored translation, and those of the rules' new one that take their place. One may be empty."""

    stored: range
    new: range


class _Placed(NamedTuple):
    """A token of the result, with the space before it, and its index if it is from the stored translation."""

    space: str
    text: str
    place: int | None


class Repair:
    """`target` and the rules' tokens `before` translate the example's source; `new` and `after`, the sentence."""

    def __init__(
        self, target: str, before: Sequence[Token], after: Sequence[Token], new: Derivation, changed: Differences
    ) -> None:
        self._target, self._new, self._changed = target, new, changed
        self._before, self._after = before, after
        self._stored = tokens_of(target)
        self._places = align(self._before, self._stored)
        self._own = set(range(len(self._stored))) - set(self._places.values())

    def text(self, spellings: Sequence[Spelling]) -> str | None:
        """The translation of the new sentence, if the example can safely be made into one."""
        edits = [self._located(old, new) for old, new in self._changes()]
        found = sorted((edit for edit in edits if edit), key=lambda edit: (edit.stored.start, edit.stored.stop))
        if len(found) < len(edits) or any(one.stored.stop > after.stored.start for one, after in pairwise(found)):
            return None
        if not self._is_contained() or self._has_leftovers(found):
            return None
        tokens = self._spliced(found)
        is_sound = self._joins(tokens, spellings) and self._keeps_terms(tokens)
        return "".join(token.space + token.text for token in tokens).strip() if is_sound else None

    def _changes(self) -> Iterator[tuple[range, range]]:
        for kind, start, end, new_start, new_end in matcher(self._before, self._after).get_opcodes():
            if kind != "equal":
                yield range(start, end), range(new_start, new_end)
                continue
            for at, to in zip(range(start, end), range(new_start, new_end), strict=True):
                # The same letters in another case may be another name.
                if self._before[at].text != self._after[to].text and self._is_reached(at):
                    yield range(at, at + 1), range(to, to + 1)

    def _is_reached(self, at: int) -> bool:
        return 0 <= at < len(self._before) and not self._changed.reach.isdisjoint(self._before[at].sources)

    def _located(self, old: range, new: range) -> _Edit | None:
        places, at = self._places, old.start
        if old:
            is_unbroken = at in places and all(places.get(one) == places[at] + one - at for one in old)
            return _Edit(range(places[at], places[at] + len(old)), new) if is_unbroken else None
        if at == len(self._before) and not self._after[new.start].text.isalnum():  # A full stop.
            end = len(self._stored)
            return _Edit(range(end, end), new) if self._stored[-1].text.isalnum() else None
        # New words go beside the phrase that they belong to.
        place = places[at - 1] + 1 if self._is_reached(at - 1) and at - 1 in places else None
        place = places.get(at) if place is None and self._is_reached(at) else place
        return None if place is None else _Edit(range(place, place), new)

    def _is_contained(self) -> bool:
        """Whether the example words all that the differences reach as the rules do, and adds nothing to it."""
        before, places = self._before, self._places
        if not self._changed.gone <= {node for token in before for node in token.sources}:
            return False
        if any(at not in places and self._is_reached(at) for at, token in enumerate(before) if token.text.isalnum()):
            return False
        for phrase in self._changed.phrases:
            inside = [at for at, token in enumerate(before) if at in places and not phrase.isdisjoint(token.sources)]
            if not inside:
                return False
            # A word of the example's own at the phrase's edge is outside it only if it stands for one of the rules'.
            start = min(places[at] for at in inside) - (inside[0] == 0 or inside[0] - 1 in places)
            end = max(places[at] for at in inside) + (inside[-1] == len(before) - 1 or inside[-1] + 1 in places)
            if any(start <= at <= end and self._stored[at].text.isalnum() for at in self._own):
                return False
        return True

    def _has_leftovers(self, edits: Sequence[_Edit]) -> bool:
        """Whether the example says a replaced name or number once more, or gives a number in other units as well."""
        gone = self._changed.gone
        removed = {token.text for token in self._before if not gone.isdisjoint(token.sources) and token.text.isalnum()}
        removed |= {self._stored[at].text for edit in edits for at in edit.stored if _has_digit(self._stored[at].text)}
        removed -= {token.text for token in self._after}
        own = [self._stored[at].text for at in self._own]
        has_number = any(node.pos == "NUM" for node in gone) or any(map(_has_digit, removed))
        return not removed.isdisjoint(own) or (has_number and any(map(_has_digit, own)))

    def _spliced(self, edits: Sequence[_Edit]) -> list[_Placed]:
        kept = [
            _Placed(_space(self._target, self._stored, at), token.text, at) for at, token in enumerate(self._stored)
        ]
        first = next((at for at, token in enumerate(self._stored) if token.text.isalnum()), 0)
        for stored, new in reversed(edits):
            added = [_Placed(_space(self._new.text, self._after, at), self._cased(at), None) for at in new]
            rest = kept[stored.stop :]
            # Each side spaces its own words; a word that takes another's place takes its spacing too.
            if added and stored and added[0].text.isalnum() == kept[stored.start].text.isalnum():
                added[0] = added[0]._replace(space=kept[stored.start].space)
            elif not stored and rest and rest[0].text.isalnum() and new.stop < len(self._after):
                added[0] = added[0]._replace(space=rest[0].space)
                rest[0] = rest[0]._replace(space=_space(self._new.text, self._after, new.stop))
            elif not added and rest and rest[0].text.isalnum():
                rest[0] = rest[0]._replace(space=kept[stored.start].space)
            if stored.start <= first < stored.stop and (opening := added or rest):
                if self._stored[first].text[0].isupper() and opening[0].text.islower():
                    opening[0] = opening[0]._replace(text=opening[0].text.capitalize())
            elif not stored and stored.start == first and self._stored[first].text[0].isupper():
                # The rules' new translation has the old first word next, with its capital only if it needs one.
                follower = self._after[new.stop].text if new.stop < len(self._after) else ""
                rest[0] = rest[0]._replace(text=follower) if follower.lower() == rest[0].text.lower() else rest[0]
                added[0] = added[0]._replace(text=added[0].text[0].upper() + added[0].text[1:])
            kept[stored.start :] = added + rest
        return kept

    def _cased(self, at: int) -> str:
        """A word of the rules' without the capital that it has only for opening their sentence."""
        token = self._after[at]
        is_name = any(node.pos in ("PROPN", "X") for node in token.sources) or any(w.is_fixed for w in token.words)
        is_first = not any(before.text.isalnum() for before in self._after[:at])
        return token.text.lower() if is_first and token.text.istitle() and not is_name else token.text

    def _keeps_terms(self, tokens: Sequence[_Placed]) -> bool:
        """Whether protected spans, and words that the user's entries or rules decide, are as the rules put them."""
        options = [piece.option for piece in self._new.pieces if piece.option]
        decided = {node for one in options for node in one.covers if one.tier >= Tier.USER_RULE or node.forbidden}
        binding = Counter(
            token.text.lower()
            for token in self._after
            for word in token.words[:1]
            if token.text.isalnum() and (word.is_fixed or not (word.is_function or decided.isdisjoint(word.sources)))
        )
        return binding <= Counter(token.text.lower() for token in tokens)

    def _joins(self, tokens: Sequence[_Placed], spellings: Sequence[Spelling]) -> bool:
        """Whether no spelling rule, such as a/an, bears on two words that meet here and nowhere else."""
        met = {(one.text.lower(), after.text.lower()) for one, after in pairwise(self._after)}
        for left, right in pairwise(tokens):
            is_old = left.place is not None and right.place == left.place + 1
            first, second = left.text.lower(), right.text
            if not is_old and (first, second.lower()) not in met:
                for rule in spellings:
                    suits = rule.right.fullmatch(second)
                    if rule.left.fullmatch(first) if suits else first == rule.result[0] and self._lost(rule, left):
                        return False
        return bool(tokens)

    def _lost(self, rule: Spelling, left: _Placed) -> bool:
        """Whether the example's word had this rule's form for the sake of a neighbour that is gone."""
        at = -1 if left.place is None else left.place + 1
        return 0 < at < len(self._stored) and bool(rule.right.fullmatch(self._stored[at].text))


def _space(text: str, tokens: Sequence[Token], at: int) -> str:
    return text[tokens[at - 1].end : tokens[at].start] if at else ""


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
