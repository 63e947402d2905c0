"""A user's entries, through the shipped pairs."""

import re
from pathlib import Path

import pytest

from benchmarks.forced_terms import failures, trials
from transfer_mt import TransferError, Translator


@pytest.fixture(scope="module")
def translate(tmp_path_factory):
    path = tmp_path_factory.mktemp("terms") / "terms.tsv"
    path.touch()
    translators = {pair: Translator(pair, [path]) for pair in ("en-es", "ja-en")}

    def with_entries(entries, text):
        path.write_text(entries.replace("|", "\t"), encoding="utf-8")
        return translators["en-es" if text.isascii() else "ja-en"].translate(text)

    return with_entries


@pytest.mark.parametrize(
    ("entries", "text", "expected"),
    [
        ("turn off|desactivar", "She turned the red light off.", "desactivó la luz roja"),
        ("take into account|sopesar", "We took the costs into account.", "opesamos los"),
        ("電源を入れる|power on", "電源をすぐに入れた。", "powered on"),
        ("save file dialog|diálogo de guardado", "Save file dialogs are slow.", "diálogos de guardado son lentos"),
        ("frob|chisme", "Two Frobs were sold.", "dos chismes"),
        ("frob|frobear", "She frobbed the wires.", "frobeó los"),
        ("color monitor|pantalla cromática", "Two colour monitors fell.", "pantallas cromáticas"),
        ("email|misiva", "I sent two e-mails.", "dos misivas"),
        ("log-in page|portada", "The log in page is slow.", "La portada es lenta"),
        ("settings|configuración", "The settings are wrong.", "La configuración est"),
        ("Yahoo! Japan|Yupi", "We wrote to Yahoo! Japan today.", "a Yupi"),
        ("pump (small)|bombilla", "Pump (small) is red.", "ombilla es roja"),
        ("本体（白）|white unit", "本体(白)を買った。", "white unit"),
        ("API|interface", "REST APIを使う。", "REST interface"),
        ("ぽんぽこ|drum", "私はぽんぽこを買った。", "drum"),
        ("ホゲフガ|widget", "ホゲフガシステムを買った。", "widget system"),
        ("ぽよる|jiggle|verb", "彼は昨日ぽよった。", "jiggled"),
        ("子ども服|kidswear", "子供服を買った。", "kidswear"),
        ("量子ドット|qdot", "量子ドットレーザーを作った。", "qdot laser"),
    ],
)
def test_a_term_matches_however_it_is_written_cut_or_tagged(translate, entries, text, expected):
    assert expected in translate(entries, text)


@pytest.mark.parametrize(
    ("entries", "text"),
    [
        ("京都|Miyako", "東京都に住む。"),
        ("鼻|proboscis", "鼻水が出る。"),
        ("起動|ignition|noun", "パソコンを起動した。"),
        ("book|tomo|noun", "I booked a flight."),
        ("control box|caja de mando|noun", "They control boxes."),
        ("Apple|Apple", "I ate an apple."),
        ("new|flamante", "The news is bad."),
        ("turn off|desactivar", "He turned the car off the road."),
        ("source|target|condition\nbank|ribazo|river; lake", "The bank lends money."),
        ("source|target|condition\n鼻|schnoz|nmod isa bird.n.01", "象の鼻は長い。"),
    ],
)
def test_an_entry_that_does_not_apply_changes_nothing(translate, entries, text):
    assert translate(entries, text) == translate("", text)


