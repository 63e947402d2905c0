"""The methods that learn from text without tags."""

import pytest

from transfer_mt import Disambiguator
from transfer_mt.senses.methods.bootstrap import Bootstrap

SEEDS = ["money bank=finance loan", "river bank=shore mud"]
USES = [
    "The bank lent money at high interest.",
    "The bank of the river was muddy water.",
    "The bank wants interest on the money and the loan.",
    "Water from the river flooded the bank.",
]


@pytest.mark.parametrize(
    ("untagged", "expected"),
    [
        ([], ("finance", False)),
        # "river" tags this use, which makes "heron" a clue.
        ([["heron reed river bank reed"]], ("shore", True)),
        # The second use has no known clue, and follows the first in its text.
        ([["river bank mud", "heron reed bank reed"]], ("shore", True)),
        ([["river bank mud"], ["heron reed bank reed"]], ("finance", False)),
    ],
)
def test_bootstrapping_learns_clues_that_the_seeds_lack(bank, sentence, untagged, expected):
    texts = [[sentence(one, bank) for one in text] for text in (*([seed] for seed in SEEDS), *untagged)]
    ((best, _),) = Bootstrap(bank, texts)([sentence("a/DET grey/ADJ bank heron", bank)]).values()
    assert (best.sense, bool(best.evidence)) == expected


def test_bootstrapping_reads_its_seeds_and_more_text_from_files(bank_file, corpus, write):
    seeds = corpus("Their bank=finance lends money .", "Our river bank=shore floods .")
    more = write("more.txt", "Herons nest where that river meets its bank every spring.\n")
    text = "Herons like a quiet bank best."

    def best(**more):
        engine = Disambiguator("en", "bootstrap", inventory=bank_file, train=seeds, **more)
        return engine.disambiguate(text)[0].senses[0].sense

    assert (best(), best(untagged=more)) == ("finance", "shore")


@pytest.mark.parametrize(
    ("text", "expected"), [("Herons nest on a bank.", "shore"), ("Every bank charges interest.", "finance")]
)
def test_synonyms_with_one_sense_stand_in_for_tags(bank_file, write, text, expected):
    more = write("more.txt", "Herons nest along the riverside in May.\n\nThat lender charges high interest.\n")
    (word,) = Disambiguator("en", "synonyms", inventory=bank_file, untagged=more).disambiguate(text)
    assert (word.senses[0].sense, word.senses[0].score > 0) == (expected, True)


def test_clustering_puts_like_contexts_together_and_names_them(bank_file):
    words = Disambiguator("en", "clustering", inventory=bank_file).disambiguate("\n".join(USES))
    found = [(word.senses[0].sense, word.senses[0].evidence[0]) for word in words if word.lemma == "bank"]
    assert found == [("finance", "cluster 1 of 2"), ("shore", "cluster 2 of 2")] * 2


def test_the_clusters_of_a_word_with_no_senses_are_numbered(write):
    other = write("other.yaml", "pine: a tree")
    engine = Disambiguator("en", "clustering", inventory=other, untagged=write("more.txt", "\n".join(USES[1:])))
    (word,) = (word for word in engine.disambiguate(USES[0]) if word.lemma == "bank")
    assert (word.senses[0].sense, word.senses[0].evidence[0]) == ("bank#1", "cluster 1 of 2")
