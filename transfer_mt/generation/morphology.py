"""A target language's words: what each is by nature, and its forms."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple, Protocol

from transfer_mt.generation.term_forms import Forms
from transfer_mt.rule_language.patterns import holds
from transfer_mt.rule_language.statements import RuleSet
from transfer_mt.structures import Features

GAP: Final = "_"
"""In an entry, where a dependent goes: let _ know."""


class Inflector(Protocol):
    def inflect(self, word: str, pos: str, features: Mapping[str, str]) -> str: ...

    def features(self, word: str, pos: str) -> Mapping[str, str]: ...

    def cut(self, text: str, pos: str) -> tuple[list[str], int, Features]:
        """The words to write, the index of the one that inflects, and features that stand for any others."""


class Lexeme(NamedTuple):
    """A word or phrase, cut around the word that inflects. `tail` may be set apart from the rest."""

    before: tuple[str, ...]
    head: str
    after: tuple[str, ...]
    tail: tuple[str, ...]
    pos: str
    features: Features
    words: tuple[str, ...]
    """All of them, as a dictionary cites them."""
    forms: Forms = ()
    """Irregular ones of the whole, from a user's entry."""


class Morphology:
    """What rule files say of a word comes before what the language's inflector says."""

    def __init__(self, rules: RuleSet, inflector: Inflector | None, term_forms: Mapping[str, Forms] = {}) -> None:
        self._term_forms = term_forms
        self._words, self._forms, self._inflector = rules.words, rules.forms, inflector
        self.lexeme = lru_cache(maxsize=2_000)(self._lexeme)

    def words(self, lexeme: Lexeme, features: Features) -> tuple[str, ...]:
        """A lexeme up to its tail, inflected."""
        for tests, form in lexeme.forms:
            if holds(tests, features):
                return tuple(form.removesuffix(" ".join(("", *lexeme.tail))).split())
        return (*lexeme.before, *self._inflect(lexeme.head, lexeme.pos, features).split(), *lexeme.after)

    def _inflect(self, word: str, pos: str, features: Features) -> str:
        for tests, form in self._forms.get((word, pos), ()):
            if holds(tests, features):
                return form
        return self._inflector.inflect(word, pos, features) if self._inflector and word else word

    def _lexeme(self, text: str, pos: str) -> Lexeme:
        words, index, own = self._inflector.cut(text, pos) if self._inflector else (text.split() or [""], 0, {})
        head, rest = words[index], tuple(words[index + 1 :])
        features = {**(self._inflector.features(head, pos) if self._inflector and head else {}), **own}
        features |= self._words.get((head, pos), {})
        gap = rest.index(GAP) if GAP in rest else None
        if rest:
            features["tail"] = "joined" if gap is None else "apart"
        if len(words) > 1:
            features |= self._words.get((f"{words[0]} {GAP}", pos), {})
        features |= self._words.get((text, pos), {})
        after, tail = ((), rest) if gap is None else (rest[:gap], rest[gap + 1 :])
        return Lexeme(
            tuple(words[:index]),
            head,
            after,
            tail,
            pos,
            features,
            tuple(word for word in words if word != GAP),
            self._term_forms.get(text, ()),
        )
