"""Run analysis rules. Each pass visits each word once, so analysis always ends."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from transfer_mt.analysis.sentence import TERM, Sentence, change
from transfer_mt.rule_language.index import TAG, RuleIndex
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


def compile_pass(rules: Pass) -> Callable[[Sentence], None]:
    kinds: dict[type, Any] = {Join: _Joining, FoldRule: _Folding, Rewrite: _Rewriting}
    run: Callable[[Sentence], None] = kinds[type(rules[0])](rules)
    return run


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


class _Joining:
    def __init__(self, rules: list[Join]) -> None:
        self._all = longest_first = sorted(rules, key=lambda rule: -len(rule.run.words))
        self._rules = RuleIndex(longest_first, lambda rule: rule.run.words[0])

    def __call__(self, sentence: Sentence) -> None:
        word, watcher = next(iter(sentence.words), None), WATCHER.get()
        while word is not None:
            if watcher:
                watcher.visit(self._all, word)
            for rule in self._rules.candidates(word):
                if words := _run_from(rule.run, word):
                    if watcher:
                        watcher.fire(rule.origin)
                    changes = resolve(rule.settings, {FIRST: words[0], LAST: words[-1]})
                    word = sentence.join(words)
                    change(word, {"lemma": rule.lemma or word.lemma, **changes}, rule.origin)
                    break
            word = word.next


class _Folding:
    def __init__(self, rules: list[FoldRule]) -> None:
        self._all = longest_first = sorted(rules, key=lambda rule: -len(rule.run.words))
        self._rules = RuleIndex(longest_first, lambda rule: rule.run.words[0])

    def __call__(self, sentence: Sentence) -> None:
        host = next(iter(sentence.words), None)
        while host is not None and host.next is not None:
            host = self._fold_next(sentence, host, host.next) or host.next

    def _fold_next(self, sentence: Sentence, host: Node, following: Node) -> Node | None:
        """Fold the longest run that a rule allows, and return the word that the next one would fold into."""
        if watcher := WATCHER.get():
            watcher.visit(self._all, following, host)
        for rule in self._rules.candidates(following):
            words = _run_from(rule.run, following)
            if words and all(pattern.accepts(host, {}) for pattern in rule.hosts):
                if watcher:
                    watcher.fire(rule.origin)
                changes = resolve(rule.settings, {IT: host, FIRST: words[0], LAST: words[-1]})
                if rule.wrap:
                    host = _wrap(sentence, host, rule.wrap)
                sentence.fold(words, host, {name: value for name, value in changes.items() if value is not None})
                change(host, changes, rule.origin)
                return host
        return None


class _Rewriting:
    def __init__(self, rules: list[Rewrite]) -> None:
        self._all = rules
        self._rules = RuleIndex([(_needed(rule), *rule) for rule in rules], lambda rule: rule[1])

    def __call__(self, sentence: Sentence) -> None:
        candidates, watcher = self._rules.candidates, WATCHER.get()
        for node in (*sentence.words, sentence.top):
            if not node.head and node is not sentence.top:  # It has been folded on the way.
                continue
            if watcher:
                watcher.visit(self._all, node)
            for needed, pattern, actions, origin in candidates(node):
                if needed and needed not in node.features:
                    continue
                bindings = {IT: node}
                if pattern.accepts(node, bindings):
                    if watcher:
                        watcher.fire(origin)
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
