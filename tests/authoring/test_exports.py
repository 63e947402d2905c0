from functools import cache

import conllu
import pytest
from delphin import mrs
from delphin.codecs import simpledmrs
from lxml import etree
from trees import tree

from transfer_mt import Translator
from transfer_mt.authoring.dmrs import dmrs
from transfer_mt.authoring.svg import tree_svg
from transfer_mt.explanation.predicates import graph_of

translator = cache(Translator)
TEXTS = [
    ("ja-en", "私が買った本を読んだ男は、川を泳いで渡って「帰りたい」と言わなかった。"),
    ("ja-en", "詳しくは https://example.com/a_b?c=1 (英語) を見てください😀"),
    ("ja-en", "大きな猫"),
    ("en-es", "The man who I saw wants to swim across the river and eat Mary's 3 red apples."),
    ("en-es", 'He typed "a<b>; c\\d" in file_name [twice].'),
]


@pytest.mark.parametrize(
    ("notation", "edges"),
    [
        ("(nsubj cat/NOUN) chase/VERB voice=passive", "chase ARG2 cat"),
        ("(nsubj I/PRON) want/VERB (xcomp swim/VERB)", "swim ARG1 I, want ARG1 I, want ARG2 swim"),
        ("ask/VERB (obj he/PRON) (xcomp go/VERB)", "ask ARG2 he, ask ARG3 go, go ARG1 he"),
        ("(amod red/ADJ) book/NOUN (acl (nsubj I/PRON) buy/VERB)", "buy ARG1 I, buy ARG2 book, red ARG1 book"),
        ("swim/VERB (obl in/ADP (obj sea/NOUN)) (punct !/PUNCT)", "in ARG1 swim, in ARG2 sea"),
        ("(nsubj I/PRON) eat/VERB (cc and/CCONJ) (conj go/VERB)", "eat ARG1 I, eat conj:and go, go ARG1 I"),
    ],
)
def test_the_graph_gives_each_predicate_its_arguments(notation, edges):
    found = sorted(
        f"{edge.predicate.lemma} {edge.role} {edge.argument.lemma}" for edge in graph_of(tree(notation)).edges
    )
    assert ", ".join(found) == edges


@pytest.mark.parametrize(("name", "text"), TEXTS)
def test_pydelphin_reads_the_semantic_form_as_a_well_formed_mrs(run, name, text):
    (graph,) = simpledmrs.loads(run("explain", name, text, "--as", "dmrs")[1])
    assert mrs.is_well_formed(mrs.from_dmrs(graph))
    assert len(graph.nodes) > 3


def test_the_semantic_form_has_the_predicates_their_spans_and_their_links():
    notation = "(nsubj a_b:c/NOUN number=plural) want/VERB tense=past (xcomp swim/VERB)"
    graph = simpledmrs.decode(dmrs(notation, tree(notation)))
    top = graph[graph.top]
    assert (top.predicate, top.properties, graph.surface[top.cfrom : top.cto]) == ("_want_v", {"TENSE": "past"}, "want")
    assert {(graph[link.start].predicate, link.role, graph[link.end].predicate) for link in graph.links} == {
        ("_want_v", "ARG1", "_a%5fb%3ac_n"),
        ("_want_v", "ARG2", "_swim_v"),
        ("_swim_v", "ARG1", "_a%5fb%3ac_n"),
        ("udef_q", "RSTR", "_a%5fb%3ac_n"),
    }


@pytest.mark.parametrize(("name", "text"), TEXTS)
def test_exported_conllu_is_one_tree_that_translates_as_the_text_does(run, name, text):
    out = run("explain", name, text, "--as", "conllu")[1]
    (sentence,) = conllu.parse(out)
    assert "".join(word["form"] for word in sentence) == text.replace(" ", "")
    assert [word["deprel"] for word in sentence if not word["head"]] == ["root"]
    (line,) = translator(name).translate_conllu(out.splitlines())
    assert line.translation == sentence.metadata["translation"] == translator(name).translate(text)


def test_the_drawing_has_both_trees_and_the_graph(run, pair, tmp_path):
    assert run("explain", pair, "dog sees the cat", "-o", "a.svg") == (0, "")
    texts = [element.text for element in etree.parse(tmp_path / "a.svg").iter("{*}text")]
    assert {"nsubj", "+the", "ARG2", "see", "sieht", "hund sieht die katze"} <= set(texts)


def test_words_stay_text_in_a_drawing():
    svg = etree.fromstring(tree_svg(tree("<script>&\x01/NOUN")))
    assert "<script>& " in [element.text for element in svg.iter("{*}text")]


def test_the_terminal_shows_the_trees_and_the_graph(run, pair):
    out = run("explain", pair, "dog sees cat")[1]
    assert [
        part
        for part in ("├─ nsubj: dog NOUN", "* see#2  ─ARG1→ dog#1  ─ARG2→ cat#3", "└─ obj: katze")
        if part not in out
    ] == []


def test_the_input_is_not_overwritten(run, write, pair):
    text = write("a.txt", "dog")
    assert (run("explain", pair, "-i", text, "-o", text)[0], text.read_text()) == (1, "dog")
