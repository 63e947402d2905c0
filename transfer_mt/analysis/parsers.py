"""Choose what reads a pair's source text: its word list, its spaCy pipeline, or its language's own adapter."""

from functools import cache
from pathlib import Path

from transfer_mt.analysis.analyser import Parser
from transfer_mt.analysis.word_list import WordList
from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines
from transfer_mt.languages import adapter
from transfer_mt.pair import DIRECT, MANIFEST, Pair
from transfer_mt.paths import shown
from transfer_mt.rule_language.full_forms import read_full_forms
from transfer_mt.rule_language.mistakes import RuleError
from transfer_mt.rule_language.scope import Scope
from transfer_mt.rule_language.statements import RuleSet
from transfer_mt.rule_language.syntax import RuleFile


def parser_for(pair: Pair, mode: str, rules: RuleSet) -> Parser:
    if pair.word_list:
        scope = Scope(None, rules)
        scope.file = RuleFile(shown(pair.word_list), "\n".join(read_lines(pair.word_list, pair.encodings)))
        words = WordList(read_full_forms(scope))
        if scope.mistakes:
            raise RuleError(scope.mistakes)
        return words
    if pair.conllu:
        raise TransferError(f"{pair.name} reads only text that is already parsed; give it with -i FILE.conllu")
    if pair.spacy:
        return _spacy_parser(pair.spacy, rules.features["rel"], mode == DIRECT)
    return shared_parser(pair.source, "Tagger" if mode == DIRECT else "Parser")


@cache
def shared_parser(language: str, name: str = "Parser") -> Parser:
    """One parser for each language in a process: it is by far the largest thing to load."""
    kind = adapter(language, name.lower(), name)
    if kind is None:
        raise TransferError(
            f"there is no {name.lower()} for the language '{language}'; "
            f"say in {MANIFEST} how to read it, with 'spacy', 'conllu' or 'word_list'"
        )
    parser: Parser = kind()
    return parser


@cache
def _spacy_parser(name: str | Path, relations: frozenset[str] | None, is_flat: bool) -> Parser:
    from transfer_mt.languages.pipelines.parser import Parser

    return Parser(name, relations, is_flat)
