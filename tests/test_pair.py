import pytest

from transfer_mt.errors import TransferError
from transfer_mt.pair import MODES, installed_pairs, load_pair
from transfer_mt.translator import Translator

LANGUAGES = "source: xx\ntarget: yy\n"


@pytest.mark.parametrize("name", installed_pairs())
def test_a_shipped_pair_takes_in_the_rules_of_its_languages(name):
    pair = load_pair(name)
    assert name == f"{pair.source}-{pair.target}"
    assert {pair.source, pair.target, name} <= {part for path, _ in pair.rules for part in path.parts}
    assert all(path.is_file() for path, _ in pair.rules)


def test_paths_are_relative_to_the_manifest_and_rules_may_name_their_modes(write, tmp_path):
    folder = write("own/pair.yaml", LANGUAGES + "rules: [a.rules, b.rules: [semantic]]\nlexicons: [../c.tsv]").parent
    pair = load_pair(folder)
    assert pair.rules[-2:] == [(folder / "a.rules", set(MODES)), (folder / "b.rules", {"semantic"})]
    assert pair.lexicons == [tmp_path / "c.tsv"]


def test_a_pair_adds_to_the_one_that_it_extends(write):
    write("base/pair.yaml", LANGUAGES + "rules: [base.rules]\nlexicons: [base.tsv]\nweights: weights.yaml")
    write("base/weights.yaml", "formal: {written: 1, grammar: 1}")
    write("own/weights.yaml", "formal: {grammar: 0.5}")
    manifest = "extends: ../base\nmode: syntactic\nrules: [own.rules]\nlexicons: [own.tsv]\nweights: weights.yaml"
    pair = load_pair(write("own/pair.yaml", manifest).parent)
    assert (pair.source, pair.target, pair.mode) == ("xx", "yy", "syntactic")
    assert [path.stem for path, _ in pair.rules] == ["features", "base", "own"]
    assert [path.stem for path in pair.lexicons] == ["own", "base"]
    assert pair.weights == {"formal": {"written": 1, "grammar": 0.5}}


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("", "expected lines of 'key: value'"),
        ("rules: [a", "not valid YAML"),
        ("source: xx", "needs 'source' and 'target', or 'extends'"),
        (LANGUAGES + "lexicon: [a.tsv]", "unknown key 'lexicon'. did you mean lexicons"),
        (LANGUAGES + "rules: a.rules", "'rules' must be .* list"),
        (LANGUAGES + "format: 99", "needs a newer transfer-mt"),
        (LANGUAGES + "weights: gone.yaml", "gone.yaml: cannot read"),
        (LANGUAGES + "weights: pair.yaml", "expected lines of 'score: number'"),
        ("extends: .", "extends itself"),
        ("extends: ja-eng", "unknown pair 'ja-eng'; did you mean ja-en"),
    ],
)
def test_a_mistake_in_a_manifest_is_named(write, manifest, message):
    with pytest.raises(TransferError, match=message):
        load_pair(write("own/pair.yaml", manifest).parent)


def test_a_folder_without_a_manifest_is_no_pair(tmp_path):
    with pytest.raises(TransferError, match=r"unknown pair .* a folder with a pair\.yaml"):
        load_pair(tmp_path)


@pytest.mark.parametrize(
    ("beams", "message"),
    [
        ("{formel: {width: 2}}", "'formel' is not a declared genre"),
        ("{formal: 2}", "'formal' is not a declared genre with its limits"),
        ("{formal: {entries: 2}}", "'entries' is not one of options"),
    ],
)
def test_a_mistake_in_a_genres_beam_is_named(write, beams, message):
    with pytest.raises(TransferError, match=message):
        Translator(write("own/pair.yaml", f"extends: en-es\ngenre_beams: {beams}").parent)


def test_a_genres_beam_applies_to_that_genre_alone(write):
    manifest = "extends: en-es\ngenre_beams: {everyday: {options: 1}}"
    formal = "The committee of the regional council approved the annual budget for public schools, hospitals and roads "
    lines = [
        "The dog sees a car.",
        formal + "after a long debate on the growing cost of energy in the northern provinces.",
    ]

    def option_counts(pair):
        sentences = [line.sentences[0] for line in Translator(pair).translate_lines(lines)]
        assert [one.genre for one in sentences] == ["everyday", "formal"]
        return [sum(map(len, one.options.values())) for one in sentences]

    usual, narrow = option_counts("en-es"), option_counts(write("own/pair.yaml", manifest).parent)
    assert narrow[0] < usual[0] and narrow[1] == usual[1]
