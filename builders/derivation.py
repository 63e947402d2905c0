"""English words of another category for a gloss: JMdict glosses 破壊する as "destruction", and we need "destroy"."""

from collections import defaultdict

from builders.english_counts import EnglishCounts
from builders.glosses import GlossReader, Target
from builders.wordnet import WordNet
from transfer_mt.languages.en.inflection import Inflector, word_lists

Weighted = dict[Target, float]

_OBJECT_PREPOSITIONS = ("to", "for", "at", "in", "on", "with", "from", "about")
_INFINITIVE_FRAME = 28


class Deriver:
    def __init__(self, wordnet: WordNet, counts: EnglishCounts, inflector: Inflector, reader: GlossReader) -> None:
        self._wordnet, self._counts, self._inflector, self._reader = wordnet, counts, inflector, reader
        self._prepositions: dict[str, str] = {}

    def convert(self, target: Target, pos: str) -> Weighted:
        """What can stand for `target` where the source is a `pos`, each with how well it does."""
        if pos == "VERB" and target.pos not in ("VERB", "INTJ"):
            return self._verbs(target)
        if pos == "ADJ" and target.pos in ("NOUN", "PROPN"):
            return {Target(word, "ADJ"): 0.7 * share for word, share in self._related(target.text, "ADJ").items()}
        if pos == "NOUN" and target.pos == "ADJ":
            return {Target(noun, "NOUN"): 0.7 for noun in self._quality(target.text)}
        if pos == "ADV" and target.pos == "ADJ":
            adverb = self._inflector.features(target.text, "ADJ").get("adverb")
            return {Target(adverb, "ADV"): 0.8} if adverb else {}
        return {}

    def verb_likeness(self, word: str) -> float:
        """Near 0 for a noun that is a verb only in the dictionary (job, dish), and 1 for one in real use (work)."""
        if " " in word or self._inflector.lemmas(word)[:1] != [(word, "NOUN")]:
            return 1
        inflected = self._counts.words[self._inflector.inflect(word, "VERB", {"form": "past"})]
        return min(1, 8 * (inflected + 1) / (self._counts.words[word] + 1))

    def governed(self, target: Target) -> Target:
        """Give a verb the preposition that it needs before an object, where the gloss leaves it out: listen to."""
        verb = target.text
        if target.pos != "VERB" or target.preposition or " " in verb:
            return target
        if verb not in self._prepositions:
            self._prepositions[verb] = self._usual_preposition(verb)
        return target._replace(preposition=self._prepositions[verb])

    def _usual_preposition(self, verb: str) -> str:
        forms = self._inflector.inflect(verb, "VERB", {"form": "gerund"})
        # The bare form is no evidence if it is mostly the noun: contact with.
        if self._inflector.lemmas(verb)[:1] == [(verb, "VERB")]:
            forms += f" {verb}"
        total = sum(self._counts.words[form] for form in forms.split())
        direct = sum(self._counts.after(forms, word) for word in word_lists()["determiners"] | {"it", "me", "him"})
        best = max(_OBJECT_PREPOSITIONS, key=lambda preposition: self._counts.after(forms, preposition))
        frames = {frame for synset in self._wordnet.synsets(verb, "VERB") for frame, _ in synset.frames}
        if total < 30 or (best == "to" and _INFINITIVE_FRAME in frames):
            return ""
        return best if self._counts.after(forms, best) > max(0.2 * total, 3 * direct) else ""

    def _quality(self, adjective: str) -> list[str]:
        """The noun for having a quality, if one is in use: kindness."""
        nouns = {
            noun
            for synset in self._wordnet.synsets(adjective, "ADJ")[:2]
            for noun, other in self._wordnet.relatives(adjective, synset, "+")
            if other.pos == "NOUN" and noun.endswith(("ness", "ty", "ce", "cy")) and self._counts.words[noun]
        }
        return sorted(nouns, key=lambda noun: (-self._counts.words[noun], noun))[:1]

    def light_verb(self, target: Target) -> Target:
        """The last resort for a noun with no verb: "do judo", "have an operation"."""
        if target.pos in ("ADJ", "ADV"):
            return Target(f"be {target.text}" if target.pos == "ADJ" else f"act {target.text}", "VERB")
        words = target.text.split()
        head = words[self._inflector.head(words, "NOUN")]
        if self._inflector.features(head, "NOUN")["countability"] != "count" or words[0] == "one's":
            return Target(f"do {target.text}", "VERB")
        return Target(f"make {'an' if target.text[0] in 'aeio' else 'a'} {target.text}", "VERB")

    def _verbs(self, target: Target) -> Weighted:
        words = target.text.split()
        start = self._inflector.head(words, "VERB")
        if stem := self._reader.gerund_stem(words[start]):
            rest = words[start + 1 :]
            phrase = [*words[:start], stem, *(rest[1:] if rest[:1] == ["of"] else rest)]
            # In "crushing defeat" the first word only looks like a verb.
            is_attribute = rest and not self._reader.is_gerund_phrase(words[start:])
            return {
                self._reader.verb(phrase): 0.15 if is_attribute and self._wordnet.synsets(words[start], "ADJ") else 1
            }
        if target.pos == "ADJ":
            return {Target(f"be {target.text}", "VERB", target.preposition): 0.5}
        if target.pos == "ADV":
            return {}
        if len(words) == 1 or self._wordnet.synsets(target.text, "VERB"):
            verbs = self._related(target.text, "VERB")
            if verbs:
                return {self._reader.verb(verb.replace("-", " ").split()): share for verb, share in verbs.items()}
            adjectives = self._related(target.text, "ADJ")
            return {Target(f"be {adjective}", "VERB"): 0.1 * share for adjective, share in adjectives.items()}
        return self._verb_phrases(words)

    def _verb_phrases(self, words: list[str]) -> Weighted:
        """From "payment of tax", "tax payment" and "careful study"."""
        head = self._inflector.head(words, "NOUN")
        before, after = words[:head], words[head + 1 :]
        if len(before) > 1 or (before and after):
            return {}
        if before:
            adverb = self._inflector.features(before[0], "ADJ").get("adverb")
            is_noun = [pos for _, pos in self._inflector.lemmas(before[0])][:1] == ["NOUN"] and not adverb
            # A telephone call is no calling of telephones.
            if not adverb and (not is_noun or self._wordnet.synsets(words[head], "VERB")):
                return {}
            after = [adverb] if adverb else [self._as_object(before[0])]
        elif after[:1] == ["of"]:
            after = after[1:]
        verbs = self._related(words[head], "VERB")
        return {self._reader.verb([*verb.split(), *after]): 0.4 * share for verb, share in verbs.items()}

    def _as_object(self, noun: str) -> str:
        counted = self._inflector.features(noun, "NOUN")["countability"] == "count"
        return self._inflector.inflect(noun, "NOUN", {"number": "plural"}) if counted else noun

    def _related(self, noun: str, pos: str) -> dict[str, float]:
        """The verbs or adjectives of the same root as a noun, with shares that sum to 1."""
        if pos == "VERB" and (stem := self._reader.gerund_stem(noun)):
            return {stem: 1.0}
        if pos == "VERB" and not self._wordnet.synsets(noun, "NOUN"):
            noun = next((lemma for lemma, reading in self._inflector.lemmas(noun) if reading == "NOUN"), noun)
        weights: dict[str, float] = defaultdict(float)
        for synset, share in self._wordnet.shares(noun, "NOUN").items():
            for word, other in self._wordnet.relatives(noun.lower(), synset, "+"):
                if other.pos == pos and word[0] == noun[0]:
                    weights[word] += share * (self._use(word, pos) + 1)
        if not weights:
            weights.update(dict.fromkeys(self._by_spelling(noun, pos), 1.0))
        if pos == "ADJ":
            # "Kindness" comes from "kind" and means it; "bookish" comes from "book" and does not.
            weights = {word: weight for word, weight in weights.items() if self._is_close(noun, word)}
        best = max(weights.values(), default=0)
        kept = {word: weight for word, weight in weights.items() if weight > best / 4}
        return {word: weight / sum(kept.values()) for word, weight in kept.items()}

    def _by_spelling(self, noun: str, pos: str) -> list[str]:
        if pos == "VERB":
            stems = [noun, noun.replace("-", " ")]
            stems += [f"{noun[: -len(end)]} {end}" for end in ("up", "out", "down", "off") if noun.endswith(end)]
            endings = [("ation", "ate"), ("ation", "e"), ("ion", ""), ("ment", ""), ("al", "e"), ("ance", "")]
        else:
            stems, endings = [], [("iness", "y"), ("ness", ""), ("ility", "le"), ("ity", ""), ("ce", "t"), ("cy", "t")]
        stems += [noun.removesuffix(old) + new for old, new in endings if noun.endswith(old)]
        known = [stem for stem in stems if self._wordnet.synsets(stem, pos)]
        return [stem for stem in known if stem not in word_lists()["function words"]][:1]

    def _is_close(self, noun: str, adjective: str) -> bool:
        if not noun.startswith(adjective) and adjective.endswith(("ish", "like", "less")):
            return False
        return self._counts.words[adjective.lower()] > 2 or noun.endswith("ness")

    def _use(self, word: str, pos: str) -> int:
        form = self._inflector.inflect(word, pos, {"form": "participle"}) if " " not in word else word
        return self._counts.frequency(form)
