"""Which of a spaCy model's vectors each word has, in a tenth of the memory that spaCy's own dictionary takes."""

from collections.abc import Iterator, Mapping

import numpy as np


class VectorRows(Mapping[int, int]):
    def __init__(self, rows: Mapping[int, int]) -> None:
        keys = np.fromiter(rows, np.uint64, len(rows))
        order = keys.argsort()
        self._keys, self._rows = keys[order], np.fromiter(rows.values(), np.int32, len(rows))[order]

    def __getitem__(self, key: int) -> int:
        at = self._keys.searchsorted(np.uint64(key))
        if at == len(self._keys) or self._keys.item(at) != key:
            raise KeyError(key)
        return int(self._rows.item(at))

    def __iter__(self) -> Iterator[int]:
        return map(int, self._keys)

    def __len__(self) -> int:
        return len(self._keys)
