"""Put the endpoints, the guard and the workbench together."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from transfer_mt.errors import TransferError
from transfer_mt.server import api, libretranslate
from transfer_mt.server.context import Context
from transfer_mt.server.engines import Engines
from transfer_mt.server.guard import Guard
from transfer_mt.server.settings import Access, Limits
from transfer_mt.server.turns import Abandoned

_STATIC = Path(__file__).parent / "static"


class Error(BaseModel):
    error: str


def create_app(engines: Engines, limits: Limits, access: Access) -> FastAPI:
    app = FastAPI(
        title="transfer-mt",
        version=version("transfer-mt"),
        description="Rule-based machine translation. Offsets count Unicode code points, from 0.",
        responses={"4XX": {"model": Error, "description": "The request is refused, and `error` says why."}},
        docs_url=None,  # FastAPI's own pages load their scripts from another site.
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.context = Context(engines, limits)
    app.include_router(libretranslate.router)
    app.include_router(api.router)
    app.mount("/static", StaticFiles(directory=_STATIC))

    @app.get("/", include_in_schema=False)
    async def workbench() -> FileResponse:
        return FileResponse(_STATIC / "workbench.html")

    @app.get("/docs", include_in_schema=False)
    async def docs() -> FileResponse:
        return FileResponse(_STATIC / "docs.html")

    expected = TransferError, HTTPException, RequestValidationError, ValidationError, Abandoned, ClientDisconnect
    for kind in (*expected, Exception):
        app.add_exception_handler(kind, _refusal)
    if access.origins:
        app.add_middleware(CORSMiddleware, allow_origins=access.origins, allow_methods=["GET", "POST"])
    app.add_middleware(Guard, access=access, limits=limits)
    return app


async def _refusal(request: Request, error: Exception) -> JSONResponse:
    """Every error has LibreTranslate's shape."""
    match error:
        case HTTPException():
            status, message = error.status_code, error.detail
        case RequestValidationError() | ValidationError():
            status, message = 400, _invalid(error.errors())
        case Abandoned():
            status, message = 503, "the server is stopping"
        case TransferError() | ClientDisconnect():
            status, message = 400, str(error)
        case _:
            status, message = 500, f"Cannot translate text: {type(error).__name__}; the server's log has the cause"
    return JSONResponse({"error": message.encode(errors="replace").decode()}, status, getattr(error, "headers", None))


def _invalid(errors: Sequence[Any]) -> str:
    first = errors[0]
    name = next((part for part in first["loc"] if isinstance(part, str) and part not in ("body", "query")), "")
    if not name:
        return "Invalid request: the body must be a JSON object, sent as application/json"
    if first["type"] == "missing":
        return f"Invalid request: missing {name} parameter"
    if name == "format":
        return f"{first['input']} format is not supported"
    return f"Invalid request: {name} parameter: {first['msg']}"
