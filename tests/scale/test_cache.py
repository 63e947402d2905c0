import pytest

from transfer_mt import TransferError, Translator
from transfer_mt.cache import fingerprint

TEXT = "東京駅で制御装置を買った。「高い」と思った。"


def test_a_second_run_needs_no_parser_and_obeys_an_edit(write, tmp_path, monkeypatch):
    expected = Translator("ja-en", [write("b.tsv", "制御装置\tcontrol box")]).translate(TEXT)
    first = Translator("ja-en", [write("a.tsv", "")], cache=tmp_path / "cache").translate(TEXT)
    monkeypatch.setattr("transfer_mt.pipeline.parser_for", lambda *_: pytest.fail("the parser was loaded"))
    assert Translator("ja-en", [write("a.tsv", "")], cache=tmp_path / "cache").translate(TEXT) == first
    edited = Translator("ja-en", [write("a.tsv", "制御装置\tcontrol box")], cache=tmp_path / "cache")
    assert edited.translate(TEXT) == expected != first


def test_a_change_to_any_file_of_a_folder_changes_the_fingerprint(write, tmp_path):
    write("model/a", "1")
    before = fingerprint([tmp_path / "model"])
    assert fingerprint([tmp_path / "model"]) == before
    write("model/a", "22")
    assert fingerprint([tmp_path / "model"]) != before


def test_a_damaged_cache_is_named(tmp_path):
    Translator("ja-en", cache=tmp_path).translate("犬だ。")
    for path in tmp_path.glob("*.sqlite"):
        path.write_bytes(b"damaged" * 1_000)
    with pytest.raises(TransferError, match=r"sqlite: cannot use this cache.*safe to delete"):
        Translator("ja-en", cache=tmp_path).translate("犬だ。")


EDITS = [
    "valve\tespita",
    "valve\tllave\nreplace\tcambiar",
    "shut down\tcesar\ncountry\tnación\nchild\tcrío",
    "neighbor\tlindante\nkey\tllavín\tnoun",
    "library (closed on Mondays)\tarchivo",
    "source\tforbidden\nvillage\tpueblo",
    "source\ttarget\tplural\nnothing here\tmoneda\tmonedones",
    "",
]


def test_after_any_edit_the_cache_gives_what_a_fresh_run_gives(passages, write, tmp_path):
    text, terms, rules = "\n".join(passages.split("\n")[:50]), write("a.tsv", ""), write("a.rules", "")
    cached, fresh = (Translator("en-es", [terms], [rules], cache=cache) for cache in (tmp_path / "cache", None))
    seen = [cached.translate(text)]
    for path, content in [*((terms, edit) for edit in EDITS), (rules, 'select "oil" { [!tense] => "óleo" }')]:
        path.write_text(content, encoding="utf-8")
        seen.append(cached.translate(text))
        assert seen[-1] == fresh.translate(text) != seen[-2]


def test_only_what_an_edit_bears_on_is_translated_again(passages, write, tmp_path, monkeypatch):
    Translator("en-es", [write("a.tsv", "pump\tbomba")], mode="direct", cache=tmp_path / "c").translate(passages)
    again = Translator("en-es", [write("a.tsv", "vaccine\tsuero\npump\tbomba")], mode="direct", cache=tmp_path / "c")
    decoded, decode = [], again.pipeline.decoder.decode
    monkeypatch.setattr(again.pipeline.decoder, "decode", lambda *given: decoded.append(given) or decode(*given))
    assert again.translate(passages).count("suero") == 3
    assert 3 <= len(decoded) < 100
