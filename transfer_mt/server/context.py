"""All that the endpoints share."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from transfer_mt.server.downloads import Downloads
from transfer_mt.server.engines import Engine, Engines
from transfer_mt.server.settings import Limits


@dataclass(frozen=True)
class Context:
    engines: Engines
    limits: Limits
    downloads: Downloads = field(default_factory=Downloads)

    @property
    def served(self) -> list[Engine]:
        return list(self.engines.by_name.values())


async def _context(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


Served = Annotated[Context, Depends(_context)]
