"""Mend a parse that has cut or tagged a user's term wrongly, by parsing again with a plain word in its place."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from transfer_mt.languages.readings import Reading, Spellings
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.lexicon.user import LATIN, UserDictionary, is_tagged, spelling_key
from transfer_mt.structures import INFLECTED, Term, Token

_UNIT: Final = re.compile(f"[{LATIN}0-9]+|\\S")
_SHORTEST_CUT: Final = 3
"""A shorter term inside a longer word is there by chance."""


class _Found(NamedTuple):
    start: int
    end: int
    key: str
    reading: Reading
    is_stated: bool
    is_open: bool
    """Whether its entry leaves the part of speech to the parser."""


class TermMender:
    def __init__(
        self,
        terms: UserDictionary,
        lexicon: Lexicon,
        spellings: Spellings,
        category: Callable[[Term], str],
    ) -> None:
        """`category` gives an entry's part of speech, stated or plain from its target, or nothing."""
        self._terms, self._lexicon, self._spellings = terms, lexicon, spellings
        self._readings = lru_cache(maxsize=20_000)(spellings.readings)
        self._categories = lru_cache(maxsize=5_000)(
            lambda key: {category(term): bool(term.pos) for term in terms.entries(key) if term.target}
        )

    def mended(self, text: str, tokens: list[Token], parse: Callable[[str], list[Token]]) -> list[Token]:
        misread = self._misread(text, tokens)
        while misread:
            replaced, places = _with_stand_ins(text, misread)
            parsed = parse(replaced)
            starts = {token.start: token for token in parsed}
            taken = [one for one, at in zip(misread, places, strict=True) if _is_taken(starts.get(at), one)]
            if taken == misread:
                return list(_restored(text, parsed, dict(zip(places, misread, strict=True))))
            misread = taken
        return tokens

    def _misread(self, text: str, tokens: Sequence[Token]) -> list[_Found]:
        misread, covered = [], set[int]()
        tags = {token.start: token.pos for token in tokens}

        def rank(one: _Found) -> tuple[int, bool]:
            return one.start - one.end, not is_tagged(one.reading.pos, tags.get(one.start, ""))

        for one in sorted(self._occurrences(text), key=rank):
            inside = [at for at, token in enumerate(tokens) if token.start < one.end and one.start < _end(token)]
            if not inside or not covered.isdisjoint(range(one.start, one.end)):
                continue
            first, last = tokens[inside[0]], tokens[inside[-1]]
            if first.start == one.start and (_end(last) == one.end or last.lemma.endswith(one.key[-2:])):
                if self._is_mistagged(one, tokens, inside):
                    misread.append(one)
            elif self._may_cut(one, text, first, last):
                misread.append(one)
            else:
                continue
            covered.update(range(one.start, one.end))
        return sorted(misread)

    def _occurrences(self, text: str) -> Iterator[_Found]:
        """Each term with each reading that suits its entries. At most one of its words is inflected."""
        terms, units = self._terms, list(_UNIT.finditer(text))
        for index, first in enumerate(units):
            ways: list[tuple[str, Reading | None]] = [("", None)]
            for unit in units[index:]:
                word, gap = unit[0], " " * (unit is not first and text[unit.start() - 1] == " ")
                readings = self._readings(word, text[unit.end() : unit.end() + 1])
                longer: list[tuple[str, Reading | None]] = []
                for before, inflected in ways:
                    for reading in readings if inflected is None else readings[:1]:
                        is_plain = reading.base == word
                        for base in dict.fromkeys((reading.base, reading.base.lower())):
                            spelled = spelling_key(before + gap + base)
                            if key := terms.find(spelled):
                                yield from self._suiting(first.start(), unit.end(), key, inflected or reading)
                            if terms.may_continue(spelled) and (is_plain or word.isascii()):
                                longer.append((spelled, inflected or (None if is_plain else reading)))
                if not (ways := list(dict.fromkeys(longer))):
                    break

    def _suiting(self, start: int, end: int, key: str, reading: Reading) -> Iterator[_Found]:
        for pos, is_stated in self._categories(key).items():
            if is_tagged(pos, reading.pos):
                yield _Found(start, end, key, reading, is_stated, not pos)

    def _is_mistagged(self, one: _Found, tokens: Sequence[Token], inside: Sequence[int]) -> bool:
        tops = [tokens[at] for at in inside if tokens[at].head == at or tokens[at].head not in inside]
        if len(inside) == 1:
            token, lemma = tops[0], tops[0].lemma
            forms = (token.text, lemma, token.text.lower(), lemma.lower(), dict(token.features).get("spelling", lemma))
            if self._spellings.is_misread(token) or not any(self._terms.find(spelling_key(form)) for form in forms):
                return True
            is_usual = any(entry.source_pos == token.pos for entry in self._lexicon.entries(lemma))
            return not is_usual and not any(is_tagged(pos, token.pos) for pos in self._categories(one.key))
        is_whole = len({token.head for token in tops}) == 1 and tokens[inside[-1]].pos != "PUNCT"
        if (is_whole or one.is_open) and all(
            any(is_tagged(pos, top.pos) for pos in self._categories(one.key)) for top in tops
        ):
            spelled = "".join(tokens[at].lemma for at in inside).lower()
            return one.reading.stand_in != one.reading.stand_in_lemma and spelled != one.key.replace(" ", "").lower()
        # "They control boxes" is not about control boxes.
        subjects = (token for at, token in enumerate(tokens) if token.rel == "nsubj" and at not in inside)
        return not (
            one.is_stated and any(token.head in inside and tokens[token.head].pos == "VERB" for token in subjects)
        )

    def _may_cut(self, one: _Found, text: str, first: Token, last: Token) -> bool:
        """Whether a term that begins or ends inside a token is a whole word all the same."""
        edges = {token.start + at for token in (first, last) for at in _part_edges(token)}
        if len(one.key) < _SHORTEST_CUT or text[one.start : one.end].isascii():
            return False
        if first is last and {one.start, one.end} <= edges:
            return False  # Analysis takes this compound apart.
        for token, edge, rest in (
            (first, one.start, text[first.start : one.start]),
            (last, one.end, text[one.end : _end(last)]),
        ):
            if edge in edges or (edge == one.end and one.reading.pos != "NOUN" and first is not last):
                continue
            is_word = len(rest) > 1 and any(
                self._lexicon.has(form) or self._terms.find(form) for form in (rest, *self._spellings.variants(rest))
            )
            is_new = not self._lexicon.has(token.lemma)
            if not ((is_new and is_word) or ((is_new or first is not last) and self._spellings.is_particle(rest))):
                return False
        return True


