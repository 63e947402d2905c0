"""The entries of a YAML file: a mapping from sources, or a list."""

from collections.abc import Iterator

import yaml

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.files import read_text
from transfer_mt.lexicon.dictionary_files.request import Record, Request
from transfer_mt.lexicon.dictionary_files.vocabulary import heading_of, keyword, meanings
from transfer_mt.paths import shown
from transfer_mt.structures import Origin

_REMARKS = ("note", "notes", "comment", "definition", "example")
_DEEPEST = 20


def composed(text: str, name: str) -> yaml.Node | None:
    """Composed and not loaded, so that lines are known and a target such as "no" or "1.10" stays text."""
    try:
        depth = 0
        for event in yaml.parse(text, yaml.CBaseLoader):  # libyaml's composer recurses without a limit.
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _DEEPEST:
                line = getattr(event.start_mark, "line", 0)
                raise TransferError(f"{name}:{line + 1}: nested too deeply for a dictionary")
        document: yaml.Node | None = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text.encode()[: getattr(error, "position", 0)].count(b"\n")
        cause = getattr(error, "problem", None) or getattr(error, "reason", error)
        raise TransferError(f"{name}:{line + 1}: not valid YAML: {cause}") from None
    return document


def yaml_records(request: Request) -> Iterator[Record]:
    name = shown(request.path)
    document = composed(read_text(request.path, request.encodings), name)
    if isinstance(document, yaml.MappingNode):
        for key, value in document.value:
            origin, source = Origin(name, key.start_mark.line + 1), _text(name, key)
            if isinstance(value, yaml.ScalarNode):
                yield origin, {"source": source, "target": value.value}
            else:
                for item in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    place = origin if item is value else Origin(name, item.start_mark.line + 1)
                    yield place, {"source": source, **_cells(name, item, request)}
    elif document is not None:
        for item in document.value if isinstance(document, yaml.SequenceNode) else [document]:
            yield Origin(name, item.start_mark.line + 1), _cells(name, item, request)


def _cells(name: str, node: yaml.Node, request: Request) -> dict[str, str]:
    place, cells = f"{name}:{node.start_mark.line + 1}", {}
    if not isinstance(node, yaml.MappingNode):
        raise TransferError(f"{place}: expected 'source: target', or an entry with keys such as source, target and pos")
    for key, value in node.value:
        written = keyword(_text(name, key))
        column, language = heading_of(written, request.languages)
        if not column and written not in _REMARKS:
            known = dict.fromkeys(meanings("columns").values())
            advice = suggestion(written, known) or "use " + ", ".join(known)
            raise TransferError(f"{place}: unknown key '{written}'; {advice}")
        if language and column in ("source", "target"):
            column = dict(zip(request.languages, ("source", "target"), strict=True)).get(language, "")
        if column == "forms" and isinstance(value, yaml.MappingNode):
            cells[column] = ";".join(f"{_text(name, one)}={_text(name, form)}" for one, form in value.value)
        elif column in ("forbidden", "condition") and isinstance(value, yaml.SequenceNode):
            cells[column] = ";".join(_text(name, one) for one in value.value)
        elif column:
            cells[column] = _text(name, value)
    return cells


def _text(name: str, node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise TransferError(f"{name}:{node.start_mark.line + 1}: expected one word or phrase here")
    return str(node.value)
