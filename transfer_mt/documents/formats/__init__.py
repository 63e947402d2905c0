"""The formats. Each module has `read(source, conventions)`, which gives a document's parts in order, and `STREAMS`."""

from pathlib import PurePath

EXTENSIONS = {
    "text": (".txt", ".text"),
    "html": (".html", ".htm", ".xhtml"),
    "markdown": (".md", ".markdown", ".mdown", ".mkd"),
    "srt": (".srt",),
    "vtt": (".vtt",),
    "po": (".po", ".pot"),
    "xliff": (".xlf", ".xliff"),
    "docx": (".docx",),
    "conllu": (".conllu", ".conll"),
}


def format_of(name: str | PurePath) -> str:
    """The format that a file's extension names, or nothing."""
    suffix = PurePath(name).suffix.lower()
    return next((one for one, suffixes in EXTENSIONS.items() if suffix in suffixes), "")
