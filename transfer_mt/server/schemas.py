"""The requests and answers of our own endpoints."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from transfer_mt.server.parameters import Text

Span = tuple[int, int]
PairName = Annotated[Text, Field(description="Such as ja-en.")]


class Passage(BaseModel):
    model_config = ConfigDict(extra="forbid")
    pair: PairName
    text: Text = Field(description="Plain text. The answer has an item for each line.")


class RankedPassage(Passage):
    nbest: int = Field(default=1, ge=1, description="How many translations of each sentence are wanted.")


class Trial(Passage):
    rules: Text = Field(description="Rules to layer over the pair's for this request. They are not saved.")


class NewEntry(BaseModel):
    """The columns of a dictionary."""

    model_config = ConfigDict(extra="forbid")
    pair: PairName
    source: Text
    target: Text = ""
    pos: Text = Field(default="", description="Limits the entry to this part of speech.")
    gender: Text = ""
    forms: Text = ""
    countability: Text = ""
    domain: Text = ""
    condition: Text = ""
    forbidden: Text = ""
    word_class: Text = Field(default="", alias="class")
    do_not_translate: bool = False


class PairStatus(BaseModel):
    name: str
    description: str
    source: str
    target: str
    dictionary: str | None = Field(description="Where new entries are saved.")
    version: int = Field(description="Rises with each edit to the dictionaries and rules that is taken in.")
    problem: str = Field(description="What is wrong with the files on disk, while the last good version is in use.")


class Status(BaseModel):
    pairs: list[PairStatus]
    may_edit: bool = Field(description="Whether this client may add entries and try rules.")
    explained_characters: int = Field(description="The most text that one request to explain or try may have.")


class Records(BaseModel):
    lines: list[dict[str, Any]] = Field(description="What the command of the same name prints with --json.")


class Cause(BaseModel):
    origin: str = Field(description="The file, line and name of a rule or entry.")
    text: str = Field(description="A rule's own line.")


class Sense(BaseModel):
    name: str
    probability: float
    synonyms: list[str]
    classes: list[str] = Field(description="The nearest of those above it.")


class Candidate(BaseModel):
    source: str = Field(description="The source of an entry that would choose it; empty if no entry could.")
    target: str
    pos: str
    score: float | None = Field(default=None, description="Null if it was ruled out before the search.")
    scores: dict[str, float] = Field(default={}, description="The parts of the score, before they are weighted.")
    tier: str = "scored"
    is_chosen: bool = False
    causes: list[Cause]


class SourceWord(BaseModel):
    text: str
    spans: list[Span] = Field(description="Its own place in the line, then those of its function words.")
    lemma: str
    pos: str
    relation: str
    head: str = Field(description="The lemma of the word that it depends on, if any.")
    entry_source: str = Field(description="The source of an entry for it.")
    entry_pos: str = Field(description="The part of speech that such an entry should be limited to, if any.")
    entry_details: dict[str, str] = Field(description="What else an entry must say to replace the present one.")
    senses: list[Sense]
    candidates: list[Candidate]


class TargetWord(BaseModel):
    span: Span = Field(description="In the line's translation.")
    sources: list[Span]
    word: int | None = Field(description="The index of the source word that it was made for.")
    is_function: bool = Field(description="Whether the grammar added it, and no entry.")
    is_unknown: bool
    causes: list[Cause]


class Alternative(BaseModel):
    translation: str
    score: float


class Sentence(BaseModel):
    source: Span
    target: Span
    translatability: dict[str, Any] = Field(description="As in the sentences of `score --json`, with the main reasons.")
    memory: list[dict[str, Any]] = Field(description="The stored examples that were used.")
    words: list[SourceWord]
    target_words: list[TargetWord]
    alternatives: list[Alternative]
    drawings: dict[str, str] = Field(description="The trees and the predicate-argument graph, as SVG, by title.")


class Line(BaseModel):
    source: str
    translation: str
    sentences: list[Sentence]
    failures: list[str]


class Explanation(BaseModel):
    lines: list[Line]


class Mistake(BaseModel):
    file: str = Field(description="`trial` for the rules of the request.")
    line: int = Field(description="From 1, as is the column.")
    column: int
    length: int
    problem: str
    advice: str
    text: str = Field(description="The whole of that line.")


class Change(BaseModel):
    source: str
    before: str
    after: str


class TrialResult(BaseModel):
    errors: list[Mistake] = []
    warnings: list[Mistake] = Field(default=[], description="Rules that are shadowed or can never fire.")
    changes: list[Change] = Field(default=[], description="The sentences that the rules translate otherwise.")
    sentences: int = Field(default=0, description="How many were tried.")


class Entry(BaseModel):
    source: str
    target: str
    pos: str
    origin: str


class Entries(BaseModel):
    user: list[Entry] = Field(description="In order of precedence.")
    system: list[Entry]
    rules: list[str] = Field(description="Where the `select` rules for the word are.")
    senses: list[Sense]
