"""Build what generation knows of each Japanese verb: its conjugation, its object's particle and its aspect."""

import argparse
import gc
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from builders.corpora import splits
from builders.jamdict import Word, read_words
from transfer_mt.languages.ja.conjugation import GODAN, ICHIDAN
from transfer_mt.languages.ja.inflection import ADJECTIVAL_NOUN, WORDS
from transfer_mt.languages.ja.words import Cutter
from transfer_mt.learn.batches import load, store
from transfer_mt.table import write_table

_KYOTO_SENTENCES = 60_000
_PARTICLES = ("を", "に", "と", "が")
_FEWEST = 5
_TRANSITIVE_SHARE, _GOVERNED_SHARE, _LASTING_SHARE = 0.2, 0.4, 0.55


@dataclass
class Usage:
    """Counts from the corpora, by dictionary form."""

    words: Counter[str] = field(default_factory=Counter)
    particles: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """Those that stand just before each active verb."""
    continuing: Counter[str] = field(default_factory=Counter)
    simple: Counter[str] = field(default_factory=Counter)
    """How often a verb ends a sentence in the present, with ている and without."""


def usage(data: Path, cache: Path) -> Usage:
    path, found = cache / "japanese-usage.pickle", Usage()
    if path.is_file():
        return Usage(*load(path))
    cut = Cutter()
    for name, split in splits(data).items():
        for sentence, _ in split.learn[: _KYOTO_SENTENCES if name == "kyoto" else None]:
            words = cut(sentence)
            found.words.update(word.base for word in words)
            for at, (before, verb) in enumerate(pairwise(words), 2):
                if verb.kind == "動詞" and not verb.is_function:
                    rest = "".join(words[at : at + 4])
                    if before in _PARTICLES and not rest.startswith(("れ", "られ")):
                        found.particles[verb.base][str(before)] += 1
                    found.continuing[verb.base] += rest[1:] in ("いる。", "います。", "いる")
                    found.simple[verb.base] += rest in ("。", "ます。")
    cache.mkdir(parents=True, exist_ok=True)
    store(path, (found.words, dict(found.particles), found.continuing, found.simple))
    return found


def _class(classes: tuple[str, ...]) -> str:
    for name in classes:
        if name.startswith(("Godan", "Ichidan")):
            return GODAN if name.startswith("Godan") else ICHIDAN
    return ""


def _listed(word: Word) -> Iterator[tuple[str, dict[str, str]]]:
    classes = tuple(name for sense in word.senses for name in sense.classes)
    is_intransitive = "intransitive verb" in word.senses[0].classes and "transitive verb" not in word.senses[0].classes
    is_kana = not word.kanji or word.is_common or any(sense.usually_kana for sense in word.senses)
    is_phrase = "expressions (phrases, clauses, etc.)" in classes
    for text in (one.text for one in word.spellings if not one.irregular and (is_kana or not one.is_kana)):
        if (kind := _class(classes)) and not (is_phrase and any(particle in text for particle in _PARTICLES)):
            yield text, {"class": kind, **({"transitivity": "intransitive"} if is_intransitive else {})}
        elif text.endswith("い") and "adjective (keiyoushi)" in classes:
            yield text, {"class": "adjective"}
        elif text.endswith("い") and "adjectival nouns or quasi-adjectives (keiyodoshi)" in classes:
            yield text, {"class": ADJECTIVAL_NOUN}


def _observed(verb: str, counts: Usage) -> dict[str, str]:
    features, particles = {}, counts.particles.get(verb, Counter())
    if (total := particles.total()) >= _FEWEST:
        if particles["を"] >= _TRANSITIVE_SHARE * total:
            features["takes"] = "を"
        else:
            best = max(("に", "と"), key=lambda particle: particles[particle])
            features |= {"takes": best if particles[best] >= _GOVERNED_SHARE * total else "が"}
            features |= {"transitivity": "intransitive"} if particles["を"] < total / 20 and best != "と" else {}
    if counts.continuing[verb] >= max(_FEWEST, _LASTING_SHARE * (counts.continuing[verb] + counts.simple[verb])):
        features["lasting"] = "yes"
    return features


def rows(words: list[Word], counts: Usage) -> Iterator[list[str]]:
    """Of words that are spelled alike, the commonest is kept."""
    found: dict[str, dict[str, str]] = {}
    for word in sorted(words, key=lambda word: (word.is_common, word.senses[0].usually_kana or not word.kanji)):
        found.update(_listed(word))
    for verb in counts.particles:
        if observed := _observed(verb, counts):
            found[verb] = {**found.get(verb, {}), **observed}
    for text, features in found.items():
        if features.get("takes") == "を":
            del features["takes"]
        yield [text, *(f"{name}={value}" for name, value in features.items())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/")
    parser.add_argument("work", type=Path, help="a folder in which counts are kept for the next run")
    arguments = parser.parse_args()
    gc.disable()  # Millions of objects are made and none is freed.
    write_table(WORDS, rows(read_words(), usage(arguments.data, arguments.work)))


if __name__ == "__main__":
    main()
