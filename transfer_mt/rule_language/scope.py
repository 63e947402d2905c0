"""The names that rule files declare, and the mistakes found in using them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from sys import intern

from lark import Token

from transfer_mt.errors import suggestion
from transfer_mt.ontology import Ontology
from transfer_mt.rule_language.mistakes import Mistake
from transfer_mt.rule_language.patterns import WordClass
from transfer_mt.rule_language.statements import RuleSet
from transfer_mt.rule_language.syntax import RuleFile, Syntax
from transfer_mt.structures import Origin


def text_of(token: Token) -> str:
    """A value without its quotation marks, or a variable without its dollar sign."""
    # Every word's features are looked up by these strings, which is quicker if they are the very same ones.
    if token.type == "STRING":
        # Source text is composed too; some editors save が as か and a separate mark.
        return intern(unicodedata.normalize("NFC", token[1:-1].replace('\\"', '"')))
    return intern(token.removeprefix("$") if token.type == "VARIABLE" else unicodedata.normalize("NFC", str(token)))


class Scope:
    """Checks each name as it is read. Mistakes are collected, so that one run reports them all."""

    def __init__(self, ontology: Ontology | None, rules: RuleSet | None = None) -> None:
        self.rules = rules or RuleSet(features={"lemma": None, "text": None, "pos": None, "rel": None})
        self.ontology = ontology
        self.classes = self.rules.classes
        self.file = RuleFile("", "")
        self.mistakes: list[Mistake] = []
        self.unread: set[str] = set()
        """The words of declarations that could not be parsed. Using one is not a further mistake."""
        self.reported: set[tuple[str, str]] = set()
        self.is_whole = True
        """Whether every line of the present statement could be parsed."""
        self.disabled_words: frozenset[str] = frozenset()
        """Those that the present `select` is switched off for."""
        self._added: Counter[tuple[int, int]] = Counter()

    def complain(self, where: Token | Syntax, problem: str, advice: str = "") -> None:
        place = where if isinstance(where, Token) else where.meta
        length = len(where) if isinstance(where, Token) else where.meta.end_pos - where.meta.start_pos
        self.mistakes.append(self.file.mistake(place.line or 1, place.column or 1, length, problem, advice))

    def origin(self, where: Syntax, name: str) -> Origin:
        return Origin(self.file.name, where.meta.line, name)

    def add[T](self, rules: list[T], rule: T) -> None:
        """Add to a list whose first match decides. A user's file goes before all that were read earlier."""
        if self.file.by_user:
            key = id(self.file), id(rules)
            rules.insert(self._added[key], rule)
            self._added[key] += 1
        else:
            rules.append(rule)

    def known(self, token: Token, kind: str, names: Collection[str], remedy: str = "") -> str:
        name = text_of(token)
        if name not in names and name not in self.unread:
            self.complain(token, f"unknown {kind} '{name}'", suggestion(name, names) or remedy)
        return name

    def feature(self, token: Token) -> str:
        return self.known(token, "feature", self.rules.features, f"declare it with: feature {token} = a | b")

    def value(self, feature: str, token: Token) -> str:
        allowed = self.rules.features.get(feature)
        if allowed is None:
            return text_of(token)
        kind = {"pos": "part of speech", "rel": "relation"}.get(feature, f"value of {feature}")
        return self.known(token, kind, allowed, "it is one of " + ", ".join(sorted(allowed)))

    def word_class(self, members: Sequence[Token]) -> WordClass:
        synsets: set[str] = set()
        lemmas: set[str] = set()
        for member in members:
            if member.type == "STRING":
                lemmas.update(text_of(member).split())
            elif member in self.classes:
                synsets |= self.classes[member].synsets
                lemmas |= self.classes[member].lemmas
            else:
                synsets.add(self.synset(member))
        return WordClass(frozenset(synsets), frozenset(lemmas), self.ontology, "|".join(members))

    def synset(self, token: Token) -> str:
        name = str(token)
        if (self.ontology is None or name not in self.ontology) and name not in self.unread:
            similar = self.ontology.names_like(name) if self.ontology else []
            advice = suggestion(name, [*similar, *self.classes]) or "name a class, or a synset such as dog.n.01"
            self.complain(token, f"unknown class '{name}'", advice)
        return name

    def expression(self, token: Token) -> re.Pattern[str]:
        try:
            return re.compile(text_of(token))
        except (re.error, OverflowError) as error:
            self.complain(token, f"bad regular expression: {getattr(error, 'msg', error)}")
            return re.compile("")
