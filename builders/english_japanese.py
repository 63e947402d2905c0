"""Build the English-Japanese dictionary from JMdict's glosses, ranked by frequency and by the senses they share."""

import argparse
import gc
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from builders.jamdict import Sense, Word, read_words
from builders.japanese import Usage, usage
from builders.wordnet import WordNet
from transfer_mt.languages.en.inflection import Inflector as EnglishInflector
from transfer_mt.languages.en.inflection import word_lists
from transfer_mt.languages.ja.inflection import Inflector
from transfer_mt.lexicon.entry import SLOT, Entry
from transfer_mt.paths import DATA
from transfer_mt.senses.inventory import WordNet as Inventory
from transfer_mt.table import write_table

DICTIONARY = DATA / "lexicons" / "en-ja" / "dictionary.table"
_MOST_TARGETS, _MOST_FOR_RARE, _LONGEST_PHRASE = 5, 2, 3
_LEAST_SHARE, _PLURAL_PRIOR = 0.05, 0.2
_UNUSUAL = re.compile(
    "archaism|obscure|obsolete|slang|derogatory|vulgar|children|dated|honorific|humble|jocular|poetical|male term"
    "|colloquialism|sensitive|familiar|historical|polite"
)
_GLOSS = re.compile(r"[A-Za-z][A-Za-z' -]*")
_PREPOSITIONS = {"for", "of", "to", "with", "at", "from", "into", "after", "upon", "against", "as", "about"}
_PLACEHOLDERS = {"be", "one", "someone", "something", "oneself", "a", "the", "not", "very", "to", "it", "i", "you"}
_JAPANESE_LETTERS = re.compile("[ぁ-ヺー㐀-鿿々・]+")


