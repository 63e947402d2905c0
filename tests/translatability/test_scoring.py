import pytest

from transfer_mt import TransferError, Translator
from transfer_mt.learn.translatability import Observation, fitted
from transfer_mt.translatability.findings import Finding
from transfer_mt.translatability.model import FACTORS, Model, read_model, write_model

ENGLISH, JAPANESE = "The children received a letter.", "子供がハンバーガーを食べた。"
FAULTS = {
    ENGLISH: [
        ("misspelling", "The children recieved a letter.", "“recieved”: is it “receive”"),
        ("unknown-word", "The children received a zorblax.", "add “zorblax” to a dictionary"),
        ("coordination", "The children received a letter and the parents read it.", "split the sentence"),
        (
            "length",
            "On a cold morning in the middle of the winter the children of the old teacher from the village "
            "received a long letter from their uncle in the north.",
            "shorten this sentence",
        ),
    ],
    JAPANESE: [
        ("misspelling", "子供がハンバーカーを食べた。", "is it “ハンバーガー”"),
        ("unknown-word", "子供がヌポゲラッチョを食べた。", "add “ヌポゲラッチョ” to a dictionary"),
        ("coordination", "子供がハンバーガーを食べたが、親は何も取らなかった。", "after “食べたが”"),
        (
            "length",
            "寒い冬の朝に村の先生の子供が駅の近くの古い店の隅の席で大きなハンバーガーを急いで食べた。",
            "shorten",
        ),
    ],
}
CASES = [(pair, ENGLISH, *one) for pair in ("en-es", "en-ja") for one in FAULTS[ENGLISH]]
CASES += [("ja-en", JAPANESE, *one) for one in FAULTS[JAPANESE]]


@pytest.fixture(scope="module")
def translators():
    return {pair: Translator(pair) for pair in {case[0] for case in CASES}}


def cost(line, factor):
    return -sum(one.points for sentence in line.sentences for one in sentence.reasons if one.factor == factor)


@pytest.mark.parametrize("source_only", [False, True])
@pytest.mark.parametrize(("pair", "plain", "factor", "faulty", "advice"), CASES)
def test_a_fault_lowers_the_score_with_its_reason(translators, pair, plain, factor, faulty, advice, source_only):
    before, after = translators[pair].score(f"{plain}\n\n{faulty}", source_only)[::2]
    assert after.score < before.score
    assert cost(after, factor) > cost(before, factor) + 1
    assert any(advice in one.advice for one in after.sentences[0].reasons if one.factor == factor)


@pytest.mark.parametrize("source_only", [False, True])
@pytest.mark.parametrize(
    ("pair", "text", "entry"),
    [
        ("en-es", FAULTS[ENGLISH][1][1], "zorblax\tchisme"),
        ("en-ja", FAULTS[ENGLISH][1][1], "zorblax\t小包"),
        ("ja-en", FAULTS[JAPANESE][1][1], "ヌポゲラッチョ\tdumpling"),
    ],
)
def test_an_entry_raises_it_again(translators, write, pair, text, entry, source_only):
    (before,), (after,) = (
        one.score(text, source_only) for one in (translators[pair], Translator(pair, [write("a.tsv", entry)]))
    )
    assert after.score > before.score + 5
    assert cost(after, "unknown-word") == 0


@pytest.mark.parametrize(
    ("pair", "text", "factor"),
    [
        ("en-es", "The power supply fan guard is loose.", "noun-stack"),
        ("en-es", "A note on prices", "fragment"),
        ("en-es", "He said that the man who left knew it.", "nesting"),
        ("ja-en", "昨日肉を食べた。", "zero-pronoun"),
    ],
)
def test_the_other_constructions_are_found(translators, pair, text, factor):
    assert cost(translators[pair].score(text)[0], factor) > 0


def test_the_reasons_add_up_to_the_score(translators):
    record = translators["en-es"].score("It rains. The old zorblax and its owner recieved nothing.")[0].record()
    for one in (record, *record["sentences"]):
        assert 100 + sum(reason["points"] for reason in one["reasons"]) == pytest.approx(one["score"], abs=0.2)


def test_source_only_translates_nothing(translators, monkeypatch):
    monkeypatch.setattr(translators["en-es"].pipeline.decoder, "decode", lambda *_: pytest.fail("it translated"))
    assert translators["en-es"].score(ENGLISH, source_only=True)[0].sentences[0].translation is None


def test_a_stored_translation_scores_full_marks(write):
    translator = Translator("en-es", memory=[write("a.tsv", "A zorblax fell.\tSe cayó un chisme.")])
    assert translator.score("A zorblax fell.")[0].score == 100


def test_fitting_finds_the_real_costs_but_none_below_its_least(tmp_path):
    def line(length, stacks):
        findings = [Finding(*one, [], "") for one in (("languages", 1), ("length", length), ("noun-stack", stacks))]
        return Observation([(5, findings)], 100 - 30 - 8 * length + 10 * stacks)

    model = fitted(Model(unrelated=0, human=60), [line(at % 7, at % 3 / 10) for at in range(3_000)])
    write_model(tmp_path / "a.yaml", model)
    costs = read_model(tmp_path / "a.yaml").full
    assert costs["length"].points == pytest.approx(8, abs=0.3)
    assert costs["noun-stack"].points == FACTORS["noun-stack"]


def test_a_broken_model_is_named(write):
    with pytest.raises(TransferError, match=r"a\.yaml: not a translatability model"):
        read_model(write("a.yaml", "format: 1\nfull: 3"))
