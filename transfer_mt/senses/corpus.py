"""Sense-tagged corpora in the format of Raganato et al. (2017): XML of sentences, and a key file of right answers."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from transfer_mt.analysis.analyser import Parser
from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines, reporting
from transfer_mt.paths import shown
from transfer_mt.senses.inventory import Inventory
from transfer_mt.senses.text import CONTENT, Sentence, Text, Word, attach
from transfer_mt.structures import Token

LONGEST_SENTENCE = 5_000
"""In characters."""
Keys = dict[str, frozenset[str]]


class Accuracy(NamedTuple):
    right: int
    answered: int
    instances: int

    @property
    def f1(self) -> float:
        return 200 * self.right / (self.answered + self.instances) if self.instances else 0.0


def accuracy(answers: Mapping[str, str], gold: Keys) -> Accuracy:
    """As the field's scorer counts: an answer for which there is no key is passed over."""
    judged = [answer in gold[name] for name, answer in answers.items() if name in gold]
    return Accuracy(sum(judged), len(judged), len(gold))


def key_file(corpus: Path) -> Path:
    return corpus.parent / (corpus.name.removesuffix(".xml").removesuffix(".data") + ".gold.key.txt")


def read_keys(path: Path) -> Keys:
    keys: Keys = {}
    for number, line in enumerate(read_lines(path), 1):
        if len(fields := line.split()) == 1:
            raise TransferError(f"{shown(path)}:{number}: expected an instance's id, a space, and its sense")
        if fields:
            keys[fields[0]] = keys.get(fields[0], frozenset()) | frozenset(fields[1:])
    return keys


def read_corpus(path: Path, inventory: Inventory, parser: Parser, keys: Keys | None = None) -> Iterator[Text]:
    """Each text, parsed. Its instances are the targets, and with `keys` they have their tags."""
    names: set[str] = set()
    for sentences in _texts(path):
        spelled = [[" ".join((word.text or "").replace("_", " ").split()) for word in words] for words in sentences]
        lines = [" ".join(words) for words in spelled]
        for line, words in zip(lines, sentences, strict=True):
            if len(line) > LONGEST_SENTENCE:
                raise TransferError(
                    f"{shown(path)}:{words[0].sourceline}: this sentence has {len(line):,} characters, "
                    f"and the limit is {LONGEST_SENTENCE:,}; split it"
                )
            for word in (word for word in words if word.tag == "instance"):
                if (name := word.get("id", "")).split() != [name] or name in names:
                    raise TransferError(
                        f"{shown(path)}:{word.sourceline}: each <instance> needs an id of its own, without spaces"
                    )
                names.add(name)
        yield [
            _sentence(*parts, inventory, keys or {})
            for parts in zip(sentences, spelled, parser.parse(lines), strict=True)
        ]
    if not names:
        raise TransferError(f"{shown(path)}: no <instance> inside a <sentence> inside a <text>")


def _texts(path: Path) -> Iterator[list[list[Any]]]:
    try:
        with reporting(path, "read"), path.open("rb") as file:
            for _, text in etree.iterparse(file, tag="text", resolve_entities=False):
                yield [list(sentence.iter("wf", "instance")) for sentence in text.iter("sentence")]
                text.clear()
    except etree.XMLSyntaxError as error:
        raise TransferError(f"{shown(path)}: not valid XML: {error.msg}") from None


def _sentence(
    elements: Sequence[Any], texts: Sequence[str], tokens: Sequence[Token], inventory: Inventory, keys: Keys
) -> Sentence:
    """The corpus's words, each placed in the tree by the highest of the parser's tokens inside it."""
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
    owners = [bisect_right(starts, token.start) - 1 for token in tokens]
    tops = {
        owners[index]: token
        for index, token in enumerate(tokens)
        if token.head == index or owners[token.head] != owners[index]
    }
    words = []
    for at, (element, text) in enumerate(zip(elements, texts, strict=True)):
        token, name = tops.get(at) or Token(text, text, "X", 0, "dep"), element.get("id", "")
        lemma, pos = element.get("lemma", "").replace("_", " "), element.get("pos", "").upper()
        if not (lemma and pos in CONTENT and (element.tag == "instance" or token.pos in CONTENT)):
            lemma, pos = token.lemma if token.text == text else text.lower(), token.pos
        senses = inventory.senses(lemma, pos) if pos in CONTENT else {}
        word = Word(text, lemma, pos, senses, element.tag == "instance", token.rel, dict(token.features).get("tag", ""))
        word.name, word.tags = (
            name,
            frozenset(one for one in senses if name in keys and inventory.key(word, one) in keys[name]),
        )
        words.append(word)
    heads = [owners[tops[at].head] if at in tops else at for at in range(len(words))]
    attach(words, [words[head] if head != at else None for at, head in enumerate(heads)])
    return words
