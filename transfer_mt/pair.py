"""A language pair: the manifests that name its rules, lexicons, models and weights."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.files import read_text
from transfer_mt.paths import DATA, shown

FORMAT = 1
MANIFEST = "pair.yaml"
STATISTICAL = "statistical"
"""The mode that uses no rules, and the name of its weights."""
DIRECT = "direct"
"""The mode that uses no parser."""
MODES = (STATISTICAL, DIRECT, "syntactic", "semantic")
_SHIPPED = DATA / "rules"
_MERGED = ("text", "documents")
"""The mappings that a later manifest adds to, and does not replace."""
_READERS = frozenset({"spacy", "word_list", "conllu"})

Weights = dict[str, dict[str, float]]
"""For each genre of sentence, the weight of each score."""


@dataclass
class Pair:
    """The sum of its manifests: the two languages', the pair's own, and those of the folders that extend it."""

    name: str
    source: str = ""
    target: str = ""
    description: str = ""
    mode: str = "semantic"
    spacy: str | Path = ""
    """The installed pipeline, or the folder of one, that parses the source."""
    word_list: Path | None = None
    conllu: bool = False
    """Whether the source comes only as CoNLL-U."""
    rules: list[tuple[Path, frozenset[str]]] = field(default_factory=list)
    """Each rule file, with the modes that use it."""
    lexicons: list[Path] = field(default_factory=list)
    contexts: list[Path] = field(default_factory=list)
    phrase_tables: list[Path] = field(default_factory=list)
    language_models: dict[str, Path] = field(default_factory=dict)
    ontology: Path | None = None
    senses: Path | None = None
    target_senses: Path | None = None
    translatability: Path | None = None
    sense_model: Path | None = None
    tokens: Path | None = None
    weights: Weights = field(default_factory=dict)
    text: dict[str, Any] = field(default_factory=dict)
    spacing: dict[str, Any] = field(default_factory=dict)
    documents: dict[str, Any] = field(default_factory=dict)
    encodings: list[str] = field(default_factory=list)
    markers: list[str] = field(default_factory=list)
    unmarked_roles: dict[str, str] = field(default_factory=dict)
    clues: list[str] = field(default_factory=list)
    senses_need_rules: bool = False
    light_words: list[str] = field(default_factory=list)
    never_fixed: list[str] = field(default_factory=list)
    negated_words: str = ""
    cognates: dict[str, dict[str, str]] = field(default_factory=dict)
    settings: dict[str, list[str]] = field(default_factory=dict)
    beam: dict[str, Any] = field(default_factory=dict)
    genre_beams: dict[str, Any] = field(default_factory=dict)
    direct_beam: dict[str, Any] = field(default_factory=dict)


def _of_kind(kind: type, keys: str) -> dict[str, type]:
    return dict.fromkeys(keys.split(), kind)


_AS_WRITTEN = {
    **_of_kind(str, "source target description mode negated_words"),
    **_of_kind(bool, "conllu senses_need_rules"),
    **_of_kind(list, "encodings markers clues light_words never_fixed"),
    **_of_kind(dict, "text spacing documents unmarked_roles cognates settings beam genre_beams direct_beam"),
}
_KINDS = {
    **_AS_WRITTEN,
    **_of_kind(int, "format"),
    **_of_kind(str, "extends spacy word_list ontology senses sense_model target_senses tokens weights translatability"),
    **_of_kind(list, "rules lexicons contexts phrase_tables forms"),
    **_of_kind(dict, "language_models"),
}


def installed_pairs() -> list[str]:
    return sorted(path.parent.name for path in _SHIPPED.glob(f"*/{MANIFEST}"))


def load_pair(name: str | Path) -> Pair:
    """A shipped pair by its name, or any pair by its folder."""
    pair = Pair(str(name))
    # A path drops the ./ that tells a folder from the shipped pair of the same name.
    is_folder = isinstance(name, Path) and (name / MANIFEST).is_file()
    _add_pair(pair, Path(name) if is_folder else _folder(str(name), Path()), ())
    if not pair.source or not pair.target:
        raise TransferError(f"{name}: {MANIFEST} needs 'source' and 'target', or 'extends'")
    pair.weights = pair.weights or _untuned(pair)
    return pair


def _untuned(pair: Pair) -> Weights:
    """For a pair with no weights of its own: near to what tuning gives the shipped ones."""
    weights = dict.fromkeys(("translation", "written", "word-context", "grammar-context", "phrase"), 1.0)
    if pair.language_models:
        weights |= {"words": 0.4, **dict.fromkeys(pair.language_models, 0.5 / len(pair.language_models))}
    return {"any": weights, STATISTICAL: {**weights, "distortion": 0.1}}


def load_language(language: str) -> Pair:
    """Enough of a pair to find a language's senses. Words are cut as the first shipped pair from it cuts them."""
    known = shipped_languages("analysis")
    if language not in known:
        raise TransferError(f"unknown language '{language}'; use {', '.join(known)}")
    pair = Pair(language, language, weights={"any": {}}, rules=[(_SHIPPED / "features.rules", frozenset(MODES))])
    _add(pair, _SHIPPED / language, _read(_SHIPPED / language / "analysis.yaml"))
    if not pair.senses_need_rules:
        del pair.rules[1:]
        return pair
    pair.lexicons = next((load_pair(one).lexicons for one in installed_pairs() if one.startswith(f"{language}-")), [])
    return pair


