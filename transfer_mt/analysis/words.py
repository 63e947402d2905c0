"""Make the parser's words agree with the dictionaries', which may cut the text differently."""

from __future__ import annotations

from collections.abc import Sequence

from transfer_mt.analysis.sentence import TERM, Sentence
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.lexicon.user import UserDictionary, spelling_key
from transfer_mt.structures import Node, Token

_FUNCTION_RELATIONS = {"aux", "case", "cop", "fixed", "mark"}
_LONGEST_COMPOUND = 5


def node_of(token: Token, start: int, end: int) -> Node:
    return Node(
        token.text, token.lemma, token.pos, token.rel, start, end, dict(token.features), token.reading, token.parts
    )


def split_compounds(sentence: Sentence, lexicon: Lexicon, terms: UserDictionary) -> None:
    """Take apart the compounds that no dictionary has, and those that hold a user's term."""
    for word in tuple(sentence.words):
        if not word.parts:
            continue
        pieces, start = [], word.start
        for part in word.parts:
            end = word.end if part is word.parts[-1] else min(start + len(part.text), word.end)
            pieces.append(node_of(part, start, end))
            start = end
        if terms and _longest_term([word], terms):
            continue
        holds_term = terms and any(_longest_term(pieces[index:], terms) for index in range(len(pieces)))
        is_name = word.pos == "PROPN" and not any(entry.pos == "NOUN" for entry in lexicon.word_entries(pieces[-1]))
        if holds_term or not (is_name or lexicon.word_entries(word)):
            sentence.split(word, pieces)


def mark_terms(sentence: Sentence, terms: UserDictionary) -> None:
    """Make each user term one word, the longest first."""
    found = []
    for index in range(len(sentence.words)):
        if term := _longest_term(sentence.words[index : index + terms.longest], terms):
            found.append(term)
    taken: set[Node] = set()
    for words, key in sorted(found, key=lambda term: term[0][0].start - term[0][-1].end):
        if taken.isdisjoint(words) and not (len(words) == 1 and words[0].rel in _FUNCTION_RELATIONS):
            taken.update(words)
            (_joined_term(sentence, words) if len(words) > 1 else words[0]).features[TERM] = key


def _longest_term(words: Sequence[Node], terms: UserDictionary) -> tuple[Sequence[Node], str] | None:
    longest = None
    beginnings = [""]
    for count, word in enumerate(words, 1):
        gap = " " * (count > 1 and words[count - 2].end < word.start)
        forms = [word.text, word.features.get("spelling") or word.text, word.lemma]
        # A term in lower case matches with capitals too.
        forms += [word.text.lower()] if word.text.isascii() else []
        spelled = {form: [spelling_key(before + gap + form) for before in beginnings] for form in forms}
        if key := next(filter(None, (terms.find(one) for some in spelled.values() for one in some)), None):
            longest = words[:count], key
        # Only the last word of a term inflects, or one that heads the next.
        is_head = count < len(words) and word in words[count].ancestors() and word.end < words[count].start
        fixed = forms if is_head else [form for form in forms if form.lower() == word.text.lower()]
        if not (
            beginnings := [one for form in dict.fromkeys(fixed) for one in spelled[form] if terms.may_continue(one)]
        ):
            break
    return longest


def _joined_term(sentence: Sentence, words: Sequence[Node]) -> Node:
    """Where spaces part its words, a term is of the kind of its head: "log in" is a verb."""
    head = min(words, key=lambda word: sum(1 for _ in word.ancestors()))
    pos, features, is_spaced = head.pos, head.features, words[0].end < words[1].start
    joined = sentence.join(words)
    if is_spaced and head is joined:
        joined.pos, joined.features = pos, {name: value for name, value in features.items() if name != "spelling"}
    return joined


def bracket_compounds(sentence: Sentence, lexicon: Lexicon) -> None:
    """The parser hangs each noun of a stack on the last one: regroup those that the lexicon has as a phrase."""
    words, index = sentence.words, 0
    while index < len(words):
        stack = [words[index]]
        while len(stack) < _LONGEST_COMPOUND and stack[-1].next in _siblings_in_compound(stack[-1]):
            stack.append(words[index + len(stack)])
        while len(stack) > 1 and not lexicon.entries(" ".join(word.lemma for word in stack)):
            stack.pop()
        for word in stack[:-1]:
            word.attach(stack[-1], "compound")
        index += len(stack)


def _siblings_in_compound(word: Node) -> list[Node]:
    if word.head is None or word.rel != "compound" or word.folds:
        return []
    return [other for other in word.head.children if other.rel == "compound"]
