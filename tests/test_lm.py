import pytest

from transfer_mt.errors import TransferError
from transfer_mt.lm import LanguageModel, Tokeniser
from transfer_mt.paths import DATA

tokenise = Tokeniser(DATA / "rules" / "en" / "tokens.yaml")

ARPA = """\\data\\
ngram 1=4
ngram 2=2

\\1-grams:
-3\t<unk>
0\t<s>\t-0.5
-1\t</s>
-2\train\t-0.25

\\2-grams:
-0.75\t<s> rain
-0.125\train </s>

\\end\\
"""


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("An owl, a well-fed one!", "a owl , a well-fed one !"),
        ("“Don’t you?”", '" do not you ? "'),
        ("Won't, can't, cannot", "will not , can not , can not"),
        ("I'm you're we've she'll I'd", "i am you are we have she will i would"),
        ("You'd better; it's been; it's late", "you had better ; it has been ; it is late"),
        ("Let's see Ann's and the boys' owls", "let 's see ann 's and the boys 's owls"),
        ("'s", "'s"),
        ("the word 'owls' at six o'clock", "the word ' owls ' at six o'clock"),
        ("Mr. Ito left the U.S. at 9:30 a.m.", "mr. ito left the u.s. at <num> a.m."),
        ("1 of 1,200.5 in 1987, the 3rd.", "1 of <num> in <year> , the <nth> ."),
        ("a 5-year-old in the 1990s", "a <num>-year-old in the <year>s"),
        ("<s>", "< s >"),
    ],
)
def test_english_tokens(text, tokens):
    assert tokenise(text) == tokens.split()
    assert len(tokenise.words(text)) == len(tokens.split())


def test_words_keep_their_case_and_digits():
    assert tokenise.words("Won't Ann's 3rd?") == ["Will", "not", "Ann", "'s", "3rd", "?"]


@pytest.mark.parametrize("rules", ["", "forms: []", "word: '('", "word: ["])
def test_broken_tokenisation_rules_are_an_error(tmp_path, rules):
    (tmp_path / "tokens.yaml").write_text(rules)
    with pytest.raises(TransferError, match=r"tokens\.yaml"):
        Tokeniser(tmp_path / "tokens.yaml")


def test_a_model_loads_silently_and_scores_fragments_and_sentences(tmp_path, capfd):
    (tmp_path / "model").write_text(ARPA)
    model = LanguageModel(tmp_path / "model")
    assert capfd.readouterr() == ("", "")
    assert model.order == 2
    assert "rain" in model and "snow" not in model
    assert model.score("rain") == -2
    assert model.score("rain snow") == -2 - 0.25 - 3
    assert model.score("<s> rain </s>") == -0.75 - 0.125


@pytest.mark.parametrize("content", [None, b"", b"rain\n", b"\xff\xfe\x00\n", ARPA.encode()[:60]])
def test_a_missing_or_broken_model_is_an_error(tmp_path, content):
    if content is not None:
        (tmp_path / "broken.klm").write_bytes(content)
    with pytest.raises(TransferError, match=r"broken\.klm"):
        LanguageModel(tmp_path / "broken.klm")
