"""Text that is already parsed. A word is written form/UPOS/XPOS/head/relation."""

from functools import cache

import pytest

from transfer_mt import Translator
from transfer_mt.analysis.conllu import MOST_WORDS, read_conllu
from transfer_mt.errors import TransferError

translator = cache(Translator)


def conllu(words, text=""):
    rows = [(*word.split("/"), "_")[:6] for word in words.split()]
    lines = [
        "\t".join([str(at), form, "_", pos, tag, more, head, rel, "_", "_"])
        for at, (form, pos, tag, head, rel, more) in enumerate(rows, 1)
    ]
    return [f"# text = {text}", *lines] if text else lines


ENGLISH = {
    "The dog is in the house.": (
        "The/DET/DT/2/det dog/NOUN/NN/6/nsubj is/AUX/VBZ/6/cop in/ADP/IN/6/case the/DET/DT/6/det house/NOUN/NN/0/root"
        " ./PUNCT/./6/punct"
    ),
    "She is not very happy with it.": (
        "She/PRON/PRP/5/nsubj is/AUX/VBZ/5/cop not/PART/RB/5/advmod very/ADV/RB/5/advmod happy/ADJ/JJ/0/root "
        "with/ADP/IN/7/case it/PRON/PRP/5/obl ./PUNCT/./5/punct"
    ),
    "John Smith has been a teacher since 1990.": (
        "John/PROPN/NNP/6/nsubj Smith/PROPN/NNP/1/flat has/AUX/VBZ/6/aux been/AUX/VBN/6/cop a/DET/DT/6/det "
        "teacher/NOUN/NN/0/root since/ADP/IN/8/case 1990/NUM/CD/6/obl ./PUNCT/./6/punct"
    ),
    "Mary's cats were chased by dogs.": (
        "Mary/PROPN/NNP/3/nmod:poss 's/PART/POS/1/case cats/NOUN/NNS/5/nsubj:pass were/AUX/VBD/5/aux:pass "
        "chased/VERB/VBN/0/root by/ADP/IN/7/case dogs/NOUN/NNS/5/obl:agent ./PUNCT/./5/punct"
    ),
    "I bought apples, pears and milk.": (
        "I/PRON/PRP/2/nsubj bought/VERB/VBD/0/root apples/NOUN/NNS/2/obj ,/PUNCT/,/5/punct pears/NOUN/NNS/3/conj "
        "and/CCONJ/CC/7/cc milk/NOUN/NN/3/conj ./PUNCT/./2/punct"
    ),
    "He left without eating.": (
        "He/PRON/PRP/2/nsubj left/VERB/VBD/0/root without/SCONJ/IN/4/mark eating/VERB/VBG/2/advcl ./PUNCT/./2/punct"
    ),
    "They want to read the book that I wrote.": (
        "They/PRON/PRP/2/nsubj want/VERB/VBP/0/root to/PART/TO/4/mark read/VERB/VB/2/xcomp the/DET/DT/6/det "
        "book/NOUN/NN/4/obj that/PRON/WDT/9/obj I/PRON/PRP/9/nsubj wrote/VERB/VBD/6/acl:relcl ./PUNCT/./2/punct"
    ),
    "I want him to go.": (
        "I/PRON/PRP/2/nsubj want/VERB/VBP/0/root him/PRON/PRP/2/obj to/PART/TO/5/mark go/VERB/VB/2/xcomp "
        "./PUNCT/./2/punct"
    ),
    "It is hard to sleep.": (
        "It/PRON/PRP/3/expl is/AUX/VBZ/3/cop hard/ADJ/JJ/0/root to/PART/TO/5/mark sleep/VERB/VB/3/csubj "
        "./PUNCT/./3/punct"
    ),
    "There are two cats.": (
        "There/PRON/EX/2/expl are/VERB/VBP/0/root two/NUM/CD/4/nummod cats/NOUN/NNS/2/nsubj ./PUNCT/./2/punct"
    ),
    "We stayed because of the rain.": (
        "We/PRON/PRP/2/nsubj stayed/VERB/VBD/0/root because/ADP/IN/6/case of/ADP/IN/3/fixed the/DET/DT/6/det "
        "rain/NOUN/NN/2/obl ./PUNCT/./2/punct"
    ),
    "He ran out of the room.": (
        "He/PRON/PRP/2/nsubj ran/VERB/VBD/0/root out/ADP/IN/6/case of/ADP/IN/6/case the/DET/DT/6/det "
        "room/NOUN/NN/2/obl ./PUNCT/./2/punct"
    ),
    "Where is the station?": (
        "Where/ADV/WRB/0/root is/AUX/VBZ/1/cop the/DET/DT/4/det station/NOUN/NN/1/nsubj ?/PUNCT/./1/punct"
    ),
    "He is tired but she is happy.": (
        "He/PRON/PRP/3/nsubj is/AUX/VBZ/3/cop tired/ADJ/JJ/0/root but/CCONJ/CC/7/cc she/PRON/PRP/7/nsubj "
        "is/AUX/VBZ/7/cop happy/ADJ/JJ/3/conj ./PUNCT/./3/punct"
    ),
    "The houses are big and old.": (
        "The/DET/DT/2/det houses/NOUN/NNS/4/nsubj are/AUX/VBP/4/cop big/ADJ/JJ/0/root and/CCONJ/CC/6/cc "
        "old/ADJ/JJ/4/conj ./PUNCT/./4/punct"
    ),
    "The problem is that he lied.": (
        "The/DET/DT/2/det problem/NOUN/NN/6/nsubj:outer is/AUX/VBZ/6/cop that/SCONJ/IN/6/mark he/PRON/PRP/6/nsubj "
        "lied/VERB/VBD/0/root ./PUNCT/./6/punct"
    ),
    "The news made her sad.": (
        "The/DET/DT/2/det news/NOUN/NN/3/nsubj made/VERB/VBD/0/root her/PRON/PRP/3/obj sad/ADJ/JJ/3/xcomp "
        "./PUNCT/./3/punct"
    ),
    "My dog (a terrier) sleeps.": (
        "My/PRON/PRP$/2/nmod:poss dog/NOUN/NN/7/nsubj (/PUNCT/-LRB-/5/punct a/DET/DT/5/det terrier/NOUN/NN/2/appos "
        ")/PUNCT/-RRB-/5/punct sleeps/VERB/VBZ/0/root ./PUNCT/./7/punct"
    ),
    "The dogs ran.": ("The/DET/_/2/det dogs/NOUN/_/3/nsubj/Number=Plur ran/VERB/_/0/root/Tense=Past ./PUNCT/_/3/punct"),
}
JAPANESE = {
    "彼は国際空港へ行った。": (
        "彼/PRON/_/6/nsubj は/ADP/_/1/case 国際/NOUN/_/4/compound 空港/NOUN/_/6/obl へ/ADP/_/4/case "
        "行っ/VERB/_/0/root た/AUX/_/6/aux 。/PUNCT/_/6/punct"
    ),
    "彼は本を読んでいる。": (
        "彼/PRON/_/5/nsubj は/ADP/_/1/case 本/NOUN/_/5/obj を/ADP/_/3/case 読ん/VERB/_/0/root "
        "でいる/AUX/_/5/aux 。/PUNCT/_/5/punct"
    ),
    "彼は「寒い」と言った。": (
        "彼/PRON/_/7/nsubj は/ADP/_/1/case 「/PUNCT/_/4/punct 寒い/ADJ/_/7/ccomp 」/PUNCT/_/4/punct "
        "と/ADP/_/4/case 言っ/VERB/_/0/root た/AUX/_/7/aux 。/PUNCT/_/7/punct"
    ),
}


