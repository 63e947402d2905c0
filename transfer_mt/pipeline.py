"""Put a pair's stages together, handing each its rules, models and language adapters."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from math import ceil
from pathlib import Path
from typing import Any

from transfer_mt.analysis.analyser import Analyser, Parser
from transfer_mt.analysis.cached_parser import CachedParser, parser_fingerprint
from transfer_mt.analysis.misread_terms import TermMender
from transfer_mt.analysis.parsers import parser_for
from transfer_mt.analysis.punctuated_terms import PunctuatedTerms
from transfer_mt.analysis.segmentation import Segmenter
from transfer_mt.analysis.term_conditions import TermConditions
from transfer_mt.analysis.treebank import Treebank
from transfer_mt.cache import Store
from transfer_mt.errors import TransferError, suggestion
from transfer_mt.files import read_text
from transfer_mt.generation.grammar import Grammar
from transfer_mt.generation.morphology import Morphology
from transfer_mt.generation.spelling import Speller
from transfer_mt.generation.term_forms import term_forms
from transfer_mt.languages import adapter
from transfer_mt.languages.readings import Spellings
from transfer_mt.lexicon.dictionary_files.vocabulary import built_in_domains, form_aliases
from transfer_mt.lexicon.system import Lexicon
from transfer_mt.lexicon.user import UserDictionary
from transfer_mt.lm import LanguageModel, Tokeniser
from transfer_mt.ontology import Ontology
from transfer_mt.pair import DIRECT, MODES, STATISTICAL, Pair
from transfer_mt.paths import DATA, shown
from transfer_mt.rule_language.reader import read_rules
from transfer_mt.rule_language.statements import RuleSet
from transfer_mt.rule_language.syntax import RuleFile
from transfer_mt.search.beam import NARROW, Beam
from transfer_mt.search.decoder import Decoder
from transfer_mt.selection.context import ContextModel
from transfer_mt.selection.selector import Languages, Selector
from transfer_mt.senses.inventory import WordNet
from transfer_mt.senses.tagger import SenseTagger
from transfer_mt.structures import GENRE, Node, Origin, Term
from transfer_mt.transfer.relations import Relations
from transfer_mt.transfer.structure import Transfer

# Realisation recurses once for each level of a tree, and the longest sentence may be one chain.
_RECURSION_LIMIT = 6_000
_LIMITS = Beam._fields[:-1]
_DOMAIN_WEIGHT = {"domain": 3.0}
"""No corpus tunes it, since none is translated with a domain."""


@cache
def spellings(language: str) -> Spellings:
    found: Spellings = (adapter(language, "spellings", "Spellings") or Spellings)()
    return found


class Pipeline:
    """Rules and dictionaries are read at once, so that a mistake in them shows before the parser is loaded."""

    def __init__(
        self,
        pair: Pair,
        mode: str = "",
        terms: UserDictionary | None = None,
        rules: Sequence[Path | RuleFile] = (),
        settings: Mapping[str, str] = {},
        cache: Path | None = None,
    ) -> None:
        """`settings` are features that every word is given, such as its domain."""
        self.terms, self._settings, self._cache = terms or UserDictionary(), dict(settings), cache
        self.pair, self.mode = pair, mode or pair.mode
        if self.mode not in MODES:
            raise TransferError(f"unknown mode '{self.mode}'; use {', '.join(MODES)}")
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
        if self.mode == STATISTICAL and not pair.phrase_tables:
            raise TransferError(f"{pair.name} has no phrase table for the statistical mode; 'learn' makes one")
        if self.mode == STATISTICAL and rules:
            raise TransferError("the statistical mode uses no rules; leave out --rules, or choose another mode")
        self.ontology = Ontology(pair.ontology) if pair.ontology else None
        own = [path for path, modes in pair.rules if self.mode in modes and self.mode != STATISTICAL]
        files = [self._rule_file(path, by_user=False) for path in own]
        files += [one if isinstance(one, RuleFile) else self._rule_file(one, by_user=True) for one in rules]
        self.rules = read_rules(files, self.ontology)
        if "domain" in settings:
            _check_domain(settings["domain"], self.terms, files)
        self._conditions = TermConditions(self.terms, self.rules, self.ontology)
        self.inventory = WordNet(pair.senses, self.ontology, self.rules.word_senses | self._conditions.senses)
        self.lexicon = Lexicon(pair.lexicons, encodings=pair.encodings)
        self.inflector: Any = (adapter(pair.target, "inflection", "Inflector") or (lambda: None))()
        self.morphology = Morphology(
            self.rules,
            self.inflector,
            term_forms(self.terms, self.rules, form_aliases(pair.target)) if self.terms else {},
        )
        self.romanised = partial(_romanised, adapter(pair.source, "romanisation", "romanise"))
        self.tokeniser = Tokeniser(pair.tokens) if pair.tokens else None
        beam, direct = _beam(pair, "beam", pair.beam, Beam()), _beam(pair, "direct_beam", pair.direct_beam, NARROW)
        self.beam = direct if self.mode == DIRECT else beam
        self.decoder = self._decoder()

    @cached_property
    def parser(self) -> Parser:
        load = partial(parser_for, self.pair, self.mode, self.rules)
        if self._cache is None or self.mode == DIRECT or self.pair.word_list:
            return load()
        name = parser_fingerprint(self.pair, self.rules.features["rel"])
        return CachedParser(load, Store(self._cache, f"parses-{name}"))

    @cached_property
    def treebank(self) -> Treebank:
        return Treebank(self.pair, self.rules)

    @cached_property
    def analyser(self) -> Analyser:
        senses = SenseTagger(
            self.inventory, None if self.mode == DIRECT else self.pair.sense_model, self.pair.light_words
        )
        mender = (
            TermMender(self.terms, self.lexicon, spellings(self.pair.source), self.category_of) if self.terms else None
        )
        analyser = Analyser(
            Segmenter(self.pair.text, PunctuatedTerms(self.terms)),
            self.rules,
            self.lexicon,
            senses,
            self.terms,
            self._conditions,
            mender,
        )
        analyser.settings = self._settings
        return analyser

    def category_of(self, term: Term) -> str:
        """An entry's part of speech, if it is stated or its target makes it plain."""
        if term.pos or term.is_kept:
            return term.pos or "NOUN"
        plain = adapter(self.pair.target, "terms", "plain_category")
        return str(plain(self.inflector, term.target)) if plain else ""

    def _rule_file(self, path: Path, by_user: bool) -> RuleFile:
        text = read_text(path, () if path.is_relative_to(DATA) else self.pair.encodings)
        return RuleFile(shown(path), text.replace("\r\n", "\n").replace("\r", "\n"), by_user)

    @contextmanager
    def without_rule(self, origin: Origin) -> Iterator[None]:
        """Translate for a while as though one selection or transfer rule had not been written."""
        selections = [rule for rule in self.rules.selections if rule.origin != origin]
        transfers = [rule for rule in self.rules.transfers if rule.origin != origin]
        whole = self.decoder.transfer
        self.decoder.transfer = self._transfer(replace(self.rules, selections=selections, transfers=transfers))
        try:
            yield
        finally:
            self.decoder.transfer = whole

    def _transfer(self, rules: RuleSet) -> Transfer:
        pair = self.pair
        category = adapter(pair.target, "terms", "category")
        languages = Languages(
            self.romanised,
            partial(category, self.inflector) if category else lambda term, pos: pos,
            frozenset(pair.markers),
            pair.unmarked_roles,
            WordNet(pair.target_senses, None).senses,
            pair.cognates,
            lambda word, pos: self.morphology.lexeme(word, pos).features,
        )
        return Transfer(
            rules,
            Selector(rules, self.lexicon, self.terms, languages, self.beam.entries, self._settings.get("domain", "")),
        )

    def _decoder(self) -> Decoder:
        pair, rules, is_statistical = self.pair, self.rules, self.mode == STATISTICAL
        decoder = Decoder(
            self._transfer(rules),
            Relations(rules),
            Grammar(rules, self.morphology),
            Speller(rules.spellings, pair.spacing),
            ContextModel(pair.contexts, self.ontology, pair.clues),
            {name: LanguageModel(path) for name, path in pair.language_models.items()},
            lru_cache(maxsize=15_000)(self.tokeniser or str.split),
            Lexicon(pair.phrase_tables) if is_statistical else None,
        )
        decoder.beam = self.beam
        if self.mode not in (DIRECT, STATISTICAL):
            decoder.genre_beams = _genre_beams(pair, self.beam, rules)
        weights = {genre: values for genre, values in pair.weights.items() if (genre == STATISTICAL) == is_statistical}
        decoder.set_weights({genre: _DOMAIN_WEIGHT | values for genre, values in (weights or pair.weights).items()})
        return decoder


