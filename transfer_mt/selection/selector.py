"""Lexical selection: user terms, then firm rules, then entries and preferences by score."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from math import inf
from types import MappingProxyType
from typing import Final, NamedTuple

from transfer_mt.analysis.sentence import SPAN
from transfer_mt.lexicon.entry import Entry
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.lexicon.user import UserDictionary, is_tagged
from transfer_mt.rule_language.index import RuleIndex, most_specific
from transfer_mt.rule_language.patterns import Bindings, Reference, resolve, updated, value_of
from transfer_mt.rule_language.read_transfer import ROMANISED
from transfer_mt.rule_language.statements import RuleSet, Selection, Target, Tier
from transfer_mt.selection.entry_scores import entry_scores, in_domain, with_sense
from transfer_mt.selection.options import Decision, Option, Scores, left_over
from transfer_mt.selection.phrase_options import PhraseOptions
from transfer_mt.selection.phrases import Phrase, find_phrases
from transfer_mt.structures import SENTENCE, Node, Origin, Term

UNKNOWN: Final = Origin("", 0, "unknown word")
UNCHANGED: Final = Origin("", 0, "copied unchanged")
KNOWN: Final = "known"
"""The feature of a word that the lexicon has in its part of speech."""
REFERS: Final = "refers"
"""The feature that gives the lemma of the noun that a pronoun stands for."""

_MOST_ENTRIES: Final = 10
_GUESSED: Final = -8.0
_WRITTEN: Final[Scores] = {"listed": 1.0}


class Languages(NamedTuple):
    """What selection needs to know of the two languages."""

    romanise: Callable[[Node], str]
    term_category: Callable[[str, str], str]
    """The part of speech of a user's target, given that of its source."""
    markers: frozenset[str]
    """The features that say how a word relates to its head."""
    unmarked_roles: Mapping[str, str]
    """The relation that each part of speech takes when it has translated such a marker."""
    target_senses: Callable[[str, str], Collection[str]] = lambda word, pos: ()
    cognates: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    """For each part of speech, the endings by which an unknown word's translation is guessed."""
    features_of: Callable[[str, str], Mapping[str, str]] = lambda word, pos: {}
    """What a target word is by nature."""


