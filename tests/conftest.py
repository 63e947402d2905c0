"""Shared fixtures. This file also puts its folder on the import path, so that any test can import `trees`."""

import signal
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pytest
from trees import notation_of, tree, words_of

from transfer_mt.structures import Token
from transfer_mt.table import write_table
from transfer_mt.translator import LineTranslation, Translator

_MANIFEST = """
source: toy-source
target: toy-target
rules: [order.rules, own.rules]
lexicons: [lexicon.tsv]
ontology: ontology.table
"""
_ORDER = """
field before
place modifiers { nsubj|amod|compound => before: _ }
phrase start { else => before head }
"""
_ONTOLOGY = {"animal.n.01": "", "elephant.n.01": "animal.n.01", "mammoth.n.01": "elephant.n.01"}
_ONTOLOGY |= {"horse.n.01": "animal.n.01"}


class Toy:
    """A pair made for one test. Its input is a tree in the notation of `trees`, which stands in for a parser."""

    def __init__(self, translator: Translator) -> None:
        self._translator = translator
        self._tokens: list[Token] = []
        translator.pipeline.parser = self

    def translations(self, notation: str) -> list[str]:
        """All that the rules and entries allow, best first."""
        return [text for _, text in self._line(notation).alternatives]

    def analysis(self, notation: str) -> str:
        """The analysed tree, without the features that the engine sets."""
        return notation_of(self._line(notation).sentences[0].tree).replace(" known=yes", "")

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        return (self._tokens for _ in sentences)

    def standard_form(self, term: str) -> str:
        return term

    def _line(self, notation: str) -> LineTranslation:
        words = words_of(tree(notation))
        line, self._tokens = "", []
        for word in words:
            head = words.index(word.head if word.head in words else word)
            features = tuple(word.features.items())
            self._tokens.append(Token(word.text, word.lemma, word.pos, head, word.rel, len(line), features))
            line += word.text + " "
        return next(self._translator.translate_lines([line.strip()], nbest=10))


@pytest.fixture
def write(tmp_path: Path) -> Callable[[str, str], Path]:
    """Write a UTF-8 file in the test's own folder."""

    def write_file(name: str, text: str) -> Path:
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write_file


@pytest.fixture
def toy(write: Callable[[str, str], Path]) -> Callable[..., Toy]:
    """Make a pair. Subjects and modifiers come before their head, the rest after, and unknown words are copied."""

    def make(
        rules: str = "", lexicon: str = "", user_rules: str = "", dictionary: str | list[str] = "", domain: str = ""
    ) -> Toy:
        folder = write("toy/pair.yaml", _MANIFEST).parent
        for name, text in (("order.rules", _ORDER), ("own.rules", rules), ("lexicon.tsv", lexicon)):
            write(f"toy/{name}", text)
        write_table(folder / "ontology.table", _ONTOLOGY.items())
        texts = [dictionary] if isinstance(dictionary, str) else dictionary
        dictionaries = [write(f"user{at or ''}.tsv", text) for at, text in enumerate(texts)]
        return Toy(Translator(folder, dictionaries, [write("user.rules", user_rules)], domain=domain))

    return make


def pytest_sessionstart() -> None:
    """A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
