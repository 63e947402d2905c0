"""Read CoNLL-U: sentences that are already parsed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from transfer_mt.errors import TransferError
from transfer_mt.languages.universal import annotated
from transfer_mt.pair import Pair
from transfer_mt.structures import Token

MOST_WORDS = 2_000
_COLUMNS = 10


class GivenSentence(NamedTuple):
    text: str
    words: list[Token]
    """Each with its offset in `text`."""
    opens_passage: bool


def is_conllu(path: Path | None, pair: Pair) -> bool:
    return pair.conllu or (path is not None and path.suffix.lower() in (".conllu", ".conll"))


def read_conllu(lines: Iterable[str], name: str) -> Iterator[GivenSentence]:
    """One sentence at a time. `name` is the file's, for messages."""
    opens_passage = False
    for is_filled, block in groupby(enumerate(lines, 1), lambda line: bool(line[1].strip())):
        comments: dict[str, str] = {}
        rows: list[tuple[str, Any]] = []
        for number, line in block if is_filled else ():
            if line.lstrip().startswith("#"):
                key, _, value = line.lstrip("# \t").partition("=")
                comments[key.strip()] = value.strip()
            elif len(rows) == MOST_WORDS:
                raise TransferError(f"{name}:{number}: a sentence of over {MOST_WORDS} words; is a blank line missing?")
            else:
                rows.append((f"{name}:{number}", _row(line, f"{name}:{number}")))
        opens_passage |= any(key.startswith("newdoc") for key in comments)
        if words := _words([(place, row) for place, row in rows if isinstance(row["id"], int)]):
            text = comments.get("text", "")
            if (placed := _placed(words, text)) is None:
                text = _spelled_out([row for _, row in rows])
                placed = _placed(words, text)
            yield GivenSentence(text, placed or [], opens_passage)
            opens_passage = False


def _row(line: str, place: str) -> Any:
    from conllu.exceptions import ParseException
    from conllu.parser import DEFAULT_FIELDS, parse_line

    cells = [cell.strip() for cell in line.strip().split("\t" if "\t" in line.strip() else None)]
    if len(cells) != _COLUMNS:
        raise TransferError(f"{place}: CoNLL-U has {_COLUMNS} columns with tabs between them, not {len(cells)}")
    try:
        # The library takes two spaces for a tab, even inside a word.
        row = parse_line("\t".join(" ".join(cell.split()) or "_" for cell in cells), DEFAULT_FIELDS)
    except (ParseException, ValueError) as error:
        raise TransferError(f"{place}: {error}") from None
    if row["id"] is None:
        raise TransferError(f"{place}: the first column must have the word's number")
    return row


def _words(rows: Sequence[tuple[str, Any]]) -> list[Token]:
    words = []
    for at, (place, row) in enumerate(rows):
        if row["id"] != at + 1:
            raise TransferError(f"{place}: expected word {at + 1}, not {row['id']}; a blank line ends each sentence")
        if row["head"] is None or not 0 <= row["head"] <= len(rows):
            raise TransferError(f"{place}: the head, in column 7, must be a number from 0 to {len(rows)}")
        lemma, pos, rel = ("" if row[column] == "_" else row[column] for column in ("lemma", "upos", "deprel"))
        head, rel = (row["head"] - 1, rel or "dep") if row["head"] else (at, "root")
        morphology = ((name, value or "") for name, value in (row["feats"] or {}).items())
        words.append(annotated(Token(row["form"], lemma, pos.upper(), head, rel), row["xpos"] or "", morphology))
    rooted = {-1}
    for at, (place, _) in enumerate(rows):
        path = set()
        while at not in rooted:
            if at in path:
                raise TransferError(f"{place}: the heads above this word go round in a circle")
            path.add(at)
            at = rows[at][1]["head"] - 1
        rooted |= path
    return words


def _placed(words: Sequence[Token], text: str) -> list[Token] | None:
    """The words with their offsets, if they spell the text."""
    placed, at = [], 0
    for word in words:
        start = text.find(word.text, at)
        if start < 0 or text[at:start].strip():
            return None
        placed.append(word._replace(start=start))
        at = start + len(word.text)
    return None if text[at:].strip() else placed


def _spelled_out(rows: Sequence[Any]) -> str:
    """The text by its words. A token such as French "du" is written as the words that it stands for."""
    words = [row for row in rows if isinstance(row["id"], int)]
    spaces = {row["id"]: _is_spaced(row) for row in words}
    for row in rows:
        if not isinstance(row["id"], int) and row["id"][1] == "-":
            first, _, last = row["id"]
            is_joined = "".join(word["form"] for word in words[first - 1 : last]) == row["form"]
            spaces |= dict.fromkeys(range(first, min(last, len(words))), not is_joined) | {last: _is_spaced(row)}
    return "".join(row["form"] + " " * spaces[row["id"]] for row in words).rstrip()


def _is_spaced(row: Any) -> bool:
    return bool((row["misc"] or {}).get("SpaceAfter") != "No")
