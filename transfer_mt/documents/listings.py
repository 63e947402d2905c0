"""The rows of `--json` and `--nbest`. A line of plain text gets its tags back, as it would in the document."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from transfer_mt.documents.alignment import Alignment
from transfer_mt.documents.inline import written
from transfer_mt.documents.projection import projected
from transfer_mt.documents.segments import Segment


def json_rows(lines: Iterable[tuple[Segment, tuple[dict[str, Any], Alignment]]]) -> Iterator[str]:
    for segment, (record, alignment) in lines:
        if segment.markup:
            record["plain"] = {name: record[name] for name in ("source", "translation")}
            record |= {"source": segment.line, "translation": _marked_up(segment, alignment)}
        yield json.dumps({"position": segment.position} | record, ensure_ascii=False) + "\n"


def nbest_rows(lines: Iterable[tuple[Segment, list[tuple[float, Alignment]]]]) -> Iterator[str]:
    for number, (segment, alternatives) in enumerate(lines, 1):
        yield from (f"{number}\t{score:.2f}\t{_marked_up(segment, one)}\n" for score, one in alternatives)


def _marked_up(segment: Segment, alignment: Alignment) -> str:
    return written(projected(segment.markup, alignment)) if segment.markup else alignment.text
