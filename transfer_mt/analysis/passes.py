"""Run analysis rules. Each pass visits each word once, so analysis always ends."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final

from transfer_mt.analysis.sentence import TERM, Sentence, change
from transfer_mt.analysis.signs import Signs
from transfer_mt.rule_language.index import TAG, Profile, RuleIndex, profile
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
from transfer_mt.rule_language.tracing import WATCHER, Watcher
from transfer_mt.structures import Node, Origin

_MOST_SHELVED: Final = 800_000
_Shelf = list[list[Any] | None]
"""For each pass, the rules that may match the words of one profile, or `None` until that has been asked.

Last come the needs that such a word meets.
"""


class Passes:
    """Most passes have no rule for most words, so a word is looked up once for all of them, and again if it changes."""

    def __init__(self, passes: Iterable[Pass]) -> None:
        kinds: dict[type, Any] = {Join: _Joining, FoldRule: _Folding, Rewrite: _Rewriting}
        written = [rules for rules in passes if rules]
        self.signs = Signs()
        self._passes: list[_Pass] = [kinds[type(rules[0])](rules, at, self) for at, rules in enumerate(written)]
        self._anchors = frozenset(self.signs.words)
        self._shelves: dict[Profile, _Shelf] = {}

    def run(self, sentence: Sentence) -> None:
        watcher = WATCHER.get()
        nodes = sentence.top.walk()  # With the asides and nested sentences, which a pattern can reach too.
        _forget(nodes)
        self.signs.start_sentence()
        self.shelve(nodes)
        for one in self._passes:
            if watcher is not None or any(self.signs.are_met(needs) for needs in one.needs):
                one.run(sentence, watcher)

    def shelve(self, words: list[Node]) -> None:
        """After a change, so that the signs of the sentence are all known."""
        for word in words:
            if word.shelf is None:
                self.shelf_of(word)

    def shelf_of(self, word: Node) -> _Shelf:
        if (shelf := word.shelf) is not None:
            return shelf
        key = profile(word, self._anchors)
        if (shelf := self._shelves.get(key)) is None:
            if len(self._shelves) * len(self._passes) > _MOST_SHELVED:
                self._shelves.clear()
            shelf = self._shelves[key] = [None for _ in self._passes]
            shelf.append(self.signs.met_by(key))
        self.signs.meet(shelf[-1] or [], word.features)
        word.shelf = shelf
        return shelf


class _Pass:
    def __init__(self, rules: Any, index: RuleIndex[Any], number: int, passes: Passes) -> None:
        self._all, self._index, self._number, self._passes = rules, index, number, passes
        self.needs: list[list[int]] = []
        """Those of each rule. If no rule's are met, the pass is skipped."""

    def run(self, sentence: Sentence, watcher: Watcher | None) -> None:
        raise NotImplementedError

    def _candidates(self, word: Node) -> list[Any]:
        shelf = self._passes.shelf_of(word)
        if (rules := shelf[self._number]) is None:
            rules = shelf[self._number] = self._index.candidates(word)
        return rules


class _RunPass(_Pass):
    """Its rules match runs of words, and the longest is tried first."""

    def __init__(self, rules: list[Any], number: int, passes: Passes) -> None:
        rules = sorted(rules, key=lambda rule: -len(rule.run.words))
        super().__init__(rules, RuleIndex(rules, lambda rule: rule.run.words[0]), number, passes)
        distinct = {tuple(passes.signs.needs(rule.run.words[:2])) for rule in rules}
        self.needs = [list(needs) for needs in sorted(distinct, key=len)]


def _forget(words: Iterable[Node]) -> None:
    """For the words that a rule may change."""
    for word in words:
        word.shelf = None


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
    def run(self, sentence: Sentence, watcher: Watcher | None) -> None:
        word = sentence.words[0] if sentence.words else None
        while word is not None:
            if watcher is not None:
                watcher.visit(self._all, word)
            rules: list[Join] = self._candidates(word)
            for rule in rules:
                if words := _run_from(rule.run, word):
                    if watcher is not None:
                        watcher.fire(rule.origin)
                    changes = resolve(rule.settings, {FIRST: words[0], LAST: words[-1]})
                    word = sentence.join(words)
                    change(word, {"lemma": rule.lemma or word.lemma, **changes}, rule.origin)
                    _forget(words)
                    self._passes.shelve(sentence.words)
                    break
            word = word.next


