"""Build the ontology: one row for each WordNet synset or lexicographer file, with its hypernyms."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from builders.wordnet import WordNet
from transfer_mt.paths import DATA
from transfer_mt.table import write_table


def rows(wordnet: WordNet) -> Iterator[list[str]]:
    for name, synset in wordnet.named.items():
        yield [name, " ".join([*(above.name for above in wordnet.hypernyms(synset)), synset.lexicographer_file])]
    for file in sorted({synset.lexicographer_file for synset in wordnet.named.values()}):
        yield [file, ""]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    write_table(DATA / "models" / "ontology.table", rows(WordNet(parser.parse_args().nltk_data)))


if __name__ == "__main__":
    main()
