"""A user's parallel corpus, read as a stream of sentence pairs."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from transfer_mt.errors import TransferError
from transfer_mt.files import read_lines
from transfer_mt.memory.formats import read_units
from transfer_mt.memory.unit import Languages
from transfer_mt.paths import shown

Pair = tuple[str, str]


def read_corpus(
    paths: Sequence[Path], source_language: str, target_language: str, encodings: Sequence[str] = ()
) -> Iterator[Pair]:
    """The pairs of one file in a memory's format, or of two line-aligned files, without those with a blank side."""
    if len(paths) == 1:
        units = read_units(paths[0], Languages(source_language, target_language, encodings))
        return ((unit.source, unit.target) for unit in units)
    if len(paths) != 2:
        raise TransferError(f"a corpus is one TSV, TMX, PO or XLIFF file, or two aligned files, not {len(paths)} files")
    pairs = _aligned(paths[0], paths[1], encodings)
    return ((source.strip(), target.strip()) for source, target in pairs if source.strip() and target.strip())


def _aligned(source_path: Path, target_path: Path, encodings: Sequence[str]) -> Iterator[Pair]:
    lines = zip_longest(read_lines(source_path, encodings), read_lines(target_path, encodings))
    for number, (source, target) in enumerate(lines, 1):
        if source is not None and target is not None:
            yield source, target
        elif (source or target or "").strip():
            longer, shorter = (source_path, target_path) if target is None else (target_path, source_path)
            raise TransferError(
                f"{shown(longer)}:{number}: {shown(shorter)} ends before this line; the files must match line for line"
            )
