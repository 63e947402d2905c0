"""SemCor, from NLTK's data folder, as a corpus in the format of Raganato et al. that `wsd` reads."""

from pathlib import Path

from lxml import etree

from builders.wordnet import WordNet

_POS = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}


def write_semcor(nltk_data: Path, wordnet: WordNet, folder: Path) -> Path:
    """Names, which SemCor tags as "person", "group" or "location", are left untagged."""
    known = {key for synset in wordnet.named.values() for key in synset.keys.values()}
    corpus, gold = etree.Element("corpus", lang="en"), list[str]()
    for path in sorted((nltk_data / "corpora" / "semcor").glob("brown*/tagfiles/*.xml"), key=lambda path: path.name):
        text = etree.SubElement(corpus, "text", id=path.stem)
        for original in etree.parse(path).iter("s"):
            sentence = etree.SubElement(text, "sentence")
            for word in original:
                lemma = word.get("lemma", "").lower()
                keys = [key for part in word.get("lexsn", "").split(";") if (key := f"{lemma}%{part}") in known]
                if keys and "pn" not in word.attrib:
                    name, pos = f"t{len(gold)}", _POS[keys[0].partition("%")[2][0]]
                    element = etree.SubElement(sentence, "instance", id=name, lemma=lemma, pos=pos)
                    gold.append(f"{name} {' '.join(keys)}\n")
                else:
                    element = etree.SubElement(sentence, "wf")
                element.text = (word.text or "").replace("_", " ")
    (folder / "semcor.gold.key.txt").write_text("".join(gold), encoding="utf-8")
    etree.ElementTree(corpus).write(folder / "semcor.data.xml", encoding="utf-8")
    return folder / "semcor.data.xml"
