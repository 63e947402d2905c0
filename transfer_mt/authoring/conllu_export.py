"""A sentence's parse as CoNLL-U, which can be corrected and then translated in the parser's place."""

from collections.abc import Mapping
from dataclasses import dataclass

from transfer_mt.analysis.analyser import Parse
from transfer_mt.analysis.segmentation import Insert
from transfer_mt.languages.universal import LABEL, TAG
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import SENTENCE, Token

_UNIVERSAL = {"PREFIX": "X", "SUFFIX": "X", "COUNTER": "NOUN"}
"""For the parts of speech that Universal Dependencies lack."""
_UNGLOSSED = (SENTENCE, "PUNCT", "SYM", "X")
_NEVER_HEADS = ("PUNCT", "SYM", "AUX", "PART", "SCONJ")


@dataclass(eq=False)
class _Row:
    start: int
    end: int
    token: Token
    head: _Row | None = None
    rel: str = "root"


def conllu(line: str, parse: Parse, sentence: SentenceTranslation, number: int) -> str:
    """The columns have the parse as it was before any rule. MISC has each word's sense and its translation."""
    rows = sorted(_rows(line, parse), key=lambda row: row.start)
    ids = {row: at for at, row in enumerate(rows, 1)}
    best, notes = sentence.derivations[0], dict[int, dict[str, str]]()
    for node in sentence.tree.walk():
        if node.senses and node.text:
            notes[node.start] = {"Sense": node.senses[0][0]}
    for piece in best.pieces:
        if piece.option and piece.option.text and piece.node.text and piece.node.pos not in _UNGLOSSED:
            notes.setdefault(piece.node.start, {})["Gloss"] = piece.option.text
    text = line[sentence.tree.start : sentence.tree.end]
    lines = [f"# sent_id = {number}", f"# text = {_cell(text)}", f"# translation = {_cell(best.text)}"]
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        token, features = row.token, dict(row.token.features)
        misc = notes.get(row.start, {}) | ({"SpaceAfter": "No"} if following and following.start == row.end else {})
        morphology = {_ud_name(name): value for name, value in features.items() if name.startswith("ud-")}
        cells = [str(ids[row]), line[row.start : row.end], token.lemma, _UNIVERSAL.get(token.pos, token.pos)]
        cells += [features.get(TAG, ""), _listed(morphology), str(ids[row.head] if row.head else 0), row.rel, ""]
        lines.append("\t".join(map(_cell, [*cells, _listed(misc)])))
    return "\n".join(lines) + "\n"


def _rows(line: str, parse: Parse) -> list[_Row]:
    """The root comes first. What was lifted out for the parser is put back."""
    segment, tokens = parse[0], parse[1][parse[0].text]
    rows = [_Row(segment.spans[one.start][0], segment.spans[one.start + len(one.text) - 1][1], one) for one in tokens]
    root = next((row for at, row in enumerate(rows) if row.token.head == at), None)
    for at, row in enumerate(rows):
        if row is not root:
            is_root = row.token.head == at
            row.head = root if is_root else rows[row.token.head]
            row.rel = "dep" if is_root else dict(row.token.features).get(LABEL, row.token.rel)
    for insert in segment.inserts:
        mask = next((row for row in rows if row.start <= insert.start < row.end), None)
        if mask and not (insert.sentences and (mask.start, mask.end) == (insert.start, insert.end)):
            mask.token = mask.token._replace(lemma=line[mask.start : mask.end])
            continue
        top, *others = inner = _inserted(line, insert, parse)
        if mask:
            top.head, top.rel = mask.head, mask.rel
            rows.remove(mask)
            for row in rows:
                row.head = top if row.head is mask else row.head
        else:
            before = [row for row in rows if row.start < insert.start and row.token.pos not in _NEVER_HEADS]
            top.head = max(before, key=lambda row: row.start) if before else next(iter(rows), None)
            top.rel = "root" if top.head is None else "parataxis" if others else "discourse"
        rows += inner
    return sorted(rows, key=lambda row: row.head is not None)


def _inserted(line: str, insert: Insert, parse: Parse) -> list[_Row]:
    def mark(start: int, end: int, pos: str) -> _Row:
        return _Row(start, end, Token(line[start:end], line[start:end], pos, 0, ""), None, "punct")

    if not insert.sentences:
        return [mark(insert.start, insert.end, "SYM")]
    top, *rows = (row for inner in insert.sentences for row in _rows(line, (inner, parse[1])))
    rows += [mark(insert.start, insert.start + 1, "PUNCT"), mark(insert.end - 1, insert.end, "PUNCT")]
    for row in rows:
        if row.head is None:
            row.head, row.rel = top, "parataxis" if row.rel == "root" else row.rel
    return [top, *rows]


def _ud_name(name: str) -> str:
    """The converse of the lower-case names that rules use: `ud-number-psor` is `Number[psor]`."""
    _, own, *layers = name.split("-")
    second = next((word for word in ("type", "form", "class") if own.endswith(word) and own != word), "")
    return own.removesuffix(second).title() + second.title() + "".join(f"[{layer}]" for layer in layers)


def _listed(features: Mapping[str, str]) -> str:
    return "|".join(f"{name}={features[name].replace('|', '/')}" for name in sorted(features, key=str.lower))


def _cell(text: str) -> str:
    return " ".join(text.split()) or "_"
