"""LibreTranslate's API, so that its clients and the CAT tools that know it work unchanged."""

import io
from functools import partial
from pathlib import PureWindowsPath
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response, UploadFile
from pydantic import BaseModel, Field

from transfer_mt.documents.formats import EXTENSIONS, format_of
from transfer_mt.documents.source import LINE_END, Source
from transfer_mt.documents.translation import Report, translate_source, translate_string, write_pieces
from transfer_mt.errors import TransferError
from transfer_mt.memory.unit import is_language
from transfer_mt.server.context import Context, Served
from transfer_mt.server.downloads import KEPT_MINUTES
from transfer_mt.server.engines import Engine
from transfer_mt.server.guard import UPLOAD_PATH
from transfer_mt.server.languages import Detection, Language, detect, languages_of
from transfer_mt.server.parameters import FORM, JSON, MULTIPART, Text, check_size, described, parameters

router = APIRouter(tags=["LibreTranslate"])
AUTO = "auto"
_Source = Annotated[str, Field(description="A language code, or auto.")]


class TextRequest(BaseModel):
    q: Text | list[Text] = Field(description="A text, or a list of texts that have nothing to do with one another.")
    source: _Source
    target: str
    format: Literal["text", "html"] = "text"
    alternatives: int = Field(default=0, description="How many further translations are wanted. HTML has none.")


class TextAnswer(BaseModel):
    """For a list of texts, each field but the last is a list with an item for each."""

    translatedText: str | list[str]
    alternatives: list[str] | list[list[str]] | None = None
    detectedLanguage: Detection | list[Detection] | None = None
    failures: list[str] | None = Field(default=None, description="What was left untranslated, and why.")


class FileRequest(BaseModel):
    file: UploadFile = Field(description="Its extension says its format.")
    source: _Source
    target: str


class FileAnswer(BaseModel):
    translatedFileUrl: str
    failures: list[str] | None = Field(default=None, description="What was left untranslated, and why.")


class DetectRequest(BaseModel):
    q: Text


@router.post("/translate", openapi_extra=described(TextRequest, JSON, FORM), response_model_exclude_none=True)
async def translate(request: Request, context: Served) -> TextAnswer:
    """Translate text or HTML."""
    asked, limits = await parameters(request, TextRequest), context.limits
    texts = asked.q if isinstance(asked.q, list) else [asked.q]
    check_size(len(texts), limits.texts)
    check_size(sum(map(len, texts)), limits.characters)
    if asked.alternatives > limits.alternatives:
        raise TransferError(f"Invalid request: alternatives parameter must be <= {limits.alternatives}")
    report, answers = Report(), []
    for text in texts:
        detected = _detected(context, text, asked.target) if asked.source == AUTO else None
        engine = _engine(context, detected.language if detected else asked.source, asked.target)
        done: tuple[str, list[str]] = text, []
        if engine:
            done = await context.engines.run(request, engine, partial(_translated, engine, text, asked, report))
        answers.append((*done, detected))
    translations, alternatives, languages = (
        list(column) if isinstance(asked.q, list) else column[0] for column in zip(*answers, strict=True)
    )
    return TextAnswer(
        translatedText=translations,
        alternatives=alternatives if asked.alternatives > 0 else None,
        detectedLanguage=languages if asked.source == AUTO else None,
        failures=report.failures or None,
    )


@router.post(UPLOAD_PATH, openapi_extra=described(FileRequest, MULTIPART), response_model_exclude_none=True)
async def translate_file(request: Request, context: Served) -> FileAnswer:
    """Translate a document, and say where to fetch it."""
    asked = await parameters(request, FileRequest)
    name, content, report = PureWindowsPath(asked.file.filename or ""), await asked.file.read(), Report()
    if not content:
        raise TransferError("Invalid request: empty file")
    if not format_of(name):
        raise TransferError("Invalid request: file format not supported")
    # Markup would mislead the detection, so a file goes by the one pair that has its target.
    sources = {one.pair.source for one in context.served if is_language(asked.target, one.pair.target)}
    if asked.source == AUTO and len(sources) > 1:
        raise TransferError(f"Invalid request: name the file's language, one of {', '.join(sorted(sources))}")
    engine = _engine(context, min(sources) if asked.source == AUTO and sources else asked.source, asked.target)
    if engine:
        source = Source(io.BytesIO(content), name.name)
        content = await context.engines.run(request, engine, partial(_document, engine, source, report))
    key = context.downloads.add(f"{name.stem}_{asked.target}{name.suffix}", content)
    return FileAnswer(
        translatedFileUrl=str(request.url_for("download_file", key=key)), failures=report.failures or None
    )


