"""N-gram language models, and the tokens that they are trained on and asked about."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Final

import kenlm  # From the package ufal.kenlm.
import yaml

from transfer_mt.errors import TransferError
from transfer_mt.files import read_text
from transfer_mt.paths import shown

_FLAGS: Final = re.VERBOSE | re.IGNORECASE


@dataclass(frozen=True)
class _Rewrite:
    trigger: str
    pattern: re.Pattern[str]
    replacement: str


def _compiled(rules: Iterable[Mapping[str, str]]) -> list[_Rewrite]:
    return [_Rewrite(rule.get("if", ""), re.compile(rule["match"], _FLAGS), rule["to"]) for rule in rules]


def _rewritten(text: str, rewrites: Iterable[_Rewrite]) -> str:
    for rewrite in rewrites:
        if rewrite.trigger in text and rewrite.pattern.search(text):  # Even with no match, `sub` is slow.
            text = rewrite.pattern.sub(rewrite.replacement, text)
    return text


class Tokeniser:
    """Cuts text into a language model's tokens, as a language's tokens.yaml says."""

    def __init__(self, path: Path) -> None:
        try:
            rules = yaml.safe_load(read_text(path))
            self._word = re.compile(rules["word"], _FLAGS)
            self._rewrites = _compiled(rules.get("rewrites", ()))
            forms = _compiled(rules.get("forms", ()))
        except KeyError as error:
            raise TransferError(f"{shown(path)}: the key {error} is missing") from error
        except (yaml.YAMLError, re.error, TypeError, AttributeError) as error:
            raise TransferError(f"{shown(path)}: not valid tokenisation rules: {error}") from error
        self._form = lru_cache(maxsize=20_000)(lambda word: _rewritten(word.lower(), forms))

    def __call__(self, text: str) -> list[str]:
        return list(map(self._form, self.words(text)))

    def words(self, text: str) -> list[str]:
        """The word behind each token, with its own case and digits."""
        return [match[0] for match in self._word.finditer(_rewritten(text, self._rewrites))]


class LanguageModel:
    """A KenLM binary, which is memory-mapped, or an ARPA file."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise TransferError(f"{shown(path)}: no such language model")
        config = kenlm.Config()
        config.load_method = kenlm.LoadMethod.POPULATE_OR_LAZY
        config.show_progress = False
        config.arpa_complain = kenlm.ARPALoadComplain.NONE
        try:
            self._model = kenlm.Model(str(path), config)
        except (OSError, UnicodeDecodeError) as error:  # KenLM's message quotes the file, which may not be text.
            raise TransferError(f"{shown(path)}: not a KenLM or ARPA language model, or a damaged one") from error
        self._score: Callable[[str, bool, bool], float] = self._model.score
        self.order: int = self._model.order

    def score(self, tokens: str) -> float:
        """The log10 probability of space-separated tokens, from the null context and with no end token.

        "<s>" and "</s>" may be written among the tokens. A leading "<s>" is the begin state, and adds `score("<s>")`.
        """
        return self._score(tokens, False, False)

    def __contains__(self, token: str) -> bool:
        return token in self._model
