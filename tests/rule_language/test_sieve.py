import pytest
from hypothesis import given
from hypothesis import strategies as st

from transfer_mt.rule_language import patterns
from transfer_mt.rule_language.index import RuleIndex
from transfer_mt.rule_language.patterns import Pattern, WordClass
from transfer_mt.structures import Node

WORD, POS, REL = st.sampled_from(["a", "b", "c"]), st.sampled_from(["NOUN", "VERB"]), st.sampled_from(["obj", "obl"])
FEATURE = st.sampled_from(["tag", "spelling", "number", "tense"])


def some(values):
    return st.none() | st.frozensets(values, min_size=1)


def conditions(names):
    return st.lists(st.builds(patterns.Test, names, some(WORD), st.booleans()), max_size=2).map(tuple)


CLASSES = st.builds(WordClass, st.just(frozenset()), st.frozensets(WORD), st.none())
PATTERNS = st.builds(
    Pattern,
    lemmas=some(WORD),
    categories=some(POS),
    relations=some(REL),
    tests=conditions(FEATURE),
    attribute_tests=conditions(st.sampled_from(["lemma", "text"])),
    classes=st.lists(st.tuples(CLASSES, st.booleans()), max_size=1).map(tuple),
)
NODES = st.builds(Node, WORD, WORD, POS, REL, features=st.dictionaries(FEATURE, WORD | st.just("unnamed")))


@given(st.lists(PATTERNS, max_size=70), st.lists(NODES, min_size=1, max_size=8))
def test_every_rule_that_matches_is_a_candidate_in_its_written_order(written, words):
    index = RuleIndex(range(len(written)), written.__getitem__)
    for word in words:
        matching = [at for at, pattern in enumerate(written) if pattern.match(word)]
        assert [at for at in index.candidates(word) if at in matching] == matching


@pytest.mark.parametrize(
    "pattern",
    [
        Pattern(lemmas=frozenset(["cat"])),
        Pattern(categories=frozenset(["VERB"])),
        Pattern(relations=frozenset(["obl"])),
        Pattern(tests=(patterns.Test("tense", None, True),)),
        Pattern(tests=(patterns.Test("tag", frozenset(["NN"]), True),)),
        Pattern(tests=(patterns.Test("number", frozenset(["plural"]), False),)),
    ],
)
def test_a_rule_for_another_kind_of_word_is_no_candidate(pattern):
    word = Node("dogs", "dog", "NOUN", "obj", features={"number": "plural"})
    assert RuleIndex([pattern, Pattern()], lambda one: one).candidates(word) == [Pattern()]