class _Folding(_RunPass):
    def run(self, sentence: Sentence, watcher: Watcher | None) -> None:
        host = sentence.words[0] if sentence.words else None
        while host is not None and host.next is not None:
            host = self._fold_next(sentence, watcher, host, host.next) or host.next

    def _fold_next(self, sentence: Sentence, watcher: Watcher | None, host: Node, following: Node) -> Node | None:
        """Fold the longest run that a rule allows, and return the word that the next one would fold into."""
        if watcher is not None:
            watcher.visit(self._all, following, host)
        rules: list[FoldRule] = self._candidates(following)
        for rule in rules:
            words = _run_from(rule.run, following)
            if words and all(pattern.accepts(host, {}) for pattern in rule.hosts):
                if watcher is not None:
                    watcher.fire(rule.origin)
                changes = resolve(rule.settings, {IT: host, FIRST: words[0], LAST: words[-1]})
                _forget([host])
                if rule.wrap:
                    host = _wrap(sentence, host, rule.wrap)
                sentence.fold(words, host, {name: value for name, value in changes.items() if value is not None})
                change(host, changes, rule.origin)
                self._passes.shelve(sentence.words)
                return host
        return None


class _Guarded:
    def __init__(self, rule: Rewrite, signs: Signs) -> None:
        self.pattern, self.actions, self.origin = rule.pattern, rule.actions, rule.origin
        self.needs = signs.needs([rule.pattern])
        self.feature = next((test.name for test in rule.pattern.tests if test.wanted and test.name != TAG), None)
        """One that the word itself must have."""


class _Rewriting(_Pass):
    def __init__(self, rules: list[Rewrite], number: int, passes: Passes) -> None:
        guarded = [_Guarded(rule, passes.signs) for rule in rules]
        super().__init__(rules, RuleIndex(guarded, lambda rule: rule.pattern), number, passes)
        self.needs = [rule.needs for rule in guarded]

    def run(self, sentence: Sentence, watcher: Watcher | None) -> None:
        top, nodes = sentence.top, sentence.words.copy()
        nodes.append(top)
        bindings: Bindings = {}
        signs = self._passes.signs
        for node in nodes:
            if node.head is None and node is not top:  # It has been folded on the way.
                continue
            if watcher is not None:
                watcher.visit(self._all, node)
            rules: list[_Guarded] = self._candidates(node)
            for rule in rules:
                if (rule.feature is not None and rule.feature not in node.features) or not signs.are_met(rule.needs):
                    continue
                bindings[IT] = node
                if rule.pattern.accepts(node, bindings):
                    if watcher is not None:
                        watcher.fire(rule.origin)
                    _forget(bindings.values())
                    for action in rule.actions:
                        _act(sentence, action, bindings, rule.origin)
                    self._passes.shelve(list(bindings.values()))
                    self._passes.shelve(sentence.words)
                    bindings = {}
                    break


def _act(sentence: Sentence, action: Action, bindings: Bindings, origin: Origin) -> None:
    """Apply an action, unless it would break the tree or lose a user's term."""
    node = bindings[IT]
    if isinstance(action, Change):
        change(bindings[action.word], resolve(action.settings, bindings), origin)
    elif isinstance(action, Move):
        if _may_move(word := bindings[action.word], head := bindings[action.head], sentence):
            word.attach(head, action.rel)
            word.fired += (origin,)
    elif isinstance(action, Promote):
        if _may_move(word := bindings[action.word], head := bindings[action.replaced], sentence):
            if head.head:
                sentence.promote(word, head, action.rel)
            word.fired += (origin,)
    elif isinstance(action, Drop):
        word = bindings[action.word]
        host = bindings[action.into] if action.into else word.head
        if host and host is not word and word in sentence.words and TERM not in word.features:
            sentence.fold([word], host, {})
            host.fired += (origin,)
    elif isinstance(action, Insert):
        implied = Node("", action.lemma, action.pos, action.rel, node.start, node.start)
        implied.attach(node, action.rel)
        sentence.add(implied, node.previous)
        change(implied, resolve(action.settings, bindings), origin)
    elif node.head:
        bindings[IT] = _wrap(sentence, node, action)
        bindings[IT].fired += (origin,)


def _may_move(word: Node, head: Node, sentence: Sentence) -> bool:
    are_in_tree = word.head is not None and (head.head is not None or head is sentence.top)
    return are_in_tree and word is not head and word not in head.ancestors()


def _wrap(sentence: Sentence, word: Node, wrap: Wrap) -> Node:
    head = Node("", wrap.lemma, wrap.pos, word.rel, word.end, word.end)
    sentence.add(head, word)
    sentence.promote(head, word, wrap.rel)
    return head
