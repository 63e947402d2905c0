import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from transfer_mt.cli import main
from transfer_mt.lexicon.dictionary_files import read_dictionary

ENTRY = {"pair": "en-es", "source": "apple", "target": "pero"}
RULE = 'select "apple" NOUN {\n  head: "like" => "camuesa"\n}\n'


def problem(server):
    return server.ask("/api/status").body["pairs"][0]["problem"]


def test_an_explanation_links_each_word_to_its_source_senses_candidates_and_rule(server):
    text = "😀\n象の鼻は長い。"
    line = server.ask("/api/explain", {"pair": "ja-en", "text": text, "nbest": 3}).body["lines"][1]
    (sentence,) = line["sentences"]
    trunk = next(word for word in sentence["target_words"] if line["translation"][slice(*word["span"])] == "trunk")
    nose = sentence["words"][trunk["word"]]
    assert nose["text"] == "鼻" and nose["senses"] and "isa elephant" in trunk["causes"][0]["text"]
    assert {one["target"]: one["is_chosen"] for one in nose["candidates"]}.items() >= {("trunk", True), ("nose", False)}
    assert len(sentence["alternatives"]) == 3 and "<svg" in sentence["drawings"]["Source tree"]


def test_translations_name_their_example_and_scores_their_reasons(server):
    (line,) = server.ask("/api/translate", {"pair": "en-es", "text": "Mind the gap."}).body["lines"]
    assert line["sentences"][0]["memory"][0]["origin"].endswith("memory.tsv:1")
    easy, hard = server.ask("/api/score", {"pair": "en-es", "text": "I like it.\nI like zorblaxian quux."}).body[
        "lines"
    ]
    assert easy["score"] > hard["score"] and hard["reasons"]


def test_an_entry_is_saved_used_and_listed(server):
    assert server.ask("/api/dictionary", ENTRY).body["origin"].endswith("terms.tsv:1")
    assert server.translate("I like apples.") == "Me gustan los peros."
    found = server.ask("/api/dictionary?pair=en-es&word=apples").body
    assert found["user"][0]["target"] == "pero" and found["system"][0]["target"] == "manzana"


@pytest.mark.parametrize(
    ("change", "status", "message"),
    [
        ({"pair": "ja-en"}, 409, "start the server with -d ja-en=FILE"),
        ({"pair": "../x"}, 400, "is not served"),
        ({"file": "other.tsv"}, 400, "file parameter"),
        ({"pos": "nuon"}, 400, "did you mean noun"),
        ({"class": "frut.n.01"}, 400, "frut.n.01"),
        ({"target": " "}, 400, "target"),
    ],
)
def test_a_bad_entry_is_refused_and_nothing_is_written(server, change, status, message):
    answer = server.ask("/api/dictionary", ENTRY | change)
    assert answer.status == status and message in answer.body["error"]
    assert (server.folder / "terms.tsv").read_text() == ""


def test_concurrent_edits_lose_nothing(server):
    entries = {f"widget{number}": f"chisme{number}" for number in range(24)}
    with ThreadPoolExecutor(8) as clients:
        for source, target in entries.items():
            if source.endswith("0"):  # Another program writes to the same file.
                clients.submit(main, ["dict", "add", "en-es", source, target, "-d", str(server.folder / "terms.tsv")])
            else:
                clients.submit(server.ask, "/api/dictionary", ENTRY | {"source": source, "target": target})
    assert {term.source: term.target for term in read_dictionary(server.folder / "terms.tsv")} == entries


@pytest.mark.parametrize(
    ("name", "good", "broken"),
    [("own.rules", RULE, RULE.replace("=>", "=")), ("terms.tsv", "apple\tcamuesa\n", "apple\tpero\tnuon\n")],
)
def test_an_edit_on_disk_takes_effect_and_a_broken_one_leaves_the_last_good_version(server, name, good, broken):
    (server.folder / name).write_text(good)
    assert "camuesas" in server.translate("I like apples.")
    (server.folder / name).write_text(broken)
    assert "camuesas" in server.translate("I like apples.") and f"{name}:" in problem(server)
    (server.folder / name).write_text("")
    assert "manzanas" in server.translate("I like apples.") and problem(server) == ""


def test_a_rule_is_tried_without_being_kept(server):
    trial = {"pair": "en-es", "text": "I like apples. I like pears."}
    result = server.ask("/api/try", trial | {"rules": RULE}).body
    assert result["sentences"] == 2 and [one["after"] for one in result["changes"]] == ["Me gustan las camuesas."]
    assert "manzanas" in server.translate("I like apples.")
    (error,) = server.ask("/api/try", trial | {"rules": RULE.replace('head: "like"', "[numbr=plural]")}).body["errors"]
    assert (error["line"], error["column"], error["advice"]) == (2, 4, "did you mean number?")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "rebound.test", "Origin": "http://rebound.test"},
        {"Host": "localhost.rebound.test"},
    ],
)
def test_other_sites_pages_can_neither_write_nor_read(server, headers):
    assert server.ask("/api/dictionary", ENTRY, headers).status == 403
    assert server.ask("/api/dictionary?pair=en-es&word=apple", None, headers).status == 403
    assert (server.folder / "terms.tsv").read_text() == ""


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "mt.test"},
        {"Origin": "https://cat.test"},
        {"Origin": "moz-extension://1234"},
        {"X-Forwarded-For": "127.0.0.1"},
    ],
)
def test_those_who_are_let_in_from_elsewhere_can_translate_but_not_write(server, headers):
    answer = server.ask("/translate", {"q": "Hello", "source": "en", "target": "es"}, headers)
    assert answer.status == 200
    assert answer.headers["Access-Control-Allow-Origin"] == ("https://cat.test" if "cat.test" in str(headers) else None)
    assert server.ask("/api/dictionary", ENTRY, headers).status == 403
    assert server.ask("/api/try", {"pair": "en-es", "text": "", "rules": ""}, headers).status == 403
    assert not server.ask("/api/status", None, headers).body["may_edit"]


def test_a_form_cannot_write_and_the_page_cannot_be_framed(server):
    body = b'{"pair": "en-es", "source": "apple", "target": "pero"}'
    assert server.ask("/api/dictionary", body, {"Content-Type": "text/plain"}).status == 400
    linked = server.ask("/", None, {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"})
    assert linked.status == 200 and "frame-ancestors 'none'" in linked.headers["Content-Security-Policy"]


def test_the_command_says_what_stops_it(capsys):
    assert main(["serve", "en-es", "ja-en", "-d", "terms.tsv"]) == 1
    assert "say which pair it is for" in capsys.readouterr().err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "en-es", "--port", str(taken.getsockname()[1])]) == 1
    assert "address already in use" in capsys.readouterr().err
