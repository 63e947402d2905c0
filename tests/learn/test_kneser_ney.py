import pytest

from transfer_mt.errors import TransferError
from transfer_mt.learn.kneser_ney import write_arpa
from transfer_mt.lm import LanguageModel

# Its unigrams have estimated discounts, and its longer n-grams the fallback ones.
CORPUS = """the cat sleeps
the cat eats fish
the dog eats
a dog sleeps on the mat
the cat sleeps on the dog
fish swim
the cat eats
a cat sees the fish
the dog sees the cat
rain"""


def learned(folder, text, order):
    write_arpa((line.split() for line in text.splitlines()), folder / "model.arpa", order)
    return LanguageModel(folder / "model.arpa")


@pytest.mark.parametrize(
    ("tokens", "expected"),  # From lmplz --order 3 --discount_fallback.
    [
        ("zebra", -1.33746),
        ("<s> the cat", -0.63381),
        ("<s> the cat sleeps </s>", -1.60188),
        ("<s> rain </s>", -1.22438),
        ("dog eats fish", -3.05657),
        ("mat the zebra sleeps", -5.66186),
        ("a cat sleeps on the mat </s>", -3.91094),
    ],
)
def test_probabilities_are_those_of_lmplz(tmp_path, tokens, expected):
    assert learned(tmp_path, CORPUS, 3).score(tokens) == pytest.approx(expected, abs=2e-5)


@pytest.mark.parametrize("order", range(2, 7))
@pytest.mark.parametrize("text", [CORPUS, "rain", "the <s> cat </s> <unk>\n\nthe"])
def test_what_can_follow_a_context_sums_to_one(tmp_path, text, order):
    model = learned(tmp_path, text, order)
    vocabulary = {*text.split(), "</s>", "<unk>"} - {"<s>"}
    for context in ("", "<s>", "<s> the cat", "on the", "zebra"):
        total = sum(10 ** (model.score(f"{context} {word}") - model.score(context)) for word in vocabulary)
        assert total == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(("text", "order"), [("\n", 4), (CORPUS, 1), (CORPUS, 7)])
def test_a_model_that_kenlm_could_not_load_is_refused(tmp_path, text, order):
    with pytest.raises(TransferError):
        learned(tmp_path, text, order)
    assert not list(tmp_path.iterdir())
