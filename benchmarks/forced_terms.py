"""Force invented terms into sentences, and count those that come out in the form that their place calls for."""

import argparse
import random
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from builders.corpora import splits
from transfer_mt.structures import Node
from transfer_mt.translator import Translator

_SYLLABLES = {"en": "bli dro fen gru plo snar vod zim", "ja": "ポ ゲ ヌ ビョ ズ ギャ ペ ヂ"}
_ENDINGS = {"en": ("lk", "lp"), "es": ("lo", "lar"), "ja": ("ン", "ンする")}
"""Of an invented noun and verb. They are regular, so that their forms are known without the inflector."""


class Trial(NamedTuple):
    sentence: str
    source: str
    target: str
    expected: str
    """A regular expression."""


def trials(pair: str, sentences: Sequence[str], seed: int) -> Iterator[Trial]:
    """In each sentence one noun or verb gets an invented target. Half of the nouns get an invented source too."""
    chance, (source_language, target_language) = random.Random(seed), pair.split("-")

    def invented(language: str) -> str:
        return "".join(chance.choices(_SYLLABLES.get(language, _SYLLABLES["en"]).split(), k=5))

    spaced = (one for sentence in sentences for one in (sentence, ""))
    for line in Translator(pair).translate_lines(spaced):
        words = [word for sentence in line.sentences for word in sentence.tree.walk() if _is_plain(word, line.source)]
        if not words:
            continue
        word, stem = chance.choice(words), invented(target_language)
        sentence, source = line.source, word.features.get("spelling", word.lemma)
        if word.pos == "NOUN" and chance.random() < 0.5:
            source = invented(source_language) + "k" * (source_language == "en")
            written = source + "s" * (word.features.get("tag") == "NNS")
            sentence = sentence[: word.start] + written + sentence[word.end :]
        ending = _ENDINGS[target_language][word.pos == "VERB"]
        yield Trial(
            sentence, source, stem + ending, f"(?i){stem}{ending[0]}(?:{_FORMS[target_language](word)})(?![a-zá-ú])"
        )


def _is_plain(word: Node, line: str) -> bool:
    is_as_written = word.text and line[word.start : word.end] == word.text and word.text.isalpha()
    return bool(is_as_written and word.pos in ("NOUN", "VERB") and word.lemma not in ("be", "だ") and not word.parts)


def _is_simple(word: Node) -> bool:
    """A main verb that says no more than its tense."""
    others = ("aspect", "polarity", "voice", "mood", "modal", "phase", "evidence", "perfect", "progressive", "denied")
    return word.rel == "root" and not any(map(word.features.get, others))


def _spanish(word: Node) -> str:
    if word.pos == "NOUN":
        return {"NNS": "[oa]s", "NN": "[oa]" if word.rel in ("nsubj", "obj") else "[oa]s?"}.get(
            word.features.get("tag", ""), "[oa]s?"
        )
    if _is_simple(word) and word.features.get("tag") == "VBD":
        return "é|aste|ó|amos|asteis|aron|[aá]ba(?:s|mos|is|n)?|ado"
    return "a" if _is_simple(word) and word.features.get("tag") == "VBZ" else r"[aáeéoó]\w*"


def _english(word: Node) -> str:
    if word.pos == "NOUN":
        return "ks?"
    return "ped" if _is_simple(word) and word.features.get("tense") == "past" else "p(?:s|ed|ing)?"


def _japanese(word: Node) -> str:
    if word.pos == "NOUN":
        return ""
    return "し(?:てい)?(?:まし)?た" if _is_simple(word) and word.features.get("tag") == "VBD" else "[さしすせ]|でき"


_FORMS: dict[str, Callable[[Node], str]] = {"es": _spanish, "en": _english, "ja": _japanese}


def failures(pair: str, tried: Sequence[Trial], folder: Path) -> Iterator[tuple[Trial, str]]:
    """Each trial has a dictionary of its own, which the running translator reads anew."""
    path = folder / "terms.tsv"
    path.touch()
    translator = Translator(pair, [path])
    for trial in tried:
        path.write_text(f"{trial.source}\t{trial.target}\n", encoding="utf-8")
        if not re.search(trial.expected, translation := translator.translate(trial.sentence)):
            yield trial, translation


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pair", choices=("ja-en", "en-es", "en-ja"))
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    corpora = [split.held_out for split in splits(arguments.data, arguments.pair.replace("en-ja", "en-es")).values()]
    chance = random.Random(arguments.seed)
    sentences = [chance.choice(chance.choice(corpora))[0] for _ in range(arguments.count)]
    tried = list(trials(arguments.pair, sentences, arguments.seed))
    with TemporaryDirectory() as folder:
        failed = list(failures(arguments.pair, tried, Path(folder)))
    for trial, translation in failed:
        print(*trial, translation, sep="\n  ")
    print(f"{len(tried) - len(failed)} of {len(tried)} terms came out, rightly inflected")


if __name__ == "__main__":
    main()
