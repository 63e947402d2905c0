"""Each language's Python: a folder named by its code, with the same file names. A language has those it needs.

parser.py has `Parser`; tagger.py has `Tagger`, which is the same without the trees;
 romanisation.py has `romanise`; inflection.py has `Inflector`; terms.py has `category`;
citation.py has `Citer`, for learning; treebank.py has `Converter`, which suits a given parse to the rules.
"""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import Any


def adapter(language: str, module: str, name: str) -> Any:
    """The named class or function of a language, or `None` if it has none."""
    if not (Path(__file__).parent / language / f"{module}.py").is_file():
        return None
    return getattr(import_module(f"{__name__}.{language}.{module}"), name)
