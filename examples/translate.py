"""Translate a file with a user dictionary, from Python."""

from pathlib import Path

from transfer_mt import Translator

here = Path(__file__).parent
translator = Translator("ja-en", dictionaries=[here / "terms.tsv"])
print(translator.translate((here / "manual.txt").read_text(encoding="utf-8")))

(line,) = translator.translate_lines(["象の鼻は長い。"], nbest=3)
for score, text in line.alternatives:
    print(f"{score:6.2f}  {text}")
