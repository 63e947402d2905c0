import pytest

from transfer_mt.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command in the test's own folder, and give its status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(list(map(str, arguments))), "".join(capsys.readouterr()))


@pytest.fixture
def pair(write):
    """A pair with no model. A word list gives the words, and an analysis rule makes each verb the head."""
    words = [
        "the the DET",
        "dog dog NOUN",
        "dogs dog NOUN number=plural",
        "cat cat NOUN",
        "sees see VERB",
        "big big ADJ",
    ]
    write("p/words.tsv", "\n".join(words).replace(" ", "\t"))
    entries = ["dog NOUN hund NOUN   0.9", "dog NOUN köter NOUN   0.1", "cat NOUN katze NOUN", "see VERB sieht VERB"]
    write("p/lexicon.tsv", "\n".join(entries).replace(" ", "\t"))
    write("p/pair.yaml", "source: xx\ntarget: yy\nword_list: words.tsv\nrules: [pair.rules]\nlexicons: [lexicon.tsv]")
    rules = """
        analyse determiners { $the "the" { next: $noun } => $noun [definiteness=definite], drop $the into $noun }
        analyse clauses {
          $verb VERB { previous: $s NOUN, next: $o NOUN } => $s under $verb as nsubj, $o under $verb as obj
        }
        field before, after
        place order {
          nsubj => before: _
          _ => after: _
        }
        phrase start {
          [definiteness=definite] => "die" head
          else => before head after
        }
    """
    write("p/pair.rules", rules)
    return "p"
