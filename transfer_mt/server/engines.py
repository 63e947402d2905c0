"""The translators that the server has loaded, and the one way for a request to use one."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from anyio import from_thread
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from transfer_mt.documents.conventions import Conventions
from transfer_mt.errors import TransferError
from transfer_mt.memory.unit import is_language
from transfer_mt.server.settings import PairSettings
from transfer_mt.server.turns import Turns
from transfer_mt.translator import LineTranslation, Translator


class Engine(Translator):
    def __init__(self, settings: PairSettings, turns: Turns) -> None:
        layers = settings.dictionaries, settings.rules, settings.mode, settings.domain, settings.choices
        super().__init__(settings.pair, *layers, memory=settings.memory)
        self.settings, self._turns = settings, turns
        self.pair = self.pipeline.pair
        self.name = f"{self.pair.source}-{self.pair.target}"
        self.conventions = Conventions(self.pair)
        self.version = 0
        """Counts the edits that have been taken in."""
        self.problem = ""
        """What is wrong with the files as they are now, while the last good version is in use."""

    def refresh(self) -> bool:
        try:
            has_changed = super().refresh()
        except TransferError as error:
            self.problem = str(error)
            print(f"transfer-mt: {error}\nThe last good version stays in use.", file=sys.stderr, flush=True)
            return False
        if has_changed:
            self.problem, self.version = "", self.version + 1
        return has_changed

    def translate_batches(self, batches: Iterable[Sequence[str]], nbest: int | None = 1) -> Iterator[LineTranslation]:
        for line in super().translate_batches(batches, nbest):
            yield line
            self._turns.give_way()


class Engines:
    def __init__(self, pairs: Iterable[PairSettings]) -> None:
        self._turns = Turns()
        self.is_stopping: Callable[[], bool] = lambda: False
        self.by_name: dict[str, Engine] = {}
        for settings in pairs:
            engine = Engine(settings, self._turns)
            if self.by_name.setdefault(engine.name, engine) is not engine:
                raise TransferError(f"two of the pairs translate {engine.name}; serve one of them")

    def warm_up(self) -> None:
        """Load what is otherwise loaded on first use, so that the first request is as quick as the rest."""
        with self._turns.taken():
            for engine in self.by_name.values():
                engine.translate("a b.")

    def named(self, pair: str) -> Engine:
        if pair not in self.by_name:
            raise TransferError(f"the pair '{pair}' is not served; use {', '.join(self.by_name)}")
        return self.by_name[pair]

    def between(self, source: str, target: str) -> Engine | None:
        """The tags may have regions, as in en-GB."""
        engines = self.by_name.values()
        return next(
            (e for e in engines if is_language(source, e.pair.source) and is_language(target, e.pair.target)), None
        )

    async def run[Result](self, request: Request, engine: Engine, work: Callable[[], Result]) -> Result:
        """Do `work` in its turn, with the engine's files as they are on disk."""

        def in_turn() -> Result:
            with self._turns.taken(lambda: self.is_stopping() or from_thread.run(request.is_disconnected)):
                engine.refresh()
                return work()

        return await run_in_threadpool(in_turn)
