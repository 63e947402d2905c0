"""Senses in translation. バンド is a band of musicians or, less often, a belt."""

import pytest

from transfer_mt import Translator
from transfer_mt.cli import main

BAND, BELT = "band.n.02", "belt.n.02"
PLAYED, FASTENED, LIKED = "バンドが演奏した。", "バンドを締めた。", "バンドが好きだ。"
CLOTHES, MUSIC = "革のズボンと靴と帽子を買った。", "歌手がギターで音楽を演奏した。"


@pytest.fixture(scope="module")
def translator():
    return Translator("ja-en")


def senses(translator, *lines):
    *_, last = translator.translate_lines(lines)
    return next(node for node in last.sentences[-1].tree.walk() if node.lemma == "バンド").senses


@pytest.mark.parametrize(("text", "sense"), [(PLAYED, BAND), (FASTENED, BELT)])
def test_the_sentence_decides_the_sense(translator, text, sense):
    assert senses(translator, text)[0][0] == sense


def test_an_earlier_sentence_counts(translator):
    clothes, alone, music = (dict(senses(translator, *before, LIKED))[BELT] for before in ([CLOTHES], [], [MUSIC]))
    assert clothes > alone > music


def test_a_blank_line_stops_it(translator):
    assert senses(translator, CLOTHES, "", LIKED) == senses(translator, LIKED)


def test_isa_tests_the_sense_in_context(write):
    own = Translator(
        "ja-en", rules=[write("own.rules", f'select "バンド" NOUN {{\n  [isa {BELT}] => "cummerbund"\n}}\n')]
    )
    assert ["cummerbund" in own.translate(text) for text in (PLAYED, FASTENED)] == [False, True]


@pytest.mark.parametrize(
    ("weight", "text", "word"), [(0, FASTENED, "band"), (30, FASTENED, "belt"), (30, PLAYED, "band")]
)
def test_the_sense_score_moves_an_entry(write, weight, text, word):
    write("own/weights.yaml", f"everyday: {{sense: {weight}}}")
    write("own/lexicon.tsv", "バンド\tNOUN\tbelt\tNOUN\n")
    folder = write("own/pair.yaml", "extends: ja-en\nweights: weights.yaml\nlexicons: [lexicon.tsv]").parent
    assert word in Translator(folder).translate(text)


def test_explain_shows_the_senses_their_evidence_and_their_score(capsys):
    assert main(["explain", "ja-en", FASTENED]) == 0
    out = capsys.readouterr().out
    line, evidence = out[out.index(f"バンド: {BELT}") :].splitlines()[:2]
    assert ("(usually 0." in line, "“締め” +" in evidence, " sense=" in out) == (True, True, True)
