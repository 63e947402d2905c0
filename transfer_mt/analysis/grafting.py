"""Make a tree of a parser's tokens, and put back the spans that the parser did not see."""

from transfer_mt.analysis.segmentation import Insert, Segment
from transfer_mt.analysis.sentence import SPAN, Sentence
from transfer_mt.analysis.words import node_of
from transfer_mt.structures import Node, Token


def extent(segment: Segment) -> tuple[int, int]:
    spans = [*segment.spans[:1], *segment.spans[-1:], *((insert.start, insert.end) for insert in segment.inserts)]
    return min(spans)[0], max(spans)[1]


def build(segment: Segment, tokens: list[Token]) -> Sentence:
    sentence = Sentence(*extent(segment))
    words = [
        node_of(token, segment.spans[token.start][0], segment.spans[token.start + len(token.text) - 1][1])
        for token in tokens
    ]
    for index, (word, token) in enumerate(zip(words, tokens, strict=True)):
        word.head = sentence.top if token.head == index else words[token.head]
        word.head.children.append(word)
        word.previous = words[index - 1] if index else None
        word.next = words[index + 1] if index + 1 < len(words) else None
    sentence.words = words
    return sentence


def graft(sentence: Sentence, line: str, segment: Segment, insert: Insert) -> Node:
    """Put a lifted span back: in its placeholder's place, or beside the word that it followed."""
    text = "" if insert.kind in ("quotation", "aside") else line[insert.start : insert.end]
    node = Node(text, text or insert.kind, "X", "aside", insert.start, insert.end, {SPAN: insert.kind})
    if insert.sentences:
        node.features["opener"] = line[insert.start]
    if not insert.masked:
        before = [word for word in sentence.words if word.start < insert.start]
        node.attach(before[-1] if before else sentence.top, "aside")
        return node
    word = next(word for word in sentence.words if word.start <= insert.start < word.end)
    # The tokeniser may have run the placeholder together with its neighbours.
    pieces = [node]
    for at, start, end in ((0, word.start, insert.start), (2, insert.end, word.end)):
        rest = "".join(c for c, span in zip(segment.characters, segment.spans, strict=True) if start <= span[0] < end)
        if rest:
            pieces.insert(at, Node(rest, rest, "NOUN", "compound", start, end))
    sentence.split(word, pieces)
    return node