@pytest.mark.parametrize(
    ("pair", "text", "words"),
    [(pair, *case) for pair, cases in (("en-es", ENGLISH), ("ja-en", JAPANESE)) for case in cases.items()],
    ids=[*ENGLISH, *JAPANESE],
)
def test_universal_dependencies_translate_as_the_text_does(pair, text, words):
    (line,) = translator(pair).translate_conllu(conllu(words, text))
    assert (line.source, line.translation) == (text, translator(pair).translate(text))


def test_the_given_parse_decides():
    words = "I/PRON/PRP/2/nsubj saw/VERB/VBD/0/root her/PRON/{} duck/{}"
    readings = words.format("PRP$/4/nmod:poss", "NOUN/NN/2/obj"), words.format("PRP/2/obj", "VERB/VB/2/xcomp")
    bird, crouch = translator("en-es").translate_conllu([*conllu(readings[0]), "", *conllu(readings[1])])
    assert ("su pato" in bird.translation, "su pato" in crouch.translation) == (True, False)


def row(number, form, head="0", misc="_"):
    return f"{number}\t{form}\t_\t_\t_\t_\t{head}\t_\t_\t{misc}"


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ([row("1-2", "du", "_"), row(1, "de", "3"), row(2, "le", "3"), row(3, "pain")], "de le pain"),
        ([row("1-2", "don't", "_", "SpaceAfter=No"), row(1, "do"), row(2, "n't", "1"), row(3, "!", "1")], "don't!"),
        (["# text = something else", row(1, "a", misc="SpaceAfter=No"), row("1.1", "b", "_"), row(2, "_", "1")], "a_"),
        (["", "# a comment", "", row(1, "New York") + "\t", " "], "New York"),
        (["1 a a NOUN _ _ 0 root _ _"], "a"),
    ],
)
def test_the_text_is_spelled_by_the_words(lines, text):
    (sentence,) = read_conllu(lines, "a.conllu")
    assert sentence.text == text
    assert all(text[word.start :].startswith(word.text) for word in sentence.words)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["Plain text."], "a.conllu:1: CoNLL-U has 10 columns"),
        ([row(1, "a"), row(1, "b")], ":2: expected word 2, not 1"),
        ([row(1, "a", "_")], ":1: the head, in column 7, must be a number from 0 to 1"),
        ([row(1, "a"), "", row(1, "b", "7")], ":3: the head"),
        ([row(1, "a"), row(2, "b", "3"), row(3, "c", "2")], ":2: the heads above this word go round"),
        ([row("x", "a")], "a.conllu:1: "),
        ([row(at + 1, "a") for at in range(MOST_WORDS + 1)], "is a blank line missing"),
    ],
)
def test_a_mistake_is_placed(lines, message):
    with pytest.raises(TransferError, match=message):
        list(read_conllu(lines, "a.conllu"))
