"""Compile the modules that run for every word, with mypyc. Installing does this, and `./run` again after an edit."""

import os
import re
import shutil
import sys
from pathlib import Path

from transfer_mt import compiled

_WORK = "build/engine"
_MODULES = """
    clue_weights lm ontology recent structures table
    analysis.grafting analysis.misread_terms analysis.passes analysis.segmentation analysis.sentence
    analysis.terms analysis.words
    generation.grammar generation.memo generation.morphology generation.plans generation.spelling
    languages.en.inflection languages.en.labels languages.en.lemmas languages.en.preparation languages.en.tagger
    languages.es.conjugation languages.es.declension languages.es.inflection languages.ja.tagger languages.ja.treebank
    lexicon.entry lexicon.system lexicon.user
    rule_language.index rule_language.patterns rule_language.sieve
    search.decisions search.fragments search.lattice search.realiser search.seating search.wording
    selection.context selection.entry_scores selection.options selection.phrase_options
    selection.phrases selection.selector
    senses.classifier senses.clues senses.methods.combined
    senses.surroundings senses.tagger senses.text
    transfer.relations transfer.structure
"""
_IMPORT = re.compile(r"^from (transfer_mt\.[\w.]+) import", re.MULTILINE)
# No other library's types, so that the result is the same whatever is installed.
_CHECKING = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
# Sums then round as Python's do, so that the translations are the same; and calls inside the library are direct.
_FLAGS = [] if os.name == "nt" else ["-ffp-contract=off", "-fvisibility=hidden", "-fno-plt"]


def _with_imports(modules: list[str]) -> list[str]:
    """Compiled code has the constants and the tuples' layouts of these built in."""
    found = list(modules)
    for name in found:
        if (path := compiled.source_of(name)).is_file():
            found += [one for one in dict.fromkeys(_IMPORT.findall(path.read_text("utf-8"))) if one not in found]
    return found


def build() -> None:
    from mypyc.build import mypycify
    from setuptools import Distribution

    modules = [f"transfer_mt.{name}" for name in _MODULES.split()]
    manifest = compiled.manifest(_with_imports(modules))
    sources = [os.path.relpath(compiled.source_of(name)) for name in modules]
    extensions = mypycify(
        [*_CHECKING, f"--cache-dir={_WORK}/types", *sources],
        opt_level="2",
        debug_level="0",
        target_dir=f"{_WORK}/c",
        group_name="transfer_mt.engine",
    )
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *_FLAGS]
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = f"{_WORK}/lib", f"{_WORK}/objects"
    command.parallel = os.process_cpu_count()
    command.ensure_finalized()
    command.run()
    compiled.FOLDER.mkdir(exist_ok=True)
    compiled.MANIFEST.unlink(missing_ok=True)
    for old in compiled.FOLDER.glob(f"*{compiled.SUFFIX}"):  # Writing over one would crash a process that uses it.
        old.unlink()
    for extension in extensions:
        shutil.copy(command.get_ext_fullpath(extension.name), compiled.FOLDER / f"{extension.name}{compiled.SUFFIX}")
    compiled.MANIFEST.write_text(manifest, encoding="utf-8")


if __name__ == "__main__":
    os.chdir(Path(__file__).resolve().parent.parent)
    if not compiled.is_current():
        print("Compiling the engine; this takes a minute.", file=sys.stderr)
        build()
