"""How many of the Spanish inflector's forms the oracles accept, for the most frequent words."""

import argparse
from pathlib import Path

from builders.spanish import frequencies, nominal_forms, verb_forms
from transfer_mt.languages.es.inflection import Inflector

_WORDS = 5_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds dictionaries/")
    data, inflector = parser.parse_args().data, Inflector()
    counts = frequencies(data)
    print("| | Words | Forms | Agree | First misses |\n|---|---|---|---|---|")
    for pos in ("VERB", "NOUN", "ADJ"):
        oracle = verb_forms(data) if pos == "VERB" else nominal_forms(data, pos)
        words = [word for word, kind in sorted(counts, key=lambda key: -counts[key]) if kind == pos and word in oracle]
        made = []
        for word in words[:_WORDS]:
            kind = inflector.features(word, pos).get("kind", "either")
            cells = [gender + number for gender in ("mf" if kind == "either" else kind[0]) for number in "sp"]
            for cell in oracle[word] if pos == "VERB" else cells:
                features = (
                    dict(zip(("form", "agreement"), cell.split(), strict=True)) if pos == "VERB" else {"cell": cell}
                )
                # A noun in a gender that the oracle does not give it is a miss; a number that it lacks is not judged.
                if cell in oracle[word] or (pos == "NOUN" and not any(other[0] == cell[0] for other in oracle[word])):
                    made.append((inflector.inflect(word, pos, features), oracle[word].get(cell, set())))
        missed = [form for form, right in made if form not in right]
        share = 100 - 100 * len(missed) / len(made)
        print(f"| {pos} | {len(words[:_WORDS]):,} | {len(made):,} | {share:.2f}% | {' '.join(missed[:60])} |")


if __name__ == "__main__":
    main()
