"""The rules and dictionaries that the documentation shows are ones that the program accepts."""

import re
from pathlib import Path

import pytest

from transfer_mt import Translator
from transfer_mt.lexicon.dictionary_files import read_dictionary

DOCS = Path(__file__).parent.parent / "docs"


def blocks(page: str, kind: str) -> list[str]:
    return re.findall(rf"^```{kind}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    ("text", "word"), [("鷲の巣を見た。", "eyrie"), ("私は犬の子を見た。", "pupp"), ("私は熱がある。", "fever")]
)
def test_the_rules_load_together_and_apply(write, text, word):
    rules = write("own.rules", "\n".join(blocks("rule-language.md", "rules")))
    assert word in Translator("ja-en", rules=[rules]).translate(text)


@pytest.mark.parametrize("kind", ["tsv", "yaml"])
def test_the_dictionaries_are_read(write, kind):
    read = [list(read_dictionary(write(f"terms.{kind}", block)))[:2] for block in blocks("dictionaries.md", kind)]
    assert {tuple((entry.target, entry.pos) for entry in entries) for entries in read} == {
        (("control box", ""), ("boot up", "VERB"))
    }
