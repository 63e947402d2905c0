"""Running text with its inline markup, the same for every format."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from transfer_mt.errors import TransferError

DEEPEST_NESTING = 200
_RAISED = ("sup", "sub")


class Role(Enum):
    WORD = auto()
    """Stands in the sentence as a noun: code, an image, a variable."""
    NOTE = auto()
    """Has no width, and stays with the word that it touches: a footnote's mark, a comment."""
    SEAM = auto()
    """Has no width, and stays as far along the text as it was: a tag without its partner, a timestamp."""
    WRAP = auto()
    """A line break inside a sentence. It is left out if the translation has no room for it."""
    BREAK = auto()
    """No sentence crosses it."""


@dataclass(eq=False, slots=True)
class Kept:
    """Something that comes back as it was. `markup` is whatever its format needs to write it."""

    markup: Any
    role: Role
    stand_in: str = ""
    """What the translator is given for a word, if not a placeholder such as {1}."""


@dataclass(eq=False, slots=True)
class Span:
    """Markup around words, which follows them."""

    opening: Any
    closing: Any
    content: list[Inline]
    is_raised: bool = False
    """Whether it is a superscript or a subscript."""


Inline = str | Kept | Span


class Opening(NamedTuple):
    name: object
    markup: Any
    is_opaque: bool = False
    """Whether what it holds is not to be translated."""


class Closing(NamedTuple):
    name: object
    markup: Any


@dataclass(eq=False)
class Text:
    """A paragraph, a message or a cell."""

    content: list[Inline]
    position: str
    translation: list[Inline] = field(init=False)
    """The content itself, until it is translated."""
    has_failed: bool = False
    problems: list[str] = field(default_factory=list)
    """Why its format could not take the translation."""

    def __post_init__(self) -> None:
        self.translation = self.content

    @property
    def is_changed(self) -> bool:
        return self.translation is not self.content


class Part(NamedTuple):
    """A stretch of a document. `write` gives it back once its texts are translated."""

    texts: Sequence[Text]
    write: Callable[[], str | bytes]
    runs_on: bool = False
    """Whether its text is context for the next part's."""


PAUSE = Part((), str)
"""In place of a part: the reader may now have to wait for input, so all that has come is to be answered."""


def verbatim(text: str) -> Part:
    return Part((), lambda: text)


def paired(items: Iterable[Inline | Opening | Closing], position: str) -> list[Inline]:
    """Make spans of the tags that match. The others keep their order, so that the markup is no worse than it was."""
    content: list[Inline] = []
    opened: list[tuple[Opening, int]] = []
    names: Counter[object] = Counter()
    for item in items:
        if isinstance(item, Opening):
            opened.append((item, len(content)))
            names[item.name] += 1
            content.append(Kept(item.markup, Role.SEAM))
        elif not isinstance(item, Closing):
            content.append(item)
        elif not names[item.name]:
            content.append(Kept(item.markup, Role.SEAM))
        else:
            while True:
                opening, at = opened.pop()
                names[opening.name] -= 1
                if opening.name == item.name:
                    break
            span = Span(opening.markup, item.markup, content[at + 1 :], opening.name in _RAISED)
            content[at:] = [Kept(span, Role.WORD) if opening.is_opaque else span]
    _check_depth(content, position, 0)
    return content


def _check_depth(content: Sequence[Inline], position: str, depth: int) -> None:
    if depth > DEEPEST_NESTING:
        raise TransferError(f"{position}: the markup is nested more than {DEEPEST_NESTING} deep")
    for item in content:
        if isinstance(inner := item.markup if isinstance(item, Kept) else item, Span):
            _check_depth(inner.content, position, depth + 1)


def leaves(content: Iterable[Inline]) -> Iterator[str | Kept]:
    for item in content:
        if isinstance(item, Span):
            yield from leaves(item.content)
        else:
            yield item


def plain(content: Iterable[Inline]) -> str:
    return "".join(item for item in leaves(content) if isinstance(item, str))


def written(content: Iterable[Inline], escape: Callable[[str], str] = str) -> str:
    """For the formats whose markup is text."""
    pieces = []
    for item in content:
        inner = item.markup if isinstance(item, Kept) else item
        if isinstance(inner, Span):
            pieces.append(f"{inner.opening}{written(inner.content, escape)}{inner.closing}")
        else:
            pieces.append(escape(item) if isinstance(item, str) else str(inner))
    return "".join(pieces)
