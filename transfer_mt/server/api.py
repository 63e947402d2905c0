"""Our own endpoints: explanations, scores, dictionaries and trial rules."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request

from transfer_mt.authoring.lint import doubts
from transfer_mt.documents.digests import scored_record
from transfer_mt.documents.source import LINE_END, Source
from transfer_mt.documents.translation import Report, translate_segments
from transfer_mt.glossary.adding import add_entry
from transfer_mt.glossary.lookup import look_up
from transfer_mt.lexicon.entry import Entry
from transfer_mt.lexicon.user import UserDictionary
from transfer_mt.paths import shown
from transfer_mt.pipeline import Pipeline
from transfer_mt.rule_language.mistakes import RuleError
from transfer_mt.server import schemas
from transfer_mt.server.context import Context, Served
from transfer_mt.server.engines import Engine
from transfer_mt.server.guard import is_own_user, own_user_only
from transfer_mt.server.inspection import Inspector, sense_of
from transfer_mt.server.parameters import check_size
from transfer_mt.structures import Term
from transfer_mt.translatability.scoring import score_line
from transfer_mt.translator import LineTranslation, Translator

router = APIRouter(prefix="/api", tags=["transfer-mt"])
_TRIAL = "trial"
_LONGEST_TERM = 500


@router.get("/status")
async def status(request: Request, context: Served) -> schemas.Status:
    """The pairs that are served, and the state of their files."""
    pairs = [await context.engines.run(request, engine, partial(_status, engine)) for engine in context.served]
    return schemas.Status(
        pairs=pairs, may_edit=is_own_user(request), explained_characters=context.limits.explained_characters
    )


@router.post("/translate")
async def translate(asked: schemas.RankedPassage, request: Request, context: Served) -> schemas.Records:
    """Translate, with each word's source, origin and score."""
    return await _records(asked, request, context, scored_record)


@router.post("/score")
async def score(asked: schemas.Passage, request: Request, context: Served) -> schemas.Records:
    """How well each sentence is likely to be translated, and why."""
    return await _records(asked, request, context, lambda pipeline, line: score_line(pipeline, line).record())


@router.post("/explain")
async def explain(asked: schemas.RankedPassage, request: Request, context: Served) -> schemas.Explanation:
    """Translate, with each word's senses, candidates and rules, and each sentence's score and trees."""
    engine = _engine(context, asked, context.limits.explained_characters)

    def explained() -> schemas.Explanation:
        inspector = Inspector(engine.pipeline)
        return schemas.Explanation(lines=list(map(inspector.line, _lines(engine, asked))))

    return await context.engines.run(request, engine, explained)


@router.get("/dictionary")
async def entries(
    pair: str, word: Annotated[str, Query(min_length=1, max_length=_LONGEST_TERM)], request: Request, context: Served
) -> schemas.Entries:
    """Every entry for a word or phrase, in any form."""
    engine = context.engines.named(pair)

    def found() -> schemas.Entries:
        terms, rules, own, senses = look_up(engine.pipeline, word)
        return schemas.Entries(
            user=list(map(_entry, terms)),
            system=list(map(_entry, own)),
            rules=[str(rule.origin) for rule in rules],
            senses=[sense_of(engine.pipeline.inventory, sense.name, sense.share) for sense in senses],
        )

    return await context.engines.run(request, engine, found)


@router.post("/dictionary", dependencies=[Depends(own_user_only)])
async def add(asked: schemas.NewEntry, request: Request, context: Served) -> schemas.Entry:
    """Add an entry to the pair's last dictionary, or change the one that it has. Only for the server's own machine."""
    engine = context.engines.named(asked.pair)
    if not engine.settings.dictionaries:
        raise HTTPException(409, f"there is no dictionary to save it in; start the server with -d {engine.name}=FILE")
    cells = asked.model_dump(by_alias=True, exclude={"pair", "do_not_translate"})
    cells["do not translate"] = "yes" if asked.do_not_translate else ""

    def check(term: Term) -> None:
        if term.condition or term.word_class or term.forms:  # Only the rules can say whether these are valid.
            Pipeline(engine.pair, terms=UserDictionary([[term]]))

    work = partial(add_entry, engine.settings.dictionaries[-1], engine.pair, cells, check)
    return _entry(await context.engines.run(request, engine, work))


@router.post("/try", dependencies=[Depends(own_user_only)])
async def try_rules(asked: schemas.Trial, request: Request, context: Served) -> schemas.TrialResult:
    """What some rules would change in a text, or what is wrong with them. Only for the server's own machine."""
    engine = _engine(context, asked, context.limits.explained_characters)
    check_size(len(asked.rules), context.limits.characters)

    def tried() -> schemas.TrialResult:
        try:
            trial = engine.trying(LINE_END.sub("\n", asked.rules), _TRIAL)
        except RuleError as error:
            return schemas.TrialResult(errors=[schemas.Mistake(**one._asdict()) for one in error.mistakes])
        before, after = _sentences(engine, asked), _sentences(trial, asked)
        return schemas.TrialResult(
            warnings=[schemas.Mistake(**one._asdict()) for one in doubts(trial.pipeline.rules) if one.file == _TRIAL],
            changes=[
                schemas.Change(source=source, before=old, after=new)
                for (source, old), (_, new) in zip(before, after, strict=False)
                if old != new
            ],
            sentences=len(before),
        )

    return await context.engines.run(request, engine, tried)


async def _records(
    asked: schemas.Passage,
    request: Request,
    context: Context,
    record: Callable[[Pipeline, LineTranslation], dict[str, Any]],
) -> schemas.Records:
    engine = _engine(context, asked, context.limits.characters)

    def recorded() -> schemas.Records:
        lines = translate_segments(engine, Source(asked.text, format="text"), Report(), getattr(asked, "nbest", 1))
        return schemas.Records(lines=[record(engine.pipeline, line) for _, line in lines])

    return await context.engines.run(request, engine, recorded)


def _engine(context: Context, asked: schemas.Passage, longest: int) -> Engine:
    check_size(len(asked.text), longest)
    if getattr(asked, "nbest", 1) > context.limits.alternatives:
        raise HTTPException(400, f"Invalid request: nbest parameter must be <= {context.limits.alternatives}")
    return context.engines.named(asked.pair)


def _lines(translator: Translator, asked: schemas.Passage) -> Iterator[LineTranslation]:
    return translator.translate_lines(LINE_END.split(asked.text), getattr(asked, "nbest", 1))


def _sentences(translator: Translator, asked: schemas.Passage) -> list[tuple[str, str]]:
    return [
        (line.source[sentence.tree.start : sentence.tree.end], sentence.derivations[0].text)
        for line in _lines(translator, asked)
        for sentence in line.sentences
    ]


def _status(engine: Engine) -> schemas.PairStatus:
    pair, dictionaries = engine.pair, engine.settings.dictionaries
    return schemas.PairStatus(
        name=engine.name,
        description=pair.description,
        source=pair.source,
        target=pair.target,
        dictionary=shown(dictionaries[-1]) if dictionaries else None,
        version=engine.version,
        problem=engine.problem,
    )


def _entry(entry: Term | Entry) -> schemas.Entry:
    return schemas.Entry(source=entry.source, target=entry.target, pos=entry.pos, origin=str(entry.origin))
