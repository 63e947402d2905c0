"""Each language's Python: a folder named by its code, with the same file names. A language has those it needs.

parser.py        `Parser`: text to tokens with their tree
tagger.py        `Tagger`: the same without the tree, for the direct mode
treebank.py      `Converter`: suits a given parse to the rules
spellings.py     `Spellings`: the other ways to write a user's term
romanisation.py  `romanise`: the sound of a name
inflection.py    `Inflector`: a target word's forms and features
terms.py         `category` and `plain_category`: the part of speech of a user's target
citation.py      `Citer`: dictionary forms, for learning
"""

from importlib import import_module
from pathlib import Path
from typing import Any


def adapter(language: str, module: str, name: str) -> Any:
    """The named class or function of a language, or `None` if it has none."""
    if not (Path(__file__).parent / language / f"{module}.py").is_file():
        return None
    return getattr(import_module(f"{__name__}.{language}.{module}"), name)
