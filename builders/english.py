"""Build the table of English words: inherent features, irregular forms, lemmas and usual capitals."""

import argparse
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from builders.english_counts import EnglishCounts, english_counts
from builders.english_features import InherentFeatures
from builders.english_forms import Forms
from builders.wordnet import WordNet
from transfer_mt.languages.en import suffixes
from transfer_mt.languages.en.inflection import LEXICON, word_lists
from transfer_mt.structures import Features
from transfer_mt.table import write_table

Words = dict[tuple[str, str], Features]

# How much of a lemma's use each form takes, to weigh "saw" the noun against "saw" the past tense.
_FORM_SHARE = {"plural": 0.3, "present": 0.1, "past": 0.25, "participle": 0.2, "gerund": 0.15}
_BASE_SHARE = {"NOUN": 0.7, "VERB": 0.35, "ADJ": 1.0, "ADV": 1.0}
_MOST_READINGS = 5


def describe_words(wordnet: WordNet, counts: EnglishCounts, forms: Forms) -> Words:
    """The features and all the forms of each single word."""
    inherent, lists = InherentFeatures(wordnet, counts), word_lists()
    known = {(word, pos) for word, pos in wordnet.index if word.replace("-", "").isalpha()}
    known |= {(word, "NOUN") for name in ("mass", "plural only", "unchanged plurals") for word in lists[name]}
    words: Words = {(word, pos): forms.of(word, pos) for word, pos in sorted(known)}
    singulars = {
        found["plural"]: word
        for (word, pos), found in words.items()
        if pos == "NOUN" and found["plural"] != word and len(word) > 2
    }
    for (word, pos), features in words.items():
        if pos == "NOUN":
            features |= inherent.noun(word, features["plural"], singulars.get(word))
        elif pos == "VERB":
            features |= inherent.verb(word)
        elif pos == "ADJ":
            features |= inherent.adjective(word)
    for line in (LEXICON / "irregular.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            word, pos, written = line.split("\t")
            words.setdefault((word, pos), {}).update(dict(feature.split("=") for feature in written.split()))
    return words


def word_rows(words: Words) -> Iterator[list[str]]:
    for (word, pos), features in words.items():
        regular = {name: rule(word) for name, rule in suffixes.REGULAR.items()}
        kept = (f"{name}={value}" for name, value in sorted(features.items()) if regular.get(name) != value)
        yield [word, pos, " ".join(kept)]


def usual_cases(counts: EnglishCounts, wordnet: WordNet) -> dict[str, str]:
    """The commonest spelling of each word; a common word must be clearly outnumbered to lose its lower case."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for synset in wordnet.named.values():
        for word in synset.words:
            if word.replace("-", "").isalpha():
                spellings[word.lower()][word] = 2
    for written, count in counts.cased.items():
        if counts.words[written.lower()] > 2 and written[0].isalpha():
            spellings[written.lower()][written] += count
    for word, found in spellings.items():
        found[word] *= 3
        # The Kyoto articles write surnames in capitals.
        found[word.capitalize()] *= 2
    return {word: max(sorted(found), key=found.__getitem__) for word, found in spellings.items()}


def lemma_rows(
    words: Words, cases: dict[str, str], wordnet: WordNet, counts: EnglishCounts, forms: Forms
) -> Iterator[list[str]]:
    readings: dict[str, dict[tuple[str, str], float]] = defaultdict(lambda: defaultdict(float))
    for (word, pos), features in words.items():
        synsets = wordnet.synsets(word, pos)
        if pos == "NOUN" and synsets and all(synset.is_instance for synset in synsets):
            continue
        weight = _lemma_weight(word, pos, features, wordnet, counts)
        readings[word][word, pos] += weight * _BASE_SHARE[pos]
        for name in suffixes.REGULAR:
            if name in features and features[name] != word and features.get("countability") != "plural":
                rarity = 0.1 if features.get("countability") == "mass" else 1
                readings[features[name]][word, pos] += weight * _FORM_SHARE.get(name, 0.05) * rarity
        for form in forms.exceptions[pos].get(word, ()):
            if form not in features.values() and form != word:
                readings[form][word, pos] += weight * 0.01
        # "He lied" and "he hanged" are in use beside the forms that are generated.
        if pos == "VERB" and counts.after("i he she they", regular := suffixes.past(word)) and regular not in readings:
            readings[regular][word, pos] += weight * 0.001
    for word, written in cases.items():
        if written != word:
            common = any(written in synset.words and not synset.is_instance for synset in wordnet.synsets(word, "ADJ"))
            plural = any(lemma != word and cases.get(lemma, lemma) != lemma for lemma, _ in readings[word])
            readings[word][word, "PROPN"] = 1e-6 if common or plural else 1e6
    for form, weights in readings.items():
        if form not in word_lists()["function words"]:
            ranked = sorted(weights, key=lambda reading: (-weights[reading], reading))[:_MOST_READINGS]
            for rank, (lemma, pos) in enumerate(ranked):
                yield [form, "lemma", str(rank), "" if lemma == form else lemma, pos]


def _lemma_weight(word: str, pos: str, features: Features, wordnet: WordNet, counts: EnglishCounts) -> float:
    """SemCor's count, and for the many words that it hardly has, contexts that betray the part of speech."""
    if pos == "NOUN":
        cues = counts.phrases["indefinite", word] + counts.phrases["definite", word]
    elif pos == "VERB":
        cues = counts.after("will would can could must should don't didn't", word)
        cues += counts.after("i he she they has have had", features.get("past", ""))
    else:
        cues = counts.after("very so too more quite", word)
    return wordnet.count(word, pos) + 0.1 * cues + 0.2 * math.sqrt(len(wordnet.synsets(word, pos))) + 0.01


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    parser.add_argument("--cache", type=Path, help="a folder in which the builders share their corpus counts")
    arguments = parser.parse_args()
    wordnet, counts = WordNet(arguments.nltk_data), english_counts(arguments.data, arguments.cache)
    forms = Forms(wordnet, counts)
    words, cases = describe_words(wordnet, counts, forms), usual_cases(counts, wordnet)
    case_rows = ([word, "case", written] for word, written in cases.items() if written != word)
    rows = [*word_rows(words), *lemma_rows(words, cases, wordnet, counts, forms), *case_rows]
    write_table(LEXICON / "words.table", rows)


if __name__ == "__main__":
    main()
