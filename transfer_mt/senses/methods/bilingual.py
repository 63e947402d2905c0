"""What a second language says of senses: which one a translation shows, and which ones translate alike."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from transfer_mt.senses.text import Choices, Scored, Text, Word, each_target, ranked


def from_translation(text: Text, translation: Text) -> Choices:
    """Keep the senses that a word of the translation has too, each as likely as the two words together make it."""
    theirs: dict[str, tuple[float, str]] = {}
    for word in (word for sentence in translation for word in sentence):
        for sense, share in word.senses.items():
            theirs[sense] = max(theirs.get(sense, (0.0, "")), (share, word.text))
    choices = {}
    for _, _, word in each_target(text):
        shared = {sense: share * theirs[sense][0] for sense, share in word.senses.items() if sense in theirs}
        total = sum(shared.values())
        choices[word] = ranked(
            [
                Scored(sense, shared[sense] / total, (f"also a sense of “{theirs[sense][1]}”",))
                if sense in shared
                else Scored(sense, 0.0)
                for sense in word.senses
            ]
        )
    return choices


class Coarse:
    """Merges a word's senses that one word of another language has. `rows` are those of its table of senses."""

    def __init__(self, rows: Iterable[Sequence[str]]) -> None:
        self._translations: dict[str, dict[str, float]] = defaultdict(dict)
        for lemma, _, sense, share, *_ in rows:
            self._translations[sense][lemma] = float(share)

    def groups(self, word: Word) -> list[tuple[list[str], str]]:
        """Each group with its translation. The translation that covers most of what is left is taken first."""
        left, groups = dict(word.senses), list[tuple[list[str], str]]()
        while left:
            covered: dict[str, list[str]] = defaultdict(list)
            for sense in left:
                for lemma in self._translations.get(sense, ()):
                    covered[lemma].append(sense)
            if not covered:
                return groups + [([sense], "") for sense in left]
            best = max(sorted(covered), key=lambda lemma: self._merit(lemma, covered[lemma], left))
            groups.append((covered[best], best))
            left = {sense: share for sense, share in left.items() if sense not in covered[best]}
        return groups

    def merged(self, word: Word, senses: Sequence[Scored], add_up: bool) -> list[Scored]:
        """Each group under its best member. Scores that are probabilities `add_up`; otherwise the best stands."""
        group_of = {sense: (group, lemma) for group, lemma in self.groups(word) for sense in group}
        scores = {one.sense: one.score for one in senses}
        merged: dict[str, Scored] = {}
        for one in senses:
            group, lemma = group_of.get(one.sense, ([one.sense], ""))
            if group[0] not in merged:
                others = ", ".join(sense for sense in group if sense != one.sense)
                note = [f"merged with {others}, as “{lemma}”"] if others else []
                score = sum(scores[sense] for sense in group) if add_up else one.score
                merged[group[0]] = Scored(one.sense, score, [*note, *one.evidence] if not merged else note)
        return ranked(list(merged.values()))

    def _merit(self, lemma: str, senses: Sequence[str], shares: Mapping[str, float]) -> tuple[float, float]:
        return round(sum(map(shares.__getitem__, senses)), 6), sum(self._translations[one][lemma] for one in senses)