@pytest.mark.parametrize(
    ("entries", "text", "expected"),
    [
        ("source|target|gender|forms\nmodem|módem|f|módemes", "The modems are red.", "Las módemes son rojas"),
        ("source|target|forms\n起動|fire up|past=fore up", "パソコンを起動した。", "fore up"),
        ("source|target|forms\nfrob|frobar|present 3s=frueba", "He frobs wires.", "frueba"),
        ("source|target|plural\n蛸|octopus|octopodes", "三匹の蛸を見た。", "three octopodes"),
        ("source|target|countability\n装置|gadget|mass", "たくさんの装置を買った。", r"gadget\b"),
        ("source|target|class\nホゲ|hoge|elephant", "ホゲの鼻は長い。", "trunk"),
        ("source|target|condition\nbank|ribazo|river; lake", "We saw the banks of two rivers.", "ribazos"),
        ("source|target|context\n鼻|schnoz|nmod isa animal.n.01\n鼻|beak", "象の鼻は長い。", "schnoz"),
        ("source|do not translate\nwidget pro|yes", "I bought two Widget Pros.", "dos Widget Pros"),
        ("source|forbidden\ncar|coche; auto; carro", "My car is red.", r"^Mi (?!coche|auto\b|carro|car\b)"),
        ("source|forbidden\n鼻|trunk", "象の鼻は長い。", "nose"),
        ("source|forbidden\n赤い車|red car", "赤い車を買った。", "^(?!.*red car)"),
    ],
)
def test_the_optional_columns(translate, entries, text, expected):
    assert re.search(expected, translate(entries, text))


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("source|target|class\nホゲ|hoge|elefant", "terms.tsv:2: unknown class 'elefant'; did you mean elephant.n.01"),
        (
            "source|target|forms\nホゲ|hoge|plurel=hogen",
            "terms.tsv:2: unknown form 'plurel=hogen'; did you mean plural",
        ),
        ("source|target|condition\nホゲ|hoge|[numbr=plural]", "terms.tsv:2:2: unknown feature 'numbr'"),
    ],
)
def test_a_broken_edit_is_told_once_and_the_last_good_one_stays(write, entries, message):
    path = write("terms.tsv", "犬\thound")
    translator = Translator("ja-en", [path], mode="direct")
    path.write_text(entries.replace("|", "\t"), encoding="utf-8")
    with pytest.raises(TransferError, match=message):
        translator.refresh()
    assert "hound" in translator.translate("犬が来た。")


def test_an_edit_to_a_rule_shows_in_a_running_translator(write):
    translator = Translator("ja-en", rules=[write("own.rules", "")], mode="direct")
    assert "hound" not in translator.translate("犬が来た。")
    write("own.rules", 'select "犬" { [!tense] => "hound" }')
    assert "hound" in translator.translate("犬が来た。")


@pytest.mark.parametrize(
    ("files", "domain", "target"),
    [
        (["neko|a\nneko|b"], "", "b"),
        (["neko|a|noun\nneko|b|verb"], "", "a"),
        (["neko|a|noun\nneko|b"], "", "a"),
        (["neko|a|noun", "neko|b"], "", "b"),
        (["neko|a", "neko|b|verb"], "", "a"),
        (["source|target|domain\nneko|a\nneko|b|Law"], "", "a"),
        (["source|target|domain\nneko|a|law", "neko|b"], "Law", "a"),
        (["neko|a", "source|target|domain\nneko|b|law"], "music", "a"),
        (["source|target|status\nneko|a|approved\nneko|b|non-standard"], "", "a"),
        (["neko|a\nneko|b", "source|forbidden\nneko|b"], "", "a"),
    ],
)
def test_which_of_several_entries_wins(toy, files, domain, target):
    pair = toy(dictionary=[text.replace("|", "\t") for text in files], domain=domain)
    assert pair.translations("neko/NOUN") == [target]


def test_a_domain_prefers_its_shipped_entries(toy):
    lexicon = "neko\tNOUN\tcat\tNOUN\t\t\t0.95\nneko\tNOUN\tbarrow\tNOUN\tdomain=engineering\t\t0.01\n"
    assert toy(lexicon=lexicon).translations("neko/NOUN")[0] == "cat"
    assert toy(lexicon=lexicon, domain="engineering").translations("neko/NOUN")[0] == "barrow"
    with pytest.raises(TransferError, match="did you mean engineering"):
        toy(domain="enginering")


@pytest.mark.parametrize("pair", ["ja-en", "en-es", "en-ja"])
def test_random_terms_forced_into_sentences_all_come_out_inflected(pair, tmp_path):
    rows = (Path(__file__).parent / "sentences.tsv").read_text(encoding="utf-8").splitlines()
    sentences = [row.split("\t")[pair == "ja-en"] for row in rows] * 3
    tried = list(trials(pair, sentences, seed=1))
    assert len(tried) > 60
    assert list(failures(pair, tried, tmp_path)) == []
