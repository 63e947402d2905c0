"""Build the table of one reading for each kanji, from KANJIDIC2, for words that nothing else can read."""

import argparse

from builders.jamdict import query
from transfer_mt.paths import DATA
from transfer_mt.table import write_table

# Unknown words are mostly compounds, which take the Chinese reading, and that sorts last.
_READINGS = """
    select literal, reading.value from character
    join rm_group on rm_group.cid = character.ID join reading on reading.gid = rm_group.ID
    where r_type in ('ja_on', 'ja_kun') order by r_type, reading.rowid desc
"""


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    readings = {kanji: reading.partition(".")[0].strip("-") for kanji, reading in query(_READINGS)}
    write_table(DATA / "lexicons" / "ja" / "kanji.table", readings.items())


if __name__ == "__main__":
    main()