def _folder(name: str, base: Path) -> Path:
    if name in installed_pairs():
        return _SHIPPED / name
    if (base / name / MANIFEST).is_file():
        return base / name
    advice = suggestion(name, installed_pairs()) or f"use {', '.join(installed_pairs())}, or a folder with a {MANIFEST}"
    raise TransferError(f"unknown pair '{name}'; {advice}")


def _add_pair(pair: Pair, folder: Path, extending: tuple[Path, ...]) -> None:
    if folder.resolve() in extending:
        raise TransferError(f"{shown(folder / MANIFEST)}: this pair extends itself")
    manifest = _read(folder / MANIFEST)
    if len(readers := sorted(_READERS & manifest.keys())) + ("extends" in manifest) > 1:
        other = "extends" if "extends" in manifest else readers[1]
        raise TransferError(f"{shown(folder / MANIFEST)}: '{readers[0]}' and '{other}' both say how the source is read")
    if "extends" in manifest:
        _add_pair(pair, _folder(manifest["extends"], folder), (*extending, folder.resolve()))
    else:
        pair.rules.append((_SHIPPED / "features.rules", frozenset(MODES)))
        _add_source(pair, manifest)
        _add_target(pair, manifest)
    _add(pair, folder, manifest)


def _add_source(pair: Pair, manifest: dict[str, Any]) -> None:
    """A language's own analysis rules suit only its own parser."""
    path = _SHIPPED / manifest.get("source", "") / "analysis.yaml"
    own = _read(path) if path.is_file() else {}
    if _READERS & manifest.keys():
        _add(pair, _SHIPPED, _read(_SHIPPED / "universal.yaml"))
        own = {key: value for key, value in own.items() if key in (*_MERGED, "encodings", "senses", "ontology")}
    _add(pair, path.parent, own)


def _add_target(pair: Pair, manifest: dict[str, Any]) -> None:
    """A language's own grammar builds clauses from trees, and a word list gives none."""
    if (path := _SHIPPED / manifest.get("target", "") / "generation.yaml").is_file():
        _add(pair, path.parent, _read(path) | ({"rules": []} if "word_list" in manifest else {}))


def shipped_languages(side: str) -> list[str]:
    """Those that have rules for `analysis`, or for `generation`."""
    return sorted(path.parent.name for path in _SHIPPED.glob(f"*/{side}.yaml"))


def _read(path: Path) -> dict[str, Any]:
    manifest = _yaml_mapping(path)
    for key, value in manifest.items():
        if key not in _KINDS:
            raise TransferError(f"{shown(path)}: unknown key '{key}'. {suggestion(str(key), _KINDS)}".strip())
        if not isinstance(value, _KINDS[key]):
            raise TransferError(f"{shown(path)}: '{key}' must be of the kind {_KINDS[key].__name__}")
    if manifest.get("format", FORMAT) > FORMAT:
        raise TransferError(f"{shown(path)}: format {manifest['format']} needs a newer transfer-mt")
    return manifest


def _yaml_mapping(path: Path) -> dict[str, Any]:
    try:
        content = yaml.safe_load(read_text(path))
    except yaml.YAMLError as error:
        raise TransferError(f"{shown(path)}: not valid YAML: {error}") from None
    if not isinstance(content, dict):
        raise TransferError(f"{shown(path)}: expected lines of 'key: value'")
    return content


def _add(pair: Pair, folder: Path, manifest: dict[str, Any]) -> None:
    def path(name: object) -> Path:
        return Path(os.path.normpath(folder / str(name)))

    for key in _AS_WRITTEN.keys() & manifest.keys():
        setattr(pair, key, getattr(pair, key) | manifest[key] if key in _MERGED else manifest[key])
    if "spacy" in manifest:
        pair.spacy = path(manifest["spacy"]) if path(manifest["spacy"]).is_dir() else manifest["spacy"]
    for key in {
        "ontology",
        "senses",
        "target_senses",
        "sense_model",
        "tokens",
        "word_list",
        "translatability",
    } & manifest.keys():
        setattr(pair, key, path(manifest[key]))
    for rules in manifest.get("rules", ()):
        limited = rules if isinstance(rules, dict) else {rules: MODES}
        for name, modes in limited.items():
            if not isinstance(modes, list | tuple) or not all(mode in MODES for mode in modes):
                raise TransferError(
                    f"{shown(folder)}: after '{name}', expected a list of modes from [{', '.join(MODES)}]"
                )
        pair.rules += [(path(name), frozenset(modes)) for name, modes in limited.items()]
    for name in manifest.get("forms", ()):
        if path(name).suffix.lower() not in (".tsv", ".csv"):
            raise TransferError(f"{shown(path(name))}: a table of forms must be a .tsv or .csv file")
        pair.rules.append((path(name), frozenset(MODES)))
    # The newest layer's entries come first, since the first to give a feature or an origin wins.
    pair.lexicons[:0] = map(path, manifest.get("lexicons", ()))
    pair.phrase_tables[:0] = map(path, manifest.get("phrase_tables", ()))
    pair.contexts += map(path, manifest.get("contexts", ()))
    pair.language_models |= {name: path(file) for name, file in manifest.get("language_models", {}).items()}
    if "weights" in manifest:
        _add_weights(pair.weights, path(manifest["weights"]))


def _add_weights(weights: Weights, path: Path) -> None:
    for genre, values in _yaml_mapping(path).items():
        if not isinstance(values, dict) or not all(isinstance(value, int | float) for value in values.values()):
            raise TransferError(f"{shown(path)}: expected lines of 'score: number' under '{genre}'")
        weights.setdefault(genre, {}).update(values)
