"""The inherent features of English words, from their WordNet senses and their use in the corpus."""

from builders.english_counts import EnglishCounts
from builders.wordnet import WordNet
from transfer_mt.languages.en import suffixes
from transfer_mt.languages.en.inflection import word_lists
from transfer_mt.structures import Features

# WordNet's sentence frames with no direct object; those with a clause or an infinitive count for neither side.
_INTRANSITIVE_FRAMES = {1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27}
_TRANSITIVE_FRAMES = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31}
# The share of bare singulars to expect of a noun that the corpus hardly has, by its lexicographer file.
_BARE_SHARE = {
    "noun.substance": 0.95,
    "noun.attribute": 0.9,
    "noun.feeling": 0.9,
    "noun.process": 0.9,
    "noun.state": 0.85,
    "noun.phenomenon": 0.7,
    "noun.food": 0.6,
    "noun.act": 0.55,
    "noun.cognition": 0.5,
}


class InherentFeatures:
    def __init__(self, wordnet: WordNet, counts: EnglishCounts) -> None:
        self._wordnet, self._counts, self._lists = wordnet, counts, word_lists()
        self._adverbs: dict[str, list[str]] = {}
        for (adverb, pos), synsets in wordnet.index.items():
            for synset in synsets if pos == "ADV" and adverb.endswith("ly") else ():
                for adjective, _ in wordnet.relatives(adverb, synset, "\\"):
                    if adjective[:3] == adverb[:3]:
                        self._adverbs.setdefault(adjective, []).append(adverb)

    def noun(self, word: str, plural: str, singular: str | None) -> Features:
        """`singular` is the noun, if any, whose plural is spelt the same as `word`."""
        features = {"countability": self._countability(word, plural, singular)}
        gender = next((gender for gender in ("male", "female") if word in self._lists[gender]), "")
        if gender or word == "people" or self._is_person(word) or (singular and self._is_person(singular)):
            features["animate"] = "yes"
            gender = gender or ("female" if word.endswith(("woman", "girl", "tress")) else "")
        return {**features, "gender": gender} if gender else features

    def verb(self, word: str) -> Features:
        transitive = intransitive = 0.0
        for synset, share in self._wordnet.shares(word, "VERB").items():
            frames = {frame for frame, which in synset.frames if not which or synset.words[which - 1] == word}
            transitive += share * bool(frames & _TRANSITIVE_FRAMES)
            intransitive += share * bool(frames & _INTRANSITIVE_FRAMES)
        share = transitive / (transitive + intransitive) if transitive + intransitive else 0.5
        features = {"transitivity": "transitive" if share > 0.88 else "intransitive" if share < 0.15 else "both"}
        return {**features, "stative": "yes"} if word in self._lists["stative"] else features

    def adjective(self, word: str) -> Features:
        if word in self._lists["flat adverbs"]:
            return {"adverb": word}
        regular = suffixes.adverb(word)
        linked = self._adverbs.get(word, [])
        if self._wordnet.synsets(regular, "ADV") or (self._counts.words[regular] > 2 and len(word) > 4):
            linked = [regular, *(adverb for adverb in linked if adverb == word + "ly")]
        return {"adverb": max(linked, key=self._counts.words.__getitem__)} if linked else {}

    def _is_person(self, word: str) -> bool:
        shares = self._wordnet.shares(word, "NOUN")
        people = (
            share
            for synset, share in shares.items()
            if synset.lexicographer_file == "noun.person" or synset.name == "person.n.01"
        )
        return sum(people) > 0.5

    def _countability(self, word: str, plural: str, singular: str | None) -> str:
        if word in self._lists["mass"]:
            return "mass"
        if word in self._lists["plural only"]:
            return "plural"
        if word in self._lists["unchanged plurals"]:
            return "count" if self._bare_share(word, "") < 0.97 or not self._is_edible(word) else "both"
        if singular and self._is_plural(word, singular):
            return "plural"
        share = self._bare_share(word, plural)
        phrases = self._counts.phrases
        # However often "life" is bare, "a life" is too common for a mass noun.
        is_counted = phrases["indefinite", word] + phrases["bare", plural] + phrases["definite", plural] > max(
            20, 0.12 * phrases["bare", word]
        )
        if share > 0.88 and not is_counted:
            return "mass"
        # People are bare in "as chief" and "from father to son", but never stuff.
        return "both" if share > 0.35 and not self._is_person(word) else "count"

    def _is_plural(self, word: str, singular: str) -> bool:
        """Tell "glasses" and "teeth" from "gas" and "physics", which only look like the plurals of other nouns."""
        if word.endswith(("ss", "ics")) and self._counts.words[singular] < self._counts.words[word]:
            return False
        singular_uses = self._counts.phrases["indefinite", word]
        return singular_uses * 20 <= self._counts.phrases["definite", word] + self._counts.phrases["bare", word] and (
            self._counts.words[singular] * 30 >= self._counts.words[word]
        )

    def _is_edible(self, word: str) -> bool:
        return any(synset.lexicographer_file == "noun.food" for synset in self._wordnet.synsets(word, "NOUN"))

    def _bare_share(self, word: str, plural: str) -> float:
        """Of the indefinite uses of a noun, the share that are singular and have no article."""
        expected = sum(
            share * _BARE_SHARE.get(synset.lexicographer_file, 0.1)
            for synset, share in self._wordnet.shares(word, "NOUN").items()
        )
        if word.endswith(tuple(self._lists["mass suffixes"])) and len(word) > 6 and expected > 0.2:
            expected = 0.95
        phrases = self._counts.phrases
        if self._counts.cased[word.capitalize()] > 3 * self._counts.cased[word]:
            word, plural = word.capitalize(), plural.capitalize()
        bare = phrases["bare", word]
        counted = phrases["indefinite", word] + (phrases["bare", plural] if plural != word else 0)
        return (bare + 3 * expected) / (bare + counted + 3)
