"""The Spanish wordnets in NLTK's data: the Multilingual Central Repository's, and those from Wiktionary and CLDR."""

from collections import defaultdict
from pathlib import Path

from builders.wordnet import Synset, WordNet

_FILES = ("omw-1.4/mcr/wn-data-spa.tab", "extended_omw/wikt/wn-wikt-spa.tab", "extended_omw/cldr/wn-cldr-spa.tab")


def spanish_synsets(nltk_data: Path, wordnet: WordNet) -> dict[str, dict[Synset, float]]:
    """Each word's synsets, with the number of wordnets that give it."""
    found: dict[str, dict[Synset, float]] = defaultdict(lambda: defaultdict(float))
    for name in _FILES:
        for line in (nltk_data / "corpora" / name).read_text(encoding="utf-8").splitlines():
            address, kind, *rest = line.split("\t")
            if kind.endswith("lemma") and (synset := wordnet.at(address)):
                found[rest[0].replace("_", " ").strip()][synset] += 1
    return found