class Builder:
    def __init__(self, counts: Usage, wordnet: WordNet) -> None:
        self._counts, self._wordnet = counts.words, wordnet
        self._english, self._japanese = EnglishInflector(), Inflector()
        self._senses = {one: Inventory(DATA / "lexicons" / one / "senses.table", None) for one in ("en", "ja")}
        self._votes: dict[tuple[str, str], dict[tuple[str, str], float]] = defaultdict(lambda: defaultdict(float))

    def add(self, word: Word) -> None:
        for rank, sense in enumerate(word.senses):
            if not (spelling := self._spelling(word, sense)):
                continue
            weight = self._commonness(word, spelling) / (1 + rank) ** 1.3
            weight *= 0.1 if sense.dialectal or any(map(_UNUSUAL.search, sense.notes)) else 1
            for place, gloss in enumerate(sense.glosses):
                english = " ".join(re.sub(r"\([^()]*\)", "", gloss).split())
                share = weight / (1 + place) ** 0.8 * (0.5 if english != gloss else 1)
                for source, pos, target, kind, fit in self._readings(english, spelling, sense):
                    if self._is_wanted(source, pos, word.is_common or self._counts[spelling] > 1):
                        self._votes[source, pos][target, kind] += share * fit * self._agreement(source, pos, spelling)

    def add_wordnet(self) -> None:
        """The Japanese WordNet fills in the words that JMdict has not as a gloss."""
        glossed = set(self._votes)
        for japanese, synsets in self._wordnet.japanese().items():
            for synset in synsets if _JAPANESE_LETTERS.fullmatch(japanese) else ():
                for english in synset.words:
                    pos = synset.pos if english.islower() or synset.pos != "NOUN" else "PROPN"
                    share = self._senses["en"].senses(english, synset.pos).get(synset.name, 0.0)
                    if (
                        (english, pos) not in glossed
                        and share
                        and _GLOSS.fullmatch(english)
                        and english.count(" ") <= 2 * (pos == "PROPN")
                    ):
                        weight = share * (1 + self._counts[japanese]) ** 0.4
                        self._votes[english, pos][self._completed(japanese, pos), pos] += weight

    def add_relatives(self) -> None:
        """A word that nothing translates borrows from its adjective, from its verb, or from a synonym."""
        best = {word: max(sorted(votes), key=votes.__getitem__) for word, votes in self._votes.items()}
        found: dict[tuple[str, str], tuple[str, str]] = {}
        for (english, pos), (synset, *_) in self._wordnet.index.items():
            synonyms = (one for one in synset.words if self._wordnet.synsets(one, pos)[:1] == [synset])
            if english.isalpha() and english in synset.words:
                found.update([((english, pos), best[one, pos]) for one in synonyms if (one, pos) in best][:1])
        for (english, pos), (japanese, kind) in best.items():
            if pos == kind == "ADJ" and self._is(
                adverb := self._english.features(english, pos).get("adverb", ""), "ADV"
            ):
                found[adverb, "ADV"] = self._japanese.inflect(japanese, kind, {"form": "adverbial"}), "ADV"
            elif pos == kind == "VERB" and english.isalpha() and self._wordnet.count(english, pos):
                done, doing = (self._english.inflect(english, pos, {"form": form}) for form in ("participle", "gerund"))
                found[done, "ADJ"] = (
                    self._japanese.inflect(japanese, kind, {"voice": "passive", "tense": "past"}),
                    "ADJ",
                )
                found[doing, "ADJ"] = japanese, "VERB"
                found[doing, "NOUN"] = (japanese[:-2] if japanese.endswith("する") else japanese + "こと"), "NOUN"
        for word, target in found.items():
            if word not in best and target[0]:
                self._votes[word][target] = 1.0

    def entries(self) -> Iterator[Entry]:
        for (english, pos), votes in self._votes.items():
            total = sum(votes.values())
            most = _MOST_TARGETS if self._wordnet.count(english, pos) else _MOST_FOR_RARE
            best = sorted(votes, key=lambda target: (-votes[target], target))[: 1 if " " in english else most]
            for target in best[: 1 if pos == "PROPN" else None]:
                if target == best[0] or votes[target] >= _LEAST_SHARE * total:
                    prior = max(round(votes[target] / total, 1), _LEAST_SHARE)
                    for source, source_pos, features in self._keys(english, pos):
                        if not (features and target in self._votes.get((source, pos), ())):
                            yield Entry(source, source_pos, *target, features, (), _PLURAL_PRIOR if features else prior)

    def _spelling(self, word: Word, sense: Sense) -> str:
        kanji = [one.text for one in word.kanji if not one.irregular and one.text in (sense.only_kanji or one.text)]
        kana = [one.text for one in word.kana if not one.irregular]
        usual = [text for text in kana + kanji if sense.usually_kana] or kanji or kana
        return max(filter(_JAPANESE_LETTERS.fullmatch, usual), key=lambda text: self._counts[text], default="")

    def _commonness(self, word: Word, spelling: str) -> float:
        """A count may belong to another word that is spelled alike, so it is trusted only if this one is common."""
        count = min(self._counts[spelling] + self._counts[spelling + "する"], 2_000 if word.is_common else 20)
        ranks = [int(tag[2:]) for one in word.spellings for tag in one.priorities if tag.startswith("nf")]
        return float((1 + count + 10 * word.is_common + 300 / min(ranks, default=300)) ** 0.6)

    def _agreement(self, english: str, pos: str, japanese: str) -> float:
        theirs = self._senses["ja"].senses(japanese, pos)
        ours = self._senses["en"].senses(english, pos) if theirs else {}
        return 1 + 3 * sum((share * theirs.get(sense, 0.0)) ** 0.5 for sense, share in ours.items())

    def _readings(self, english: str, japanese: str, sense: Sense) -> Iterator[tuple[str, str, str, str, float]]:
        """The English word and its part of speech, the same for the Japanese, and how well they fit."""
        classes = " ".join(sense.classes)
        if not _GLOSS.fullmatch(english):
            return
        if re.search("Godan|Ichidan|suru verb|Kuru", classes):
            state = re.sub("^to (be|get|become) ", "", english)
            if state != english and self._is(state, "ADJ") and self._japanese.is_verb(japanese):
                yield state, "ADJ", self._japanese.inflect(japanese, "VERB", {"tense": "past"}), "ADJ", 0.4
            elif english.startswith("to ") and self._japanese.is_verb(japanese):
                yield english[3:], "VERB", japanese, "VERB", 1.0
            return
        is_noun = "noun (common)" in classes or "noun (temporal)" in classes
        if "aux. verb suru" in classes:
            for verb, fit in self._verbs_of(english):
                yield verb, "VERB", japanese + "する", "VERB", fit
        is_adverbial = re.search(r"\badverb\b", classes) or ("expressions" in classes and japanese[-1] in "にでてとも")
        if is_adverbial and english.partition(" ")[0] in word_lists()["prepositions"] and " " in english:
            yield english, "ADP", japanese, "ADV", 1.0
        elif is_adverbial and (self._is(english, "ADV") or not is_noun):
            yield english, "ADV", japanese, "ADV", 1.0
        if "interjection" in classes:
            yield english.lower(), "INTJ", japanese, "INTJ", 1.0
        ending = "" if re.search("keiyoushi|rentaishi", classes) else "な" if "keiyodoshi" in classes else "の"
        is_adjectival = re.search("adjectiv|genitive|prenominal", classes)
        if self._is(english, "ADJ") and (is_adjectival or (is_noun and not self._is(english, "NOUN"))):
            adjective = japanese if "prenominal" in classes and japanese[-1] in "たなのるい" else japanese + ending
            yield english, "ADJ", adjective, "ADJ", 1.0 if is_adjectival else 0.3
            adverb = self._english.features(english, "ADJ").get("adverb", english)
            if adverb != english and self._is(adverb, "ADV") and re.search("keiyoushi|keiyodoshi", classes):
                yield adverb, "ADV", self._japanese.inflect(adjective, "ADJ", {"form": "adverbial"}), "ADV", 0.6
        if is_noun and (self._is(english, "NOUN") or not (self._is(english, "ADJ") or self._is(english, "ADV"))):
            pos = "PROPN" if english[0].isupper() else "NOUN"
            yield english, pos, japanese, pos, 1.0

    def _verbs_of(self, noun: str) -> Iterator[tuple[str, float]]:
        """JMdict glosses 破壊する by "destruction"."""
        first, _, rest = noun.removeprefix("to ").partition(" ")
        if noun.startswith("to ") or self._is(noun, "VERB"):
            yield noun.removeprefix("to "), 0.8
        elif first.endswith("ing"):
            yield from ((f"{lemma} {rest}".strip(), 0.8) for lemma, pos in self._english.lemmas(first) if pos == "VERB")
        elif not rest:
            related = (
                one
                for synset in self._wordnet.synsets(noun, "NOUN")[:3]
                for one in self._wordnet.relatives(noun, synset, "+")
            )
            yield from ((verb, 0.8) for verb in sorted({verb for verb, synset in related if synset.pos == "VERB"}))

    def _is(self, english: str, pos: str) -> bool:
        return bool(self._wordnet.synsets(english, pos))

    def _is_wanted(self, english: str, pos: str, is_usual: bool) -> bool:
        """Most long glosses explain a word, and would never be met in a text."""
        words = english.replace("-", " ").split()
        if not 0 < len(words) <= _LONGEST_PHRASE + (pos in ("PROPN", "ADP")) or "'" in english:
            return False
        if len(words) == 1:
            return is_usual or pos == "PROPN" or bool(self._english.lemmas(english)) or self._is(english, pos)
        if pos != "PROPN" and (words[0] in _PLACEHOLDERS or words[-1] in _PLACEHOLDERS):
            return False
        return is_usual or self._is(english, {"PROPN": "NOUN", "ADP": "ADV"}.get(pos, pos))

    def _completed(self, japanese: str, pos: str) -> str:
        if pos == "VERB" and not self._japanese.is_verb(japanese):
            return japanese + "する"
        if pos == "ADJ" and japanese[-1] not in "いなのたるだ":
            return japanese + ("な" if japanese[-1] in "的か" else "の")
        return japanese

    def _keys(self, english: str, pos: str) -> Iterator[tuple[str, str, dict[str, str]]]:
        """As analysis gives a word: common words in lower case, a plural under its singular, a hyphen kept or not."""
        lower = english if english.isupper() else english.lower()
        *before, last = lower.replace("-", " ").split()
        lemma = next((lemma for lemma, kind in self._english.lemmas(last) if kind == "NOUN" and last[-1] == "s"), last)
        if pos == "PROPN":
            yield english, "" if before else pos, {}
            is_common = any(kind in ("NOUN", "ADJ") for _, kind in self._english.lemmas(last))
            if lower == english or (is_common and (lower, "NOUN") not in self._votes):
                yield " ".join([*before, lemma]) if before else last, "NOUN", {}
        elif before and last in _PREPOSITIONS:
            yield from [(" ".join([*before, last, SLOT]), pos, {})] * (pos == "VERB")
        elif pos == "ADV" and before:
            yield lower, "", {}
        else:
            yield from ((key, pos, {}) for key in {lower, " ".join([*before, last])})
            yield from [(" ".join([*before, lemma]), pos, {"ending": last})] * (pos == "NOUN" and lemma != last)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder")
    parser.add_argument("work", type=Path, help="a folder in which counts are kept for the next run")
    arguments = parser.parse_args()
    gc.disable()  # Millions of objects are made and none is freed.
    builder = Builder(usage(arguments.data, arguments.work), WordNet(arguments.nltk_data))
    for word in read_words():
        builder.add(word)
    builder.add_wordnet()
    builder.add_relatives()
    entries = list(builder.entries())
    write_table(DICTIONARY, (entry.row() for entry in entries))
    print(f"{len({entry.source for entry in entries}):,} headwords, {len(entries):,} entries")


if __name__ == "__main__":
    main()