def _genre_beams(pair: Pair, usual: Beam, rules: RuleSet) -> dict[str, Beam]:
    """`entries` is left out, since a word's entries are scored once for all genres."""
    declared = rules.features.get(GENRE)
    for genre, limits in pair.genre_beams.items():
        if not isinstance(limits, dict) or (declared and genre not in declared):
            raise TransferError(f"{pair.name}: under 'genre_beams', '{genre}' is not a declared genre with its limits")
    return {genre: _beam(pair, genre, limits, usual, _LIMITS[1:]) for genre, limits in pair.genre_beams.items()}


def _beam(pair: Pair, key: str, limits: dict[str, Any], usual: Beam, allowed: Sequence[str] = _LIMITS) -> Beam:
    for name, value in limits.items():
        if name not in allowed or not isinstance(value, int | float) or not 0 < value <= 1_000:
            names = ", ".join(allowed)
            raise TransferError(f"{pair.name}: under '{key}', '{name}' is not one of {names} with a number up to 1,000")
    return usual._replace(
        **{name: value if name in ("entries", "margin") else ceil(value) for name, value in limits.items()}
    )


def _check_domain(domain: str, terms: UserDictionary, files: Sequence[RuleFile]) -> None:
    asked = (
        name
        for file in files
        for names in re.findall(r"\bdomain *!?= *([\w|-]+)", file.text)
        for name in names.split("|")
    )
    known = {*built_in_domains(), *asked, *(term.domain for file in terms.files for term in file)} - {""}
    if domain not in known:
        advice = suggestion(domain, known) or "use " + ", ".join(sorted(known))
        raise TransferError(f"no entry or rule has the domain '{domain}'; {advice}")


def _romanised(romanise: Any, node: Node) -> str:
    """A word's sound as a name is written. What is in the target's letters already stays as it is."""
    if romanise is None or not any(letter.isalpha() and not letter.isascii() for letter in node.text):
        return str(romanise(node.text) if romanise and not node.text.isascii() else node.text)
    return " ".join(word[0].upper() + word[1:] for word in romanise(node.text, node.reading).split())
