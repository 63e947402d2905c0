import csv
import json

import pytest
from lxml import html

from transfer_mt.cli import main

TEXT = "The dog eats meat.\n\n=1+1 <script> & a zorblax recieved it.\nThe zorblax sleeps.\n"


@pytest.fixture
def run(capsys, write):
    def command(*arguments):
        status = main(["score", "en-es", "-i", str(write("a.txt", TEXT)), *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return command


def test_json_has_an_object_for_each_line(run):
    records = list(map(json.loads, run("--json")[1].splitlines()))
    assert [one["source"] for one in records] == TEXT.splitlines()
    assert records[0]["score"] > records[2]["score"]
    assert {"factor", "points", "words", "spans", "advice"} == set(records[2]["reasons"][0])


def test_the_summary(run):
    summary = json.loads(run("--json", "--summary")[1])
    assert (summary["sentences"], sum(summary["distribution"])) == (3, 3)
    assert sum(summary["bands"].values()) == pytest.approx(1, abs=0.01)
    assert summary["worst"][0]["position"].endswith("a.txt:3")
    assert (summary["unknown"][0]["word"], summary["unknown"][0]["count"]) == ("zorblax", 2)
    assert "add “zorblax” to a dictionary" in run()[1]


def test_a_spreadsheet_gets_text(run, tmp_path):
    run("-o", tmp_path / "a.csv")
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert rows[1]["source"].startswith("'=1+1")
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())


def test_the_page_has_a_plot_and_marks_and_nothing_that_runs_or_loads(run):
    page = html.fromstring(run("--html")[1])
    assert "zorblax" in page.xpath("//mark/text()")
    assert len(page.xpath("//svg/rect")) == 10
    assert "<script>" in page.text_content()
    assert not page.xpath("//script | //*[@src or @href]")


@pytest.mark.parametrize(("least", "status"), [(5, 0), (99, 1)])
def test_fail_under_gates_a_job(run, least, status):
    assert run("--fail-under", least, "--source-only")[0] == status


def test_translate_carries_the_same_score(run, capsys):
    score = json.loads(run("--json")[1].splitlines()[0])["score"]
    main(["translate", "en-es", "--json", TEXT.splitlines()[0]])
    assert json.loads(capsys.readouterr().out)["score"] == score


def test_evaluate_reports_the_prediction_and_compares_two_configurations(write, capsys):
    nouns = {"dog": "perro", "zorblax": "chisme", "frob": "cacharro", "cat": "gato"}
    verbs = {"sleeps": "duerme", "runs": "corre", "eats": "come"}
    rows = [f"The {a} {b}.\tEl {nouns[a]} {verbs[b]}." for a in nouns for b in verbs]
    corpus, terms = write("a.tsv", "\n".join(rows)), write("terms.tsv", "zorblax\tchisme\nfrob\tcacharro")
    main(["evaluate", "en-es", str(corpus), "--json", "--against", f"en-es -d '{terms}'"])
    result = json.loads(capsys.readouterr().out)
    assert result["translatability"]["spearman"] > 0.5
    assert result["against"]["chrF"]["other"] > result["against"]["chrF"]["score"]
    assert result["against"]["chrF"]["p"] < 0.05
    main(["evaluate", "en-es", str(corpus), "--against", "en-es"])
    assert "+0.0, p = 1.000" in capsys.readouterr().out
