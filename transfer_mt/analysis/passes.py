"""Run analysis rules. Each pass visits each word once, so analysis always ends."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from transfer_mt.analysis.sentence import TERM, Sentence, change
from transfer_mt.rule_language.index import TAG, Profile, RuleIndex, profile, spellings
from transfer_mt.rule_language.patterns import IT, Bindings, resolve
from transfer_mt.rule_language.read_analysis import FIRST, LAST
from transfer_mt.rule_language.statements import (
    Action,
    Change,
    Drop,
    FoldRule,
    Insert,
    Join,
    Move,
    Pass,
    Promote,
    Rewrite,
    Run,
    Wrap,
)
from transfer_mt.rule_language.tracing import WATCHER
from transfer_mt.structures import Node, Origin

_MOST_SHELVED = 800_000
_Shelf = list[Any]
"""For each pass, the rules that may match the words of one profile, or `None` until that has been asked."""


class Passes:
    """Most passes have no rule for most words, so a word is looked up once for all of them, and again if it changes."""

    def __init__(self, passes: Iterable[Pass]) -> None:
        kinds: dict[type, Any] = {Join: _Joining, FoldRule: _Folding, Rewrite: _Rewriting}
        written = [rules for rules in passes if rules]
        self._passes = [kinds[type(rules[0])](rules, number, self._shelf_of) for number, rules in enumerate(written)]
        self._anchors = frozenset(anchor for one in self._passes for anchor in one.index.anchors)
        self._shelves: Callable[[Profile], _Shelf] = lru_cache(_MOST_SHELVED // (len(written) + 1))(
            lambda _: [None] * len(written)
        )

    def run(self, sentence: Sentence) -> None:
        shelves: dict[Node, _Shelf] = {}  # A rule that may have changed a word takes it out.
        present: set[str | None] | None = None
        for one in self._passes:
            if one.index.is_anchored and not WATCHER.get():
                present = present or {name for word in (*sentence.words, sentence.top) for name in spellings(word)}
                if one.index.anchors.isdisjoint(present):
                    continue
            one.run(sentence, shelves)
            present = None

    def _shelf_of(self, word: Node) -> _Shelf:
        return self._shelves(profile(word, self._anchors))


class _Pass:
    index: RuleIndex[Any]

    def __init__(self, rules: Any, number: int, shelf_of: Callable[[Node], _Shelf]) -> None:
        self._all, self._number, self._shelf_of = rules, number, shelf_of

    def _candidates(self, word: Node, shelves: dict[Node, _Shelf]) -> list[Any]:
        shelf = shelves.get(word) or shelves.setdefault(word, self._shelf_of(word))
        rules: list[Any] | None = shelf[self._number]
        if rules is None:
            rules = shelf[self._number] = self.index.candidates(word)
        return rules


class _RunPass(_Pass):
    """Its rules match runs of words, and the longest is tried first."""

    def __init__(self, rules: list[Any], number: int, shelf_of: Callable[[Node], _Shelf]) -> None:
        super().__init__(sorted(rules, key=lambda rule: -len(rule.run.words)), number, shelf_of)
        self.index = RuleIndex(self._all, lambda rule: rule.run.words[0])


def _forget(shelves: dict[Node, _Shelf], words: Iterable[Node]) -> None:
    for word in words:
        shelves.pop(word, None)


def _run_from(run: Run, start: Node) -> list[Node]:
    """The words that `run` matches from `start`, or none."""
    words: list[Node] = []
    word: Node | None = start
    for pattern in run.words:
        if word is None or not pattern.accepts(word, {}) or TERM in word.features:
            return []
        words.append(word)
        word = word.next
    if run.following and (word is not None and any(next.accepts(word, {}) for next in run.following)) != run.wanted:
        return []
    return words


class _Joining(_RunPass):
    def run(self, sentence: Sentence, shelves: dict[Node, _Shelf]) -> None:
        word, watcher = next(iter(sentence.words), None), WATCHER.get()
        while word is not None:
            if watcher:
                watcher.visit(self._all, word)
            for rule in self._candidates(word, shelves):
                if words := _run_from(rule.run, word):
                    if watcher:
                        watcher.fire(rule.origin)
                    changes = resolve(rule.settings, {FIRST: words[0], LAST: words[-1]})
                    word = sentence.join(words)
                    change(word, {"lemma": rule.lemma or word.lemma, **changes}, rule.origin)
                    _forget(shelves, words)
                    break
            word = word.next


class _Folding(_RunPass):
    def run(self, sentence: Sentence, shelves: dict[Node, _Shelf]) -> None:
        host = next(iter(sentence.words), None)
        while host is not None and host.next is not None:
            host = self._fold_next(sentence, shelves, host, host.next) or host.next

    def _fold_next(self, sentence: Sentence, shelves: dict[Node, _Shelf], host: Node, following: Node) -> Node | None:
        """Fold the longest run that a rule allows, and return the word that the next one would fold into."""
        if watcher := WATCHER.get():
            watcher.visit(self._all, following, host)
        for rule in self._candidates(following, shelves):
            words = _run_from(rule.run, following)
            if words and all(pattern.accepts(host, {}) for pattern in rule.hosts):
                if watcher:
                    watcher.fire(rule.origin)
                changes = resolve(rule.settings, {IT: host, FIRST: words[0], LAST: words[-1]})
                _forget(shelves, [host])
                if rule.wrap:
                    host = _wrap(sentence, host, rule.wrap)
                sentence.fold(words, host, {name: value for name, value in changes.items() if value is not None})
                change(host, changes, rule.origin)
                return host
        return None


class _Rewriting(_Pass):
    def __init__(self, rules: list[Rewrite], number: int, shelf_of: Callable[[Node], _Shelf]) -> None:
        super().__init__(rules, number, shelf_of)
        self.index = RuleIndex([(_needed(rule), *rule) for rule in rules], lambda rule: rule[1])

    def run(self, sentence: Sentence, shelves: dict[Node, _Shelf]) -> None:
        number, top, watcher = self._number, sentence.top, WATCHER.get()
        for node in (*sentence.words, top):
            if node.head is None and node is not top:  # It has been folded on the way.
                continue
            if watcher:
                watcher.visit(self._all, node)
            if node not in shelves or (rules := shelves[node][number]) is None:
                rules = self._candidates(node, shelves)
            if not rules:
                continue
            bindings = {IT: node}
            for needed, pattern, actions, origin in rules:
                if (not needed or needed in node.features) and pattern.accepts(node, bindings):
                    if watcher:
                        watcher.fire(origin)
                    _forget(shelves, bindings.values())
                    for action in actions:
                        _act(sentence, action, bindings, origin)
                    break


def _needed(rule: Rewrite) -> str:
    """A feature that a word must have to match, which rules most words out at a glance."""
    return next((test.name for test in rule.pattern.tests if test.wanted and test.name != TAG), "")


def _act(sentence: Sentence, action: Action, bindings: Bindings, origin: Origin) -> None:
    """Apply an action, unless it would break the tree or lose a user's term."""
    node = bindings[IT]
    match action:
        case Change(name, settings):
            change(bindings[name], resolve(settings, bindings), origin)
        case Move(name, other, rel) | Promote(name, other, rel):
            word, head = bindings[name], bindings[other]
            if not (word.head and (head.head or head is sentence.top)) or word is head or word in head.ancestors():
                return
            if isinstance(action, Move):
                word.attach(head, rel)
            elif head.head:
                sentence.promote(word, head, rel)
            word.fired.append(origin)
        case Drop(name, into):
            word = bindings[name]
            host = bindings[into] if into else word.head
            if host and host is not word and word in sentence.words and TERM not in word.features:
                sentence.fold([word], host, {})
                host.fired.append(origin)
        case Insert(rel, lemma, pos, settings):
            implied = Node("", lemma, pos, rel, node.start, node.start)
            implied.attach(node, rel)
            sentence.add(implied, node.previous)
            change(implied, resolve(settings, bindings), origin)
        case Wrap() if node.head:
            bindings[IT] = _wrap(sentence, node, action)
            bindings[IT].fired.append(origin)


def _wrap(sentence: Sentence, word: Node, wrap: Wrap) -> Node:
    head = Node("", wrap.lemma, wrap.pos, word.rel, word.end, word.end)
    sentence.add(head, word)
    sentence.promote(head, word, wrap.rel)
    return head
