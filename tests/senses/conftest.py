"""Small inventories, sentences and corpora, so that a method's scores can be worked out on paper."""

import pytest

from transfer_mt.analysis.parsers import shared_parser
from transfer_mt.senses.text import Word
from transfer_mt.senses.user_inventory import UserInventory

BANK = """
bank:
  - {name: finance, definition: a firm that keeps money, synonyms: [lender]}
  - {name: shore, definition: the land beside a river, synonyms: [riverside]}
lender: {name: finance}
riverside: {name: shore}
"""


@pytest.fixture
def inventory(write):
    return lambda text: UserInventory(write("senses.yaml", text), shared_parser("en"))


@pytest.fixture
def bank_file(write):
    return write("bank.yaml", BANK)


@pytest.fixture
def bank(inventory):
    return inventory(BANK)


@pytest.fixture
def sentence():
    """Words from their lemmas, with no parser. Each is a noun unless written `eat/VERB`; `bank=shore` is tagged."""

    def make(lemmas, inventory):
        words = []
        for written in lemmas.split():
            rest, _, tag = written.partition("=")
            lemma, _, pos = rest.replace("_", " ").partition("/")
            senses = inventory.senses(lemma, pos or "NOUN")
            words.append(Word(lemma, lemma, pos or "NOUN", senses, tags=frozenset(tag.split())))
        return words

    return make


@pytest.fixture
def scores():
    """The senses that a method gives the first use of a word, best first, each with its score."""

    def of(method, text, lemma):
        word = next(word for sentence in text for word in sentence if word.lemma == lemma)
        return [(one.sense, pytest.approx(one.score, abs=1e-3)) for one in method(text)[word]]

    return of


@pytest.fixture
def corpus(write):
    """Write a corpus and its keys, with a text for each sentence. `bank=shore` is a noun's instance and its key."""

    def make(*sentences):
        texts, keys = [], []
        for number, words in enumerate(sentences):
            elements = []
            for at, (word, _, key) in enumerate(word.partition("=") for word in words.split()):
                instance = f'<instance id="s{number}.t{at}" lemma="{word}" pos="NOUN">{word}</instance>'
                elements.append(instance if key else f"<wf>{word}</wf>")
                keys += [f"s{number}.t{at} {key}\n"] if key else []
            texts.append(f"<text><sentence>{''.join(elements)}</sentence></text>\n")
        write("own.gold.key.txt", "".join(keys))
        return write("own.data.xml", f"<corpus>\n{''.join(texts)}</corpus>\n")

    return make
