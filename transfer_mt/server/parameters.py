"""A request's parameters, as LibreTranslate takes them: from JSON, a form or the query."""

import json
from typing import Annotated, Any
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from transfer_mt.errors import TransferError

JSON, FORM, MULTIPART = "application/json", "application/x-www-form-urlencoded", "multipart/form-data"
_MOST_FIELDS = 2_000
Text = Annotated[str, Field(min_length=0)]
"""With any constraint, pydantic refuses a lone surrogate, which no answer could be encoded with."""


class _InMemory(MultiPartParser):
    spool_max_size = 0  # No limit, so that users' files never reach the disk. The guard has limited the body.


async def parameters[Model: BaseModel](request: Request, model: type[Model]) -> Model:
    """An empty value is a missing one."""
    values = await _body(request)
    return model.model_validate(
        {name: value for name, value in {**request.query_params, **values}.items() if value not in ("", None, [])}
    )


def described(model: type[BaseModel], *kinds: str) -> dict[str, Any]:
    """What OpenAPI should say of a body that `parameters` reads."""
    schema = model.model_json_schema()
    return {"requestBody": {"required": True, "content": {kind: {"schema": schema} for kind in kinds}}}


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TransferError(f"Invalid request: request ({size}) exceeds text limit ({limit})")


async def _body(request: Request) -> dict[str, Any]:
    kind = request.headers.get("content-type", FORM).partition(";")[0].strip().lower()
    try:
        if kind == MULTIPART:
            parser = _InMemory(request.headers, request.stream(), max_files=1, max_part_size=2**62)
            return _gathered((await parser.parse()).multi_items())
        if kind == FORM:
            text = (await request.body()).decode()
            return _gathered(parse_qsl(text, keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS))
        if kind != JSON and not kind.endswith("+json"):
            raise TransferError(f"Invalid request: send JSON or a form, not {kind}")
        values = json.loads(await request.body())
    except UnicodeDecodeError:
        raise TransferError("Invalid request: the body is not UTF-8") from None
    except (ValueError, RecursionError, MultiPartException) as error:
        raise TransferError(f"Invalid request: the body is not valid {kind}: {error}") from None
    if not isinstance(values, dict):
        raise TransferError("Invalid JSON format")
    return values


def _gathered(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    """A name that is repeated has a list."""
    values: dict[str, list[Any]] = {}
    for name, value in fields:
        values.setdefault(name, []).append(value)
    return {name: some if len(some) > 1 else some[0] for name, some in values.items()}
