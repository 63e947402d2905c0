"""Parse each sentence once, and keep its tokens in the user's cache."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from transfer_mt.analysis.analyser import Parser
from transfer_mt.cache import Store, fingerprint
from transfer_mt.pair import Pair
from transfer_mt.paths import DATA
from transfer_mt.structures import Token

_PACKAGES = ("spacy", "thinc", "ja-ginza", "sudachipy", "sudachidict-core", "en-core-web-md")


def parser_fingerprint(pair: Pair, relations: frozenset[str] | None) -> str:
    code = Path(__file__).parent.parent
    files = [code / "languages", code / "structures.py", DATA / "lexicons" / pair.source]
    files += [pair.spacy] if isinstance(pair.spacy, Path) else []
    packages = [*_PACKAGES, pair.spacy] if pair.spacy and isinstance(pair.spacy, str) else _PACKAGES
    return fingerprint(files, packages, (pair.source, pair.spacy, sorted(relations or ()) if pair.spacy else ()))


class CachedParser:
    """The parser itself is loaded only when a sentence is new."""

    def __init__(self, load: Callable[[], Parser], store: Store) -> None:
        self._parser, self._store = cache(load), store

    def parse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        known = {text: list(map(_token, rows)) for text, rows in self._store.get(sentences).items()}
        if missing := [text for text in sentences if text not in known]:
            parsed = dict(zip(missing, self._parser().parse(missing), strict=True))
            self._store.put(parsed)
            known |= parsed
        return (known[text] for text in sentences)

    def standard_form(self, term: str) -> str:
        return self._parser().standard_form(term)


def _token(row: list[Any]) -> Token:
    *plain, features, reading, parts = row
    return Token._make((*plain, tuple(map(tuple, features)), reading, tuple(map(_token, parts))))
