from transfer_mt.generation.memo import Changed, Memo


def test_a_result_is_reused_whatever_the_features_that_were_not_read():
    calls = []

    def article(word):
        calls.append(word)
        return "" if word.get("number") == "plural" else word.get("definite") or "a"

    memo = Memo(article)
    assert [memo.of({"number": "plural", "definite": "the"}), memo.of({"number": "plural", "gender": "male"})] == [
        "",
        "",
    ]
    assert len(calls) == 1
    assert [memo.of({"definite": "the"}), memo.of({}), memo.of({"definite": "the", "gender": "male"})] == [
        "the",
        "a",
        "the",
    ]
    assert len(calls) == 3


def test_what_an_inner_memo_read_counts_for_the_outer_one():
    inner = Memo(lambda word: (word.get("form"), word.get("person")))
    outer = Memo(lambda word: inner.of(Changed(word, {"form": "base"})))
    assert inner.of({"form": "base", "person": "1"}) == ("base", "1")
    assert [outer.of({"person": person, "form": "past"}) for person in "12"] == [("base", "1"), ("base", "2")]


def test_two_words_are_told_apart():
    memo = Memo(lambda head, child: (head.get("pos"), child.get("pos")))
    assert [memo.of({"pos": "VERB"}, {}), memo.of({}, {"pos": "VERB"})] == [("VERB", None), (None, "VERB")]
