"""Find a user's terms among a sentence's words, and make each of them one word."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Final, NamedTuple

from transfer_mt.analysis.sentence import SPAN, TERM, Sentence
from transfer_mt.lexicon.user import UserDictionary, is_tagged, spelling_key
from transfer_mt.structures import Node, Term

_FUNCTION_RELATIONS: Final = {"aux", "case", "cop", "fixed", "mark"}

Place = tuple[int, str]
"""Where a term starts in its line, and its key."""


class Match(NamedTuple):
    words: Sequence[Node]
    key: str
    apart: Sequence[Node] = ()
    """The rest of a verbal term, where other words come between: the "off" of "turn it off"."""

    @property
    def place(self) -> Place:
        return self.words[0].start, self.key


def mark_terms(sentence: Sentence, terms: UserDictionary, refused: Collection[Place]) -> dict[Node, Place]:
    """Mark the terms, the longest first. No rule may take such a word away until `settle` has chosen its entry."""
    found = [match for word in sentence.words for match in matches_from(word, terms)]
    marked, taken = {}, set[Node]()
    for match in sorted(found, key=lambda match: -sum(len(word.text) for word in (*match.words, *match.apart))):
        words, entries = match.words, terms.entries(match.key)
        if match.place in refused or not any(term.target for term in entries):
            _forbid(match, entries)
        elif taken.isdisjoint((*words, *match.apart)) and not (len(words) == 1 and words[0].rel in _FUNCTION_RELATIONS):
            taken.update(words, match.apart)
            place = match.place
            node = _one_word(sentence, match)
            node.features[TERM] = match.key
            marked[node] = place
    return marked


def settle(
    sentence: Sentence, marked: dict[Node, Place], terms: UserDictionary, holds: Callable[[Term, Node], bool]
) -> set[Place]:
    """Give each analysed term its entry, and return those for which there is none here.

    A word that rules have renamed, or kept although it looked like a function word, may be a term too.
    """
    for node in {*sentence.words, *marked} if terms else ():
        if node in marked:
            keys = [marked[node][1]]
        else:
            forms = (node.lemma, node.features.get("spelling", "")) if node.text and node.pos != "AUX" else ()
            keys = [key for form in forms if form and (key := terms.find(spelling_key(form)))]
        node.term = next(_allowed([term for key in keys for term in terms.entries(key) if holds(term, node)]), None)
        if node.term:
            node.features[TERM] = keys[0]
            if node.term.is_kept:
                node.features[SPAN] = "protected"
            else:
                node.features.pop(SPAN, None)  # It is a word now, and may take a capital.
    return {place for node, place in marked.items() if node.term is None}


def _allowed(entries: Sequence[Term]) -> Iterator[Term]:
    """Those with a target that no entry before them forbids."""
    forbidden = set[str]()
    for term in entries:
        if term.target and term.target.lower() not in forbidden:
            yield term
        forbidden.update(map(str.lower, term.forbidden))


def _forbid(match: Match, entries: Sequence[Term]) -> None:
    """Words that are translated one by one must not add up to a forbidden phrase, so their head avoids its words."""
    head = _top(match.words)
    for term in entries:
        if is_tagged(term.pos, head.pos) and not (term.target and term.condition):
            parts = [word for phrase in term.forbidden for word in phrase.split()] if len(match.words) > 1 else []
            head.forbidden += tuple(map(str.lower, (*term.forbidden, *parts)))


def matches_from(first: Node, terms: UserDictionary) -> Iterator[Match]:
    words: list[Node] = []
    for word, keys, beginnings in _extensions(first, [""], terms):
        words.append(word)
        yield from (Match(tuple(words), key) for key in keys)
        if beginnings:
            yield from _parted(words, beginnings, terms)


def _extensions(
    word: Node | None, beginnings: list[str], terms: UserDictionary
) -> Iterator[tuple[Node, list[str], list[str]]]:
    """Each further word while some term goes on so, with the terms that end there and the spellings that go on."""
    while word is not None and beginnings:
        gap = " " * (word.previous is not None and word.previous.end < word.start)
        spelling = word.features.get("spelling")
        forms = dict.fromkeys((word.text, word.text.lower(), spelling or word.text, word.lemma))
        spelled = {form: [spelling_key(before + gap + form) for before in beginnings] for form in forms}
        keys = [key for some in spelled.values() for one in some if (key := terms.find(one))]
        # Only the last word of a term inflects, or one that heads the next.
        is_head = word.next is not None and word.end < word.next.start and word in word.next.ancestors()
        fixed = [form for form in forms if is_head or spelling == word.text or form.lower() == word.text.lower()]
        beginnings = list(dict.fromkeys(one for form in fixed for one in spelled[form] if terms.may_continue(one)))
        yield word, list(dict.fromkeys(keys)), beginnings
        word = word.next


def _parted(words: Sequence[Node], beginnings: list[str], terms: UserDictionary) -> Iterator[Match]:
    """A verb, and a dependent of it that stands further off."""
    top, last = _top(words), words[-1]
    if top.pos == "VERB":
        for child in top.children:
            first = min(child.walk(), key=lambda word: word.start)
            if first.start > last.start and first is not last.next:
                rest: list[Node] = []
                for word, keys, _ in _extensions(first, beginnings, terms):
                    rest.append(word)
                    if set(rest) == set(child.walk()):
                        yield from (Match(tuple(words), key, tuple(rest)) for key in keys)
    elif (verb := top.head) and verb.pos == "VERB" and verb.start > last.start and verb is not last.next:
        _, keys, _ = next(_extensions(verb, beginnings, terms))
        is_whole = top.rel != "nsubj" and set(words) == set(top.walk())
        yield from (Match((verb,), key, tuple(words)) for key in keys if is_whole)


def _top(words: Sequence[Node]) -> Node:
    return words[0] if len(words) == 1 else min(reversed(words), key=lambda word: sum(1 for _ in word.ancestors()))


def _one_word(sentence: Sentence, match: Match) -> Node:
    """Where spaces part its words, a term is of the kind of its head: "log in" is a verb."""
    words, head = match.words, _top(match.words)
    if len(words) > 1:
        pos, features, is_spaced = head.pos, head.features, words[0].end < words[1].start
        head = sentence.join(words)
        if is_spaced:
            head.pos, head.features = pos, {name: value for name, value in features.items() if name != "spelling"}
    if match.apart:
        sentence.fold(match.apart, head, {})
    return head
