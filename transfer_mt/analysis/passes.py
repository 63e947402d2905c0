"""Run analysis rules. Each pass visits each word once, so analysis always ends."""

from collections.abc import Iterable
from typing import Any, Final

from transfer_mt.analysis.sentence import TERM, Sentence, change
from transfer_mt.rule_language.patterns import IT, Bindings, Pattern, resolve
from transfer_mt.rule_language.read_analysis import FIRST, LAST
from transfer_mt.rule_language.sieve import Sieve, named_words, places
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
from transfer_mt.structures import UNSIEVED, Node, Origin

_ASKED: Final = 4
"""How many of a rule's patterns the sieve has: that of the word it starts at, and the rarest of the others."""
_ANY: Final = Pattern()
_NOTHING: Final[list[Any]] = []


class Passes:
    """Most rules need a word that the sentence lacks. So each word is sieved for all of them, and again if it changes.

    The sieve has the first pattern of every rule, the last rule first, then the second of every rule, and so on.
    """

    def __init__(self, passes: Iterable[Pass]) -> None:
        kinds: dict[type, Any] = {Join: _Joining, FoldRule: _Folding, Rewrite: _Rewriting}
        self._passes: list[_Pass] = [kinds[type(rules[0])](rules, self) for rules in passes if rules]
        asked: list[list[Pattern]] = []
        for one in self._passes[::-1]:
            one.lowest, one.bits = len(asked), ((1 << len(one.rules)) - 1) << len(asked)
            asked += [_asked(rule) for rule in one.rules[::-1]]
        self._sieve, self._count = Sieve([own[at] for at in range(_ASKED) for own in asked]), len(asked)
        self._seen = 0
        self.possible = 0
        """The rules for whose patterns the sentence has, or has had, a word each."""

    def run(self, sentence: Sentence) -> None:
        watcher = WATCHER.get()
        nodes = sentence.top.walk()  # With the asides and nested sentences, which a pattern can reach too.
        _forget(nodes)
        self._seen = self.possible = 0
        self.sieve(nodes)
        for one in self._passes:
            one.possible = self.possible & one.bits
            if one.possible or watcher is not None:
                one.run(sentence, watcher)

    def sieve(self, words: list[Node]) -> None:
        """Those that have changed."""
        seen = self._seen
        for word in words:
            if word.sieved == UNSIEVED:
                word.sieved = self._sieve.through(word)
                seen |= word.sieved
        if seen != self._seen:
            self._seen = self.possible = seen
            for at in range(1, _ASKED):
                self.possible &= seen >> at * self._count


def _asked(rule: Any) -> list[Pattern]:
    if isinstance(rule, Rewrite):
        own: list[Pattern] = [rule.pattern]
    else:
        own = [*rule.run.words, *(rule.hosts if isinstance(rule, FoldRule) else ())]
    others = sorted(own[1:] + [linked for one in own for linked in _linked(one)], key=_rarity, reverse=True)
    return [own[0], *others, *[_ANY] * _ASKED][:_ASKED]


def _linked(pattern: Pattern) -> list[Pattern]:
    """The patterns that other words of the sentence must match for it to."""
    links = [link.pattern for link in pattern.links if link.wanted and link.axis != "earlier"]
    return links + [further for one in links for further in _linked(one)]


def _rarity(pattern: Pattern) -> tuple[bool, int, bool]:
    return named_words(pattern) is not None, sum(test.wanted for test in pattern.tests), pattern.relations is not None


class _Pass:
    def __init__(self, rules: list[Any], passes: Passes) -> None:
        self.rules, self._passes = rules, passes
        self.lowest = self.bits = 0
        """Its rules' place in the sieve."""
        self.possible = 0

    def run(self, sentence: Sentence, watcher: Watcher | None) -> None:
        raise NotImplementedError

    def _note(self, changed: list[Node]) -> None:
        self._passes.sieve(changed)
        self.possible = self._passes.possible & self.bits

    def _candidates(self, word: Node) -> list[Any]:
        if not (chosen := word.sieved & self.possible):
            return _NOTHING
        return [self.rules[-1 - at] for at in places(chosen >> self.lowest)]


class _RunPass(_Pass):
    """Its rules match runs of words, and the longest is tried first."""

    def __init__(self, rules: list[Any], passes: Passes) -> None:
        super().__init__(sorted(rules, key=lambda rule: -len(rule.run.words)), passes)


def _forget(words: Iterable[Node]) -> None:
    """For the words that a rule may change."""
    for word in words:
        word.sieved = UNSIEVED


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
                watcher.visit(self.rules, word)
            rules: list[Join] = self._candidates(word)
            for rule in rules:
                if words := _run_from(rule.run, word):
                    if watcher is not None:
                        watcher.fire(rule.origin)
                    changes = resolve(rule.settings, {FIRST: words[0], LAST: words[-1]})
                    word = sentence.join(words)
                    change(word, {"lemma": rule.lemma or word.lemma, **changes}, rule.origin)
                    _forget(words)
                    self._note(sentence.words)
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
            watcher.visit(self.rules, following, host)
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
                self._note(sentence.words)
                return host
        return None


class _Rewriting(_Pass):
    def run(self, sentence: Sentence, watcher: Watcher | None) -> None:
        top, nodes = sentence.top, sentence.words.copy()
        nodes.append(top)
        bindings: Bindings = {}
        for node in nodes:
            if node.head is None and node is not top:  # It has been folded on the way.
                continue
            if watcher is not None:
                watcher.visit(self.rules, node)
            rules: list[Rewrite] = self._candidates(node)
            for rule in rules:
                bindings[IT] = node
                if rule.pattern.accepts(node, bindings):
                    if watcher is not None:
                        watcher.fire(rule.origin)
                    _forget(bindings.values())
                    for action in rule.actions:
                        _act(sentence, action, bindings, rule.origin)
                    self._note(list(bindings.values()))
                    self._note(sentence.words)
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
