"""Keep what has been read, so that an edit to one dictionary does not cost the reading of all."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from transfer_mt.cache import stamp
from transfer_mt.garbage import uncollected
from transfer_mt.lexicon.dictionary_files import read_request
from transfer_mt.lexicon.dictionary_files.request import Request
from transfer_mt.lexicon.user import UserDictionary
from transfer_mt.structures import Term


class DictionaryLoader:
    def __init__(self, requests: Sequence[Request], variants: Callable[[str], Iterable[str]], domain: str) -> None:
        self.requests, self._variants, self._domain = requests, cache(variants), domain
        self._read: dict[Request, tuple[object, list[Term]]] = {}
        self._loaded: UserDictionary | None = None

    @uncollected()
    def load(self) -> UserDictionary:
        for request in self.requests:
            now = stamp(request.path)
            if request not in self._read or self._read[request][0] != now:
                self._read[request], self._loaded = (now, read_request(request)), None
        if self._loaded is None:
            files = [self._read[request][1] for request in self.requests]
            self._loaded = UserDictionary(files, self._variants, self._domain)
        return self._loaded
