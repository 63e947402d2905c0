"""Write the files of a new pair, which translates at once, if only by copying."""

import re
from pathlib import Path
from typing import Any

import yaml

from transfer_mt.errors import TransferError
from transfer_mt.files import reporting
from transfer_mt.pair import FORMAT, MANIFEST, shipped_languages

_TEMPLATES = Path(__file__).with_name("templates")
_CODE = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
_SPACING = {"none_before": r"[,.;:?!)\]%”]", "none_after": r"[(\[“]"}


def scaffold(
    folder: Path, source: str, target: str, spacy: str = "", conllu: bool = False, word_list: bool = False
) -> list[Path]:
    """Make a pair in `folder`, and give the files. A source with no parser, ours or named, gets a word list."""
    for code in (source, target):
        if not _CODE.fullmatch(code):
            raise TransferError(f"'{code}' is not a language code, such as fr or pt_BR")
    manifest: dict[str, Any] = {"format": FORMAT, "source": source, "target": target}
    manifest["description"] = f"{source} to {target}"
    rules = ["analysis.rules", "transfer.rules"]
    if spacy:
        manifest["spacy"] = str(Path(spacy).resolve()) if Path(spacy).is_dir() else spacy
    elif conllu:
        manifest["conllu"] = True
    elif word_list or source not in shipped_languages("analysis"):
        manifest |= {"word_list": "words.tsv", "mode": "direct"}
    # Words with no tree above them are no input for a shipped grammar, which builds clauses.
    is_own_target = "word_list" in manifest or target not in shipped_languages("generation")
    manifest |= {"rules": rules + ["generation.rules"] * is_own_target, "lexicons": ["lexicon.tsv"]}
    if is_own_target:
        manifest |= {"forms": ["forms.tsv"], "spacing": _SPACING}
    names = [*manifest["rules"], *manifest["lexicons"], *manifest.get("forms", ()), manifest.get("word_list")]
    texts = {MANIFEST: yaml.safe_dump(manifest, allow_unicode=True, sort_keys=False)}
    texts |= {name: (_TEMPLATES / name).read_text(encoding="utf-8") for name in names if name}
    with reporting(folder / MANIFEST, "write"):
        if taken := [name for name in texts if (folder / name).exists()]:
            raise TransferError(f"{folder / taken[0]} exists, and would be overwritten; name another folder")
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in texts]
