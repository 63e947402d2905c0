"""Build the list of given names that only women have, from the Names Corpus."""

import argparse
from pathlib import Path

from transfer_mt.languages.en.labels import WOMENS_NAMES
from transfer_mt.table import write_table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    folder = parser.parse_args().nltk_data / "corpora" / "names"
    women, men = (set((folder / f"{name}.txt").read_text(encoding="utf-8").split()) for name in ("female", "male"))
    write_table(WOMENS_NAMES, ([name, "female"] for name in women - men))


if __name__ == "__main__":
    main()
