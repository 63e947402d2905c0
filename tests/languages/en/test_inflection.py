import pytest

from transfer_mt.languages.en.inflection import Inflector

english = Inflector()


def pairs(text: str) -> list[list[str]]:
    return [pair.split(">") for pair in text.split()]


@pytest.mark.parametrize(
    ("word", "plural"),
    pairs(
        "cow>cows person>people fish>fish sheep>sheep wolf>wolves city>cities box>boxes human>humans Woman>Women"
        " mother-in-law>mothers-in-law TV>TVs iPhone>iPhones noodles>noodles news>news blorch>blorches"
        " starchild>starchildren cheese>cheeses Japanese>Japanese"
    ),
)
def test_plurals(word: str, plural: str) -> None:
    assert english.inflect(word, "NOUN", {"number": "plural"}) == plural


@pytest.mark.parametrize(
    "forms",
    [
        "go goes went gone going",
        "have has had had having",
        "travel travels traveled traveled traveling",
        "prefer prefers preferred preferred preferring",
        "re-write re-writes re-wrote re-written re-writing",
        "outswim outswims outswam outswum outswimming",
        "blorp blorps blorped blorped blorping",
        "zib zibs zibbed zibbed zibbing",
        "Go Goes Went Gone Going",
    ],
)
def test_verb_forms(forms: str) -> None:
    names = ("base", "present", "past", "participle", "gerund")
    assert [english.inflect(forms.split()[0], "VERB", {"form": name}) for name in names] == forms.split()


@pytest.mark.parametrize(
    ("person", "number", "present", "past"),
    [
        ("1", "singular", "am", "was"),
        ("2", "singular", "are", "were"),
        ("3", "singular", "is", "was"),
        ("1", "plural", "are", "were"),
    ],
)
def test_be_agrees(person: str, number: str, present: str, past: str) -> None:
    agreement = {"person": person, "number": number}
    assert [english.inflect("be", "AUX", {"form": form, **agreement}) for form in ("present", "past")] == [
        present,
        past,
    ]


@pytest.mark.parametrize(
    ("word", "comparative"), [("big", "bigger"), ("good", "better"), ("happy", "happier"), ("careful", "more careful")]
)
def test_comparatives(word: str, comparative: str) -> None:
    assert english.inflect(word, "ADJ", {"degree": "comparative"}) == comparative


@pytest.mark.parametrize("word", ["", "-", "--a", "a--", "3", "C++", "İ", "猫", "a\tb"])
@pytest.mark.parametrize("pos", ["NOUN", "PROPN", "VERB", "ADJ"])
def test_any_string_inflects(word: str, pos: str) -> None:
    assert word[:1] in english.inflect(word, pos, {"number": "plural", "form": "past", "degree": "superlative"})
    english.features(word, pos)


@pytest.mark.parametrize(
    ("word", "pos", "feature", "value"),
    [
        ("dog", "NOUN", "countability", "count"),
        ("information", "NOUN", "countability", "mass"),
        ("beer", "NOUN", "countability", "both"),
        ("cattle", "NOUN", "countability", "plural"),
        ("flowers", "NOUN", "countability", "plural"),
        ("blorpness", "NOUN", "countability", "mass"),
        ("teacher", "NOUN", "animate", "yes"),
        ("mother", "NOUN", "gender", "female"),
        ("good", "ADJ", "adverb", "well"),
        ("public", "ADJ", "adverb", "publicly"),
        ("know", "VERB", "stative", "yes"),
        ("arrive", "VERB", "transitivity", "intransitive"),
    ],
)
def test_inherent_features(word: str, pos: str, feature: str, value: str) -> None:
    assert english.features(word, pos)[feature] == value


@pytest.mark.parametrize(
    ("phrase", "pos", "head"),
    [
        ("take care of", "VERB", 0),
        ("not know", "VERB", 1),
        ("carefully read", "VERB", 1),
        ("rely on", "VERB", 0),
        ("point of view", "NOUN", 0),
        ("sense organ", "NOUN", 1),
        ("person living in Tokyo", "NOUN", 0),
        ("very big", "ADJ", 1),
        ("fond of", "ADJ", 0),
    ],
)
def test_the_head_of_a_phrase(phrase: str, pos: str, head: int) -> None:
    assert english.head(phrase.split(), pos) == head


def test_the_likeliest_lemma_comes_first() -> None:
    assert english.lemmas("saw")[0] == ("see", "VERB")
    assert english.lemmas("tokyo") == [("tokyo", "PROPN")]
    assert english.lemmas("the") == []


@pytest.mark.parametrize(("word", "usual"), pairs("tokyo>Tokyo english>English tv>TV dog>dog i>I"))
def test_usual_case(word: str, usual: str) -> None:
    assert english.usual_case(word) == usual
