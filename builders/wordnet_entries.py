"""Entries for the nouns that the Japanese WordNet has and JMdict lacks, most of them technical compounds."""

from collections import defaultdict
from collections.abc import Iterator

from builders.english_counts import EnglishCounts
from builders.headwords import Cutter
from builders.wordnet import Synset, WordNet
from transfer_mt.lexicon.entry import Entry

# Its lemmas were linked by machine and checked less than JMdict's.
_PRIOR = 0.5
_MOST_TARGETS = 2


def missing_nouns(wordnet: WordNet, counts: EnglishCounts, known: set[str]) -> Iterator[Entry]:
    cutter = Cutter()
    missing: dict[str, list[Synset]] = defaultdict(list)
    for lemma, synsets in wordnet.japanese().items():
        pieces = cutter.cut(lemma)
        is_noun = all(piece.tag in ("名詞", "接頭辞", "接尾辞") and piece.subtag != "数詞" for piece in pieces)
        key = " ".join(piece.normal for piece in pieces)
        if is_noun and len(lemma) > 1 and not lemma.isascii() and key not in known and lemma not in known:
            missing[key] += [synset for synset in synsets if synset.pos == "NOUN"]
    for key, synsets in missing.items():
        weights: dict[str, float] = defaultdict(float)
        senses: dict[str, Synset] = {}
        for synset in synsets:
            for rank, word in enumerate((word for word in synset.words if "/" not in word), 1):
                # A word whose usual sense is another would mislead the reader.
                fit = wordnet.shares(word, "NOUN")[synset] ** 0.5
                weights[word] += fit * (1 + counts.frequency(word)) ** 0.2 / rank
                senses.setdefault(word, synset)
        for word in sorted(weights, key=lambda word: -weights[word])[:_MOST_TARGETS]:
            prior = max(0.01, round(_PRIOR * weights[word] / sum(weights.values()), 2))
            is_name = senses[word].is_instance and word[0].isupper()
            for source_pos in ("NOUN", "PROPN") if is_name else ("NOUN",):
                yield Entry(key, source_pos, word, "PROPN" if is_name else "NOUN", {}, (senses[word].name,), prior)
