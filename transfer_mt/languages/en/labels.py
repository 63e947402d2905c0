"""From English words with Penn tags and ClearNLP labels to tokens with the common ones."""

from functools import lru_cache
from sys import intern
from typing import Final

import yaml

from transfer_mt.languages.en.inflection import LEXICON, Inflector
from transfer_mt.languages.en.lemmas import lemma_of
from transfer_mt.languages.en.preparation import Labelled, Piece, is_shouted, quotation_tag
from transfer_mt.structures import CASING, INFLECTED, Token
from transfer_mt.table import Table

WOMENS_NAMES: Final = LEXICON / "womens_names.table"
_Features = tuple[tuple[str, str], ...]


class Labels:
    def __init__(self, inflector: Inflector) -> None:
        self._inflector, self._women = inflector, Table(WOMENS_NAMES)
        self._labels = yaml.safe_load((LEXICON / "labels.yaml").read_text(encoding="utf-8"))
        self._word = lru_cache(maxsize=50_000)(self._described)

    def tokens(self, text: str, pieces: list[Piece], words: list[Labelled]) -> list[Token]:
        casing = ((CASING, "upper"),) * is_shouted([piece.text for piece in pieces])
        tokens = []
        for piece, one in zip(pieces, words, strict=True):
            word, tag, label, head = one.text, one.tag, one.label, one.head
            if word == '"' or (word == "'" and tag != "POS"):
                tag, label = quotation_tag(text, piece), "ROOT" if label == "ROOT" else "punct"
            lemma, pos, rel, features = self._word(word, tag, label)
            tokens.append(Token(text[piece.start : piece.end], lemma, pos, head, rel, piece.start, features + casing))
        return tokens

    def _described(self, text: str, tag: str, label: str) -> tuple[str, str, str, _Features]:
        labels, lower = self._labels, text.lower()
        pos = labels["tags"].get(f"{tag} {label}") or labels["tags"].get(tag, "PUNCT")
        lemma = labels["lemmas"].get(f"{lower} {tag}") or lemma_of(self._inflector, text, tag, pos)
        features = {"tag": tag, "label": label.lower()}
        if lower != lemma.lower() and lower.isalpha() and len(lower) > 2:
            features[INFLECTED] = lower
        if pos == "PROPN" and not text.isupper():
            readings = [one for one in self._inflector.lemmas(lower) if one[1] in ("NOUN", "ADJ")]
            features |= dict(zip(("spelling", "common-pos"), readings[0], strict=True)) if readings else {}
            features |= {"usually-common": "yes"} if readings and self._inflector.usual_case(lower) == lower else {}
        if pos == "PROPN" and self._women.rows(text):
            features["gender"] = "female"
        shared = tuple((intern(name), intern(value)) for name, value in features.items())
        return intern(lemma), intern(pos), intern(labels["relations"].get(label, "dep")), shared