@router.get("/download_file/{key}", response_class=Response)
async def download_file(key: str, context: Served) -> Response:
    """Fetch a translated document."""
    if (found := context.downloads.get(key)) is None:
        raise HTTPException(404, f"there is no such file; a translation is kept for {KEPT_MINUTES} minutes")
    disposition = f"attachment; filename*=UTF-8''{quote(found[0], safe='', errors='replace')}"
    return Response(found[1], media_type="application/octet-stream", headers={"Content-Disposition": disposition})


@router.get("/languages")
@router.post("/languages", include_in_schema=False)
async def languages(context: Served) -> list[Language]:
    """The languages, each with those that it can be translated to."""
    return languages_of(context.served)


@router.post("/detect", openapi_extra=described(DetectRequest, JSON, FORM))
async def detect_language(request: Request, context: Served) -> list[Detection]:
    """Which of the source languages a text is in, by its script."""
    return detect(context.served, (await parameters(request, DetectRequest)).q)


@router.get("/frontend/settings")
async def frontend_settings(context: Served) -> dict[str, Any]:
    """What a client may offer."""
    first, names = context.served[0].pair, {one.code: one.name for one in languages_of(context.served)}
    sides = {"source": first.source, "target": first.target}
    return {
        "charLimit": context.limits.characters,
        "frontendTimeout": 500,
        "apiKeys": False,
        "keyRequired": False,
        "suggestions": False,
        "filesTranslation": True,
        "supportedFilesFormat": [suffix for suffixes in EXTENSIONS.values() for suffix in suffixes],
        "language": {side: {"code": code, "name": names[code]} for side, code in sides.items()},
    }


def _detected(context: Context, text: str, target: str) -> Detection:
    """Of the likeliest languages, one that can be translated."""
    found = detect(context.served, text)
    best = [one for one in found if one.confidence == found[0].confidence]
    return next((one for one in best if context.engines.between(one.language, target)), best[0])


def _engine(context: Context, source: str, target: str) -> Engine | None:
    """None if the text is in the target language already."""
    if engine := context.engines.between(source, target):
        return engine
    known, named = languages_of(context.served), []
    for tag in (source, target):
        if (language := next((one for one in known if is_language(tag, one.code)), None)) is None:
            raise TransferError(f"{tag} is not supported")
        named.append(f"{language.name} ({language.code})")
    if named[0] != named[1]:
        raise TransferError(f"{named[1]} is not available as a target language from {named[0]}")
    return None


def _translated(engine: Engine, text: str, asked: TextRequest, report: Report) -> tuple[str, list[str]]:
    """The second alternative of a text has the second best of each of its lines, and so on."""
    best = translate_string(engine, text, asked.format, report)
    if asked.alternatives <= 0 or asked.format != "text":
        return best, []
    lines = [line.alternatives for line in engine.translate_lines(LINE_END.split(text), asked.alternatives + 1)]
    ends = [*LINE_END.findall(text), ""]
    others = (
        "".join(ranked[rank if rank < len(ranked) else 0][1] + end for ranked, end in zip(lines, ends, strict=True))
        for rank in range(1, max(map(len, lines)))
    )
    return best, [one for one in dict.fromkeys(others) if one != best]


def _document(engine: Engine, source: Source, report: Report) -> bytes:
    write_pieces(translate_source(engine, source, report), written := io.BytesIO(), source)
    return written.getvalue()