class Selector:
    def __init__(
        self,
        rules: RuleSet,
        lexicon: Lexicon,
        terms: UserDictionary,
        languages: Languages,
        margin: float = inf,
        domain: str = "",
    ) -> None:
        """An entry whose log probability is more than `margin` behind the best is never offered."""
        self._margin, self._domain = margin, domain
        self._tables = rules.tables
        self._selections = RuleIndex(rules.selections, lambda selection: selection.pattern)
        self._lexicon, self._terms, self._languages = lexicon, terms, languages
        self._senses_of = lru_cache(maxsize=8_000)(self._linked_senses)
        self.scored = lru_cache(maxsize=12_000)(self._scored_entries)
        self._wider = PhraseOptions(self.scored, languages.markers, languages.unmarked_roles)

    def select(self, tree: Node) -> dict[Node, list[Option]]:
        """The lexical options of each word of a tree; never none."""
        phrases: dict[Node, list[Phrase]] = defaultdict(list)
        for phrase in find_phrases(tree, self._lexicon):
            phrases[phrase.head].append(phrase)
        options: dict[Node, list[Option]] = {}
        nodes = list(tree.walk())
        forbids = any(node.forbidden for node in nodes)
        for node in reversed(nodes):
            options[node] = self._word_options(node)
            # A phrase may not take over a word that a higher tier has settled.
            for phrase in phrases.get(node, ()):
                if all(options[word][0].tier == Tier.SCORED for word in phrase.words):
                    options[node].extend(self._wider.of_phrase(phrase))
            if self._languages.markers and options[node][0].tier == Tier.SCORED:
                options[node].extend(self._wider.with_slots(node))
            if forbids:
                options[node][1:] = [option for option in options[node][1:] if not option.is_forbidden]
        return options

    def text_of(self, target: Target, bindings: Bindings) -> str | None:
        """The words that a rule's target names; none if its table lacks the source word."""
        if isinstance(target.word, str):
            return target.word
        node = bindings[target.word.word]
        if isinstance(target.word, Reference):
            return value_of(node, target.word.feature)
        if target.word.table == ROMANISED:
            return self._languages.romanise(node)
        table = self._tables[target.word.table]
        return table.get(node.lemma, table.get(node.text))

    def _word_options(self, node: Node) -> list[Option]:
        plain = Option(node.text, node.pos, node.features, (node,), left_over([node]), {}, (UNCHANGED,))
        if node.term:
            return [self._term_option(plain, node.term)]
        if REFERS in node.features:
            self._describe_referent(node)
        if node.pos == SENTENCE or SPAN in node.features:
            plain.tier = Tier.FIRM
            return [plain]
        scored = self.scored(node.lemma, node.features.get("spelling"), node.pos)
        for _, scores in scored:
            if "other-pos" not in scores:
                node.features[KNOWN] = "yes"
                break
        options = [
            Option(
                entry.target,
                entry.pos,
                {**node.features, **entry.features} if entry.features else node.features,
                plain.covers,
                plain.dependents,
                with_sense(scores, self._senses_of(entry.senses, entry.target, entry.pos), node)
                if node.usual_senses
                else scores,
                (entry.origin,),
                label=f"{entry.target} {entry.pos}",
                source=node.lemma,
            )
            for entry, scores in scored
            if entry.features.get("ending", node.text) == node.text
        ]
        if node.forbidden:
            options = [option for option in options if not option.is_forbidden]
        options = self._with_rules(plain, options)
        if guess := None if node.pos in [option.pos for option in options] else self._guess(node):
            options.append(guessed := plain.reworded(guess, node.pos, UNKNOWN))
            guessed.scores, guessed.label = {"translation": _GUESSED}, guess
        return options or [plain.reworded(self._languages.romanise(node), "PROPN", UNKNOWN)]

    def _term_option(self, plain: Option, term: Term) -> Option:
        node, option = plain.covers[0], plain.reworded(plain.text, "X", term.origin)
        option.tier = Tier.USER_ENTRY
        if term.is_kept:
            return option
        pos = (
            term.pos
            if term.pos in ("NOUN", "PROPN")
            else self._languages.term_category(term.target, term.pos or node.pos)
        )
        features = {**node.features, **dict(term.features)}
        # The target of an entry for a plural, such as "settings", is in the number that its writer wants.
        if features.get("number") == "plural" and node.text.lower() == term.source.lower() != node.lemma.lower():
            features["number"] = "singular"
        option.text, option.pos, option.features = term.target, pos, features
        return option

    def _describe_referent(self, node: Node) -> None:
        lemma = node.features[REFERS]
        own = self._terms.entries(key) if (key := self._terms.find(lemma)) else []
        known = [(term.target, dict(term.features)) for term in own if term.target and is_tagged(term.pos, "NOUN")]
        for target, stated in (known or [(entry.target, {}) for entry, _ in self.scored(lemma, None, "NOUN")])[:1]:
            features = {**self._languages.features_of(target, "NOUN"), **stated}
            node.features.update({f"referent-{name}": value for name, value in features.items()})

    def _guess(self, node: Node) -> str | None:
        endings = (
            self._languages.cognates.get(node.pos, {}) if node.lemma.islower() and KNOWN not in node.features else {}
        )
        guesses = (re.subn(f"(?<=..){ending}$", new, node.lemma, count=1) for ending, new in endings.items())
        return next((guess for guess, count in guesses if count), None)

    def _linked_senses(self, own: tuple[str, ...], target: str, pos: str) -> Collection[str]:
        return (*own, *self._languages.target_senses(target, pos))

    def _with_rules(self, plain: Option, options: list[Option]) -> list[Option]:
        node = plain.covers[0]
        rules = self._selections.candidates(node)
        if not rules or not (matched := [(rule, found) for rule in rules if (found := rule.pattern.match(node))]):
            return options
        tier = max(rule.tier for rule, _ in matched)
        winners = most_specific([match for match in matched if match[0].tier == tier], lambda match: match[0].pattern)
        listed = {option.label: option for option in options}
        kept = {} if any(rule.is_exclusive for rule, _ in winners) else dict(listed)
        for rule, bindings in winners:
            kept.update((option.label, option) for option in self._rule_options(rule, bindings, plain, listed))
        return [option for option in kept.values() if not option.is_forbidden] or options

    def _rule_options(
        self, rule: Selection, bindings: Bindings, plain: Option, listed: Mapping[str, Option]
    ) -> Iterator[Option]:
        for index, (target, weight, written) in enumerate(rule.targets):
            text, pos = self.text_of(target, bindings), target.pos or plain.pos
            if text is not None:
                label = f"{text} {pos}"
                base = plain if rule.is_exclusive else listed.get(label, plain)
                features = updated(base.features, resolve(target.settings, bindings))
                option = Option(
                    text, pos, features, plain.covers, plain.dependents, _WRITTEN, (rule.origin,), rule.tier, label
                )
                if not rule.is_exclusive:
                    option.scores = {**(base.scores or _WRITTEN), "written": weight, "preferred": 1.0}
                    option.source = plain.covers[0].lemma
                else:
                    option.label = written if target.settings else label
                    option.decisions = (Decision(rule.origin.name, rule.targets, index, rule.origin),)
                yield option

    def _scored_entries(self, source: str, spelling: str | None, pos: str) -> list[tuple[Entry, Scores]]:
        entries = self._lexicon.entries(source) + (self._lexicon.entries(spelling) if spelling else ())
        best: dict[object, tuple[Entry, Scores]] = {}
        for entry, scores in sorted(
            in_domain(entry_scores(entries, pos), self._domain), key=lambda scored: -scored[1]["translation"]
        ):
            best.setdefault(entry.key[1:], (entry, scores))
        # A name is not the common word that it is spelled like.
        fitting = [scored for scored in best.values() if "other-pos" not in scored[1]] if pos == "PROPN" else []
        kept = (fitting or list(best.values()))[:_MOST_ENTRIES]
        own = next((scores["translation"] for _, scores in kept if "other-pos" not in scores), -inf)
        return [one for one in kept if one[1]["translation"] - 2 * ("other-pos" in one[1]) >= own - self._margin]
