"""Whatever a file holds, reading it gives rules or mistakes that point into it."""

import re
from pathlib import Path

import pytest
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from transfer_mt.authoring.lint import doubts
from transfer_mt.paths import DATA
from transfer_mt.rule_language.mistakes import RuleError
from transfer_mt.rule_language.reader import read_condition, read_rules
from transfer_mt.rule_language.syntax import RuleFile
from transfer_mt.structures import Origin

FEATURES = RuleFile("features.rules", (DATA / "rules/features.rules").read_text(encoding="utf-8"))
MANUAL = (Path(__file__).parents[2] / "docs/rule-language.md").read_text(encoding="utf-8")
SAMPLES = [
    re.findall(r'"[^"\n]*"|[\w$@.-]+|=>|\s+|.', block) for block in re.findall(r"```rules\n(.*?)```", MANUAL, re.S)
]
TOKENS = st.sampled_from(sorted({token for sample in SAMPLES for token in sample} | {'""', '"("', "\r", "\0", "$it"}))
SOUP = st.lists(TOKENS | st.text(max_size=2), max_size=20).map(" ".join)


@st.composite
def edited(draw):
    """A sound statement with a few slips, which gets past the parser far more often than noise does."""
    tokens = list(draw(st.sampled_from(SAMPLES)))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(tokens)))
        tokens[at : at + draw(st.integers(0, 2))] = draw(st.lists(TOKENS, max_size=2))
    return "".join(tokens)


def assert_located(mistakes, name, text):
    for mistake in mistakes:
        assert (mistake.file, mistake.text) == (name, text.split("\n")[mistake.line - 1])
        assert 1 <= mistake.column <= len(mistake.text) + 1
        assert str(mistake).startswith(f"{name}:{mistake.line}:{mistake.column}: ")


@seed(1)
@example('join j { "a" "b" => NOUN }', "own.rules")
@settings(max_examples=600, deadline=None, database=None)
@given(st.text() | SOUP | edited(), st.sampled_from(["own.rules", "own.rules", "own.rules", "forms.tsv"]))
def test_a_file_gives_rules_or_located_mistakes(text, name):
    try:
        mistakes = doubts(read_rules([FEATURES, RuleFile(name, text, True)]))
    except RuleError as error:
        assert error.mistakes
        mistakes = error.mistakes + doubts(error.partial)
    assert_located(mistakes, name, text)


@seed(1)
@settings(max_examples=200, deadline=None, database=None)
@given(st.text() | SOUP)
def test_a_condition_gives_a_pattern_or_located_mistakes(text):
    try:
        assert read_condition(text, read_rules([FEATURES]), None, Origin("terms.tsv", 1)) is not None
    except RuleError as error:
        assert_located(error.mistakes, "terms.tsv", text.strip())


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("analyse a { " + "{ child: " * 4_000 + "_" + " }" * 4_000 + " => [number=plural] }", "nested too deeply"),
        ('join j { "' + "ab? " * 40 + '" => NOUN }', "at most 8 optional"),
    ],
    ids=["deep", "optional"],
)
def test_an_extreme_statement_is_refused(text, problem):
    with pytest.raises(RuleError, match=problem):
        read_rules([FEATURES, RuleFile("own.rules", text)])
