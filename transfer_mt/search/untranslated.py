"""What stands for a sentence that a stage has failed on: its own text."""

from transfer_mt.analysis.sentence import SPAN
from transfer_mt.generation.spelling import Word
from transfer_mt.search.decisions import Judge
from transfer_mt.search.decoder import Decoder, Derivation, SentenceTranslation
from transfer_mt.structures import SENTENCE, Node, Origin

FAILED = Origin("", 0, "left untranslated")


def untranslated(decoder: Decoder, line: str, start: int, end: int) -> SentenceTranslation:
    text = line[start:end].strip()
    start = line.index(text, start)
    top = Node("", "", SENTENCE, "sentence", start, start + len(text))
    node = Node(text, text, "X", start=top.start, end=top.end, features={SPAN: "protected"})
    node.attach(top, "root")
    word, scorer = Word(text, (node,), (FAILED,), is_fixed=True, end=len(text)), decoder.scorer(top)
    derivation = Derivation(text, 0.0, [word], [], scorer, Judge(decoder.context, scorer.weights))
    return SentenceTranslation(top, decoder.genre(top), {}, [derivation])
