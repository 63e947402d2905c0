"""A given Japanese parse, over Sudachi's words: the rules test Sudachi's word classes and standard forms."""

from collections.abc import Sequence

from transfer_mt.languages.ja.tagger import Tagger
from transfer_mt.languages.universal import recut
from transfer_mt.structures import Token


class Converter(Tagger):
    def tokens(self, text: str, given: Sequence[Token]) -> list[Token]:
        words = self.words(text)
        trees = recut(given, [(word.begin(), word.end()) for word in words])
        return [
            self.token(word, tree.pos, tree.head, tree.rel.removesuffix("_bunsetu"))
            for word, tree in zip(words, trees, strict=True)
        ]
