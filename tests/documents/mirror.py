"""A stand-in for the translator, so that tests of the formats depend on no lexicon or weight.

It writes each line's words in capitals and in reverse order, which tries the markup harder than any real pair does.
"""

import re
from types import SimpleNamespace

from transfer_mt.analysis.placeholders import PROTECTED
from transfer_mt.generation.spelling import Word
from transfer_mt.pair import load_pair
from transfer_mt.structures import Node

_WORD = re.compile(rf"(?P<protected>(?xa:{PROTECTED.pattern}))|\w+|\S")


class Mirror:
    def __init__(self, pair="en-es", terms=None, **changes):
        self.pipeline = SimpleNamespace(pair=load_pair(pair))
        vars(self.pipeline.pair).update(changes)
        self.terms = terms or {}
        self.seen = []

    def digest_batches(self, batches, digest, nbest, kept_as):
        for lines in batches:
            self.seen += filter(str.strip, lines)
            yield from (digest(self.pipeline, self._line(line)) for line in lines)

    def _line(self, line):
        if "FAIL" in line:
            return SimpleNamespace(source=line, translation=line, sentences=[], failures=["on purpose"])
        separator = self.pipeline.pair.spacing.get("separator", " ")
        text, words = "", []
        for found in reversed(list(_WORD.finditer(line))):
            word = found[0] if found["protected"] else self.terms.get(found[0], found[0].upper())
            text += separator * bool(text) + word
            node = Node(found[0], found[0], "X", start=found.start(), end=found.end())
            words.append(Word(word, (node,), (), start=len(text) - len(word), end=len(text)))
        sentence = SimpleNamespace(derivations=[SimpleNamespace(text=text, words=words)], options={}, matches=())
        text = line.replace(line.strip(), text) if text else line
        return SimpleNamespace(source=line, translation=text, sentences=[sentence], failures=())