def _end(token: Token) -> int:
    return token.start + len(token.text)


def _part_edges(token: Token) -> list[int]:
    return [0, len(token.text), *(part.start - token.parts[0].start for part in token.parts)]


def _with_stand_ins(text: str, misread: Sequence[_Found]) -> tuple[str, list[int]]:
    replaced, places, done = "", [], 0
    for one in misread:
        replaced += text[done : one.start]
        places.append(len(replaced))
        replaced += one.reading.stand_in if replaced else one.reading.stand_in.capitalize()
        done = one.end
    return replaced + text[done:], places


def _is_taken(token: Token | None, found: _Found) -> bool:
    if token is None or token.lemma.lower() != found.reading.stand_in_lemma.lower():
        return False
    return found.is_open or is_tagged(found.reading.pos, token.pos)


def _restored(text: str, parsed: Sequence[Token], stand_ins: dict[int, _Found]) -> Iterator[Token]:
    shift = 0
    for token in parsed:
        if (one := stand_ins.get(token.start)) is None:
            yield token._replace(start=token.start + shift)
            continue
        shift = one.end - token.start - len(one.reading.stand_in)
        features = one.reading.features or tuple(
            pair for pair in token.features if pair[0] not in ("spelling", INFLECTED)
        )
        written = text[one.start : _end(token) + shift]
        pos = one.reading.pos if is_tagged(one.reading.pos, token.pos) else token.pos
        yield Token(written, one.key, pos, token.head, token.rel, one.start, features)
