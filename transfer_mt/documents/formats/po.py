"""gettext catalogues. Each entry is read alone, and only its flags and its empty translation are written anew."""

import gettext
import re
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import polib

from transfer_mt.documents.conventions import Conventions
from transfer_mt.documents.inline import Part, verbatim, written
from transfer_mt.documents.messages import Message
from transfer_mt.documents.source import Source
from transfer_mt.memory.unit import is_language

STREAMS = True
_MANY = 20
"""Past the small numbers, which may have a classifier or a form of their own."""
_PLURAL_FORMS = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]{1,500})")
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(a)|(['?])|.)")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
# polib ends a line at each of these, so it is shown lone surrogates in their place.
_HIDDEN = {ord(one): 0xD800 + at for at, one in enumerate("\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029")}
_SHOWN = {hidden: one for one, hidden in _HIDDEN.items()}


class _Entry(NamedTuple):
    number: int
    lines: list[str]

    @property
    def line_end(self) -> str:
        return self.lines[0][len(self.lines[0].rstrip("\r\n")) :] or "\n"

    def first(self, *starts: str) -> int:
        return next(at for at, line in enumerate(self.lines) if line.lstrip().startswith(starts))

    def rewritten(self, translations: Sequence[str], is_plural: bool) -> list[str]:
        """With these in place of its `msgstr`s."""
        lines = []
        for index, translation in enumerate(translations):
            pieces = re.findall(r"[^\n]*\n|[^\n]+", translation)
            first, *rest = map(_quoted, pieces if len(pieces) == 1 else ["", *pieces])
            lines += [f"msgstr[{index}] {first}" if is_plural else f"msgstr {first}", *rest]
        return self.lines[: self.first("msgstr")] + [line + self.line_end for line in lines]


def read(source: Source, conventions: Conventions) -> Iterator[Part]:
    counts = _counts(conventions.plural_forms, source)
    has_header = False
    for entry in _entries(source, conventions):
        source.has_mark = False  # gettext's tools refuse a byte order mark, so none is written back.
        if not any(line.strip() and not line.lstrip().startswith("#") for line in entry.lines):
            yield verbatim("".join(entry.lines))
            continue
        message = _parsed(entry, source)
        if not message.msgid and message.msgctxt is None:
            header, counts = _header(message.msgstr, source, conventions, entry.number)
            yield verbatim("".join(entry.lines if header == message.msgstr else entry.rewritten([header], False)))
        else:
            if not has_header:  # Without one, gettext's tools take the file for ASCII.
                header, _ = _header("", source, conventions, 0)
                blank = _Entry(0, [f'msgid ""{entry.line_end}', "msgstr"])
                yield verbatim("".join(blank.rewritten([header], False)) + entry.line_end)
            is_done = message.msgstr or any(message.msgstr_plural.values())
            yield verbatim("".join(entry.lines)) if is_done else _part(entry, message, counts, source, conventions)
        has_header = True


def _entries(source: Source, conventions: Conventions) -> Iterator[_Entry]:
    """Each entry with its comments. Blank lines after one come apart."""
    entry, size, is_complete = _Entry(1, []), 0, False
    for number, line in filter(itemgetter(1), source.lines(conventions.encodings, may_declare=True)):
        start = line.lstrip()
        is_between = not start and not any(one.strip() and not one.lstrip().startswith("#") for one in entry.lines[-1:])
        if entry.lines and is_complete and not start.startswith(('"', "msgstr")):
            yield entry
            entry, size, is_complete = _Entry(number, []), 0, False
        entry.lines.append(line)
        source.check_size(size := size + len(line))
        is_complete |= start.startswith("msgstr")
        if is_between and (len(entry.lines) == 1 or entry.lines[-2].startswith("#~")):
            yield entry
            entry, size = _Entry(number + 1, []), 0
    if entry.lines:
        yield entry


def _parsed(entry: _Entry, source: Source) -> polib.POEntry:
    lines = [line.strip(" \t\r\n") for line in entry.lines]
    # Only the flags among the comments matter. A context keeps polib from taking the entry for its header.
    kept = [
        _unescaped(line) if line.startswith(("#,", "msg", '"')) else "" if line[:1] in "#" else line for line in lines
    ]
    try:
        catalogue = polib.pofile("\n".join(line.translate(_HIDDEN) for line in kept) + "\n", encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        found = re.search(r"line (\d+)", str(error))
        number = entry.number + (int(found[1]) - 1 if found else 0)
        raise source.error(f"not PO: {lines[number - entry.number][:60]!r} cannot stand here", number) from None
    for at, line in enumerate(lines):
        if line.startswith(("msg", '"')) and not re.fullmatch(r'(?:msg\S+\s*)?"(?:[^"\\]|\\.)*+"', line):
            raise source.error("not PO: a string lacks its quotation mark", entry.number + at)
    if not any(line.startswith("msgstr") for line in lines):
        raise source.error("not PO: this entry has no msgstr", entry.number + entry.first("msg", '"'))
    if catalogue:
        return catalogue[0]
    strings = (line.partition('"')[2][:-1] for line in kept[entry.first("msgstr") :])
    return polib.POEntry(msgstr=polib.unescape("".join(strings)))


def _unescaped(line: str) -> str:
    """Resolve the escapes of C that polib does not know. Those of bytes beyond ASCII are UTF-8."""

    def character(found: re.Match[str]) -> str:
        if not (found[1] or found[2]):
            return "\a" if found[3] else found[4] or found[0]
        byte = bytes([int(found[1], 8) % 256 if found[1] else int(found[2], 16)])
        return str(polib.escape(byte.decode(errors="surrogateescape")))

    return _ESCAPE.sub(character, line).encode(errors="surrogateescape").decode(errors="replace")


def _quoted(text: str) -> str:
    return '"' + _CONTROL.sub(lambda found: f"\\{ord(found[0]):03o}", polib.escape(text)) + '"'


def _header(header: str, source: Source, conventions: Conventions, number: int) -> tuple[str, list[int]]:
    """The header for the target language in UTF-8, and a count for each of its plural forms."""

    def value(key: str) -> str:
        found = re.search(rf"(?im)^{key}:(.*)", header)
        return found[1].strip() if found else ""

    language = value("Language").partition("@")[0]
    is_target = is_language(language, conventions.target)
    if not is_target and re.match(r"[a-z]{2,3}(?![a-z])", language) and not is_language(language, conventions.source):
        raise source.error(
            f"this is a catalogue for '{language}', not '{conventions.target}'; use its template", number
        )
    changes = {} if is_target else {"Language": conventions.target}
    if not (is_target and _PLURAL_FORMS.match(value("Plural-Forms"))):
        changes["Plural-Forms"] = conventions.plural_forms
    if not value("Content-Type").lower().endswith("charset=utf-8"):
        changes["Content-Type"] = "text/plain; charset=UTF-8"
    for key, new in changes.items():
        header, count = re.subn(rf"(?im)^{key}:.*", f"{key}: {new}", header)
        header += "" if count else "\n" * (header[-1:] not in "\n") + f"{key}: {new}\n"
    return header, _counts(value("Plural-Forms"), source)


def _counts(plural_forms: str, source: Source) -> list[int]:
    """For each form, a number that takes it: 1 only if 2 takes another."""
    try:
        if not (found := _PLURAL_FORMS.match(plural_forms)):
            raise ValueError
        form_of = gettext.c2py(found[2].strip())
        counts = {form_of(count): count for count in reversed([_MANY, 2, 1, *range(3, 200), 0])}
    except ValueError, ArithmeticError, SyntaxError:
        raise source.error(f"the plural forms '{plural_forms}' cannot be read") from None
    return [counts.get(form, _MANY) for form in range(int(found[1]))]


def _part(entry: _Entry, read: polib.POEntry, counts: Sequence[int], source: Source, conventions: Conventions) -> Part:
    position = source.at(entry.number + entry.first("msgid"))
    formats = [flag.removesuffix("-format") for flag in read.flags if flag.endswith("-format")]
    one, many = read.msgid.translate(_SHOWN), read.msgid_plural.translate(_SHOWN)
    counts = counts if many else [1]
    forms = {count: Message([one if count == 1 else many], position, conventions, formats) for count in counts}
    for count, form in forms.items() if many else ():
        form.count_as(count, many if count == 1 else one)

    def write() -> str:
        done = {count: written(content) for count, form in forms.items() if (content := form.translation())}
        if len(done) < len(forms):
            return "".join(entry.rewritten([""] * len(counts), True) if many else entry.lines)
        return "".join(_fuzzy(entry, entry.rewritten([done[count] for count in counts], bool(many))))

    return Part([form.text for form in forms.values()], write)


def _fuzzy(entry: _Entry, lines: list[str]) -> list[str]:
    at = entry.first("#,", "#|", "msg")
    if not lines[at].lstrip().startswith("#,"):
        lines.insert(at, f"#, fuzzy{entry.line_end}")
    elif not re.search(r"[, ]fuzzy\b", lines[at]):
        lines[at] = lines[at].replace("#,", "#, fuzzy,", 1)
    return lines
