"""Run analysis rules. Each pass visits each word once, so analysis always ends."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from transfer_mt.analysis.sentence import TERM, Sentence, change
from transfer_mt.rule_language.index import TAG, RuleIndex, profile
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

_Shelf = list[list[Any] | None]
"""For each pass, the rules that may match words of one profile, once that has been asked."""


class Passes:
    """Most passes have no rule for most words, so a word is looked up once for all of them, and again if it changes."""

    def __init__(self, passes: Iterable[Pass]) -> None:
        kinds: dict[type, Any] = {Join: _Joining, FoldRule: _Folding, Rewrite: _Rewriting}
        self._passes = [kinds[type(rules[0])](rules, number) for number, rules in enumerate(filter(None, passes))]
        anchors = frozenset(anchor for one in self._passes for anchor in one.index.anchors)
        empty: _Shelf = [None] * len(self._passes)
        shelf = lru_cache(maxsize=8_000)(lambda _: empty.copy())
        self._shelf_of: Callable[[Node], _Shelf] = lambda word: shelf(profile(word, anchors))

    def run(self, sentence: Sentence) -> None:
        shelves = _Shelves(self._shelf_of)
        for one in self._passes:
            one.run(sentence, shelves)


class _Shelves(dict[Node, _Shelf]):
    """The shelf of each word of a sentence. A rule that may have changed a word must `forget` it."""

    def __init__(self, shelf_of: Callable[[Node], _Shelf]) -> None:
        self._shelf_of = shelf_of

    def __missing__(self, word: Node) -> _Shelf:
        shelf = self[word] = self._shelf_of(word)
        return shelf

    def forget(self, words: Iterable[Node]) -> None:
        for word in words:
            self.pop(word, None)


class _Pass:
    def __init__(self, rules: Any, number: int, index: RuleIndex[Any]) -> None:
        self._all, self._number, self.index = rules, number, index

    def _shelve(self, word: Node, shelves: _Shelves) -> list[Any]:
        rules = shelves[word][self._number] = self.index.candidates(word)
        return rules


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


class _Joining(_Pass):
    def __init__(self, rules: list[Join], number: int) -> None:
        longest_first = sorted(rules, key=lambda rule: -len(rule.run.words))
        super().__init__(longest_first, number, RuleIndex(longest_first, lambda rule: rule.run.words[0]))

    def run(self, sentence: Sentence, shelves: _Shelves) -> None:
        word, watcher = next(iter(sentence.words), None), WATCHER.get()
        while word is not None:
            if watcher:
                watcher.visit(self._all, word)
            rules = shelves[word][self._number]
            for rule in self._shelve(word, shelves) if rules is None else rules:
                if words := _run_from(rule.run, word):
                    if watcher:
                        watcher.fire(rule.origin)
                    changes = resolve(rule.settings, {FIRST: words[0], LAST: words[-1]})
                    word = sentence.join(words)
                    change(word, {"lemma": rule.lemma or word.lemma, **changes}, rule.origin)
                    shelves.forget(words)
                    break
            word = word.next


class _Folding(_Pass):
    def __init__(self, rules: list[FoldRule], number: int) -> None:
        longest_first = sorted(rules, key=lambda rule: -len(rule.run.words))
        super().__init__(longest_first, number, RuleIndex(longest_first, lambda rule: rule.run.words[0]))

    def run(self, sentence: Sentence, shelves: _Shelves) -> None:
        host = next(iter(sentence.words), None)
        while host is not None and host.next is not None:
            host = self._fold_next(sentence, shelves, host, host.next) or host.next

    def _fold_next(self, sentence: Sentence, shelves: _Shelves, host: Node, following: Node) -> Node | None:
        """Fold the longest run that a rule allows, and return the word that the next one would fold into."""
        if watcher := WATCHER.get():
            watcher.visit(self._all, following, host)
        rules = shelves[following][self._number]
        for rule in self._shelve(following, shelves) if rules is None else rules:
            words = _run_from(rule.run, following)
            if words and all(pattern.accepts(host, {}) for pattern in rule.hosts):
                if watcher:
                    watcher.fire(rule.origin)
                changes = resolve(rule.settings, {IT: host, FIRST: words[0], LAST: words[-1]})
                shelves.forget([host])
                if rule.wrap:
                    host = _wrap(sentence, host, rule.wrap)
                sentence.fold(words, host, {name: value for name, value in changes.items() if value is not None})
                change(host, changes, rule.origin)
                return host
        return None


class _Rewriting(_Pass):
    def __init__(self, rules: list[Rewrite], number: int) -> None:
        super().__init__(rules, number, RuleIndex([(_needed(rule), *rule) for rule in rules], lambda rule: rule[1]))

    def run(self, sentence: Sentence, shelves: _Shelves) -> None:
        number, top, watcher = self._number, sentence.top, WATCHER.get()
        for node in (*sentence.words, top):
            if node.head is None and node is not top:  # It has been folded on the way.
                continue
            if watcher:
                watcher.visit(self._all, node)
            if (rules := shelves[node][number]) is None:
                rules = self._shelve(node, shelves)
            if not rules:
                continue
            bindings = {IT: node}
            for needed, pattern, actions, origin in rules:
                if (not needed or needed in node.features) and pattern.accepts(node, bindings):
                    if watcher:
                        watcher.fire(origin)
                    shelves.forget(bindings.values())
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
