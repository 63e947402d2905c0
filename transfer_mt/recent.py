"""A cache for the hottest paths, which compiled code reads several times as fast as it calls an `lru_cache`."""


class Recent[K, V]:
    """Holds at most `size` values. When the newer half is full, those that only the older half has are dropped."""

    def __init__(self, size: int) -> None:
        self._half = size // 2
        self._newer: dict[K, V] = {}
        self._older: dict[K, V] = {}

    def get(self, key: K) -> V | None:
        if (value := self._newer.get(key)) is None and self._older and (value := self._older.get(key)) is not None:
            self.put(key, value)
        return value

    def put(self, key: K, value: V) -> V:
        if len(self._newer) >= self._half:
            self._older, self._newer = self._newer, {}
        self._newer[key] = value
        return value
