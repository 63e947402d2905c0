"""The engine knows no language: these pairs are rule files and word lists, with no Python and no models."""

from functools import cache
from pathlib import Path

import pytest
from trees import tree

from transfer_mt.pair import load_pair
from transfer_mt.pipeline import Pipeline

THE, A, PLURAL = "definiteness=definite", "definiteness=indefinite", "number=plural"
PAST, NOT, ASKED = "tense=past", "polarity=negative", "mood=question"


@cache
def pipeline(pair: str) -> Pipeline:
    return Pipeline(load_pair(Path(__file__).parent / pair))


def translations(pair: str, notation: str) -> list[str]:
    """Every translation that the grammar allows: with no model to rank them, none may be wrong."""
    return [derivation.text for derivation in pipeline(pair).decoder.decode(tree(notation), 5).derivations]


SPANISH = {
    "adjective after its noun": (
        f"(nsubj I/PRON) see/VERB (obj (amod white/ADJ) house/NOUN {A}) .",
        "Veo una casa blanca.",
    ),
    "article and adjective agree": (
        f"(nsubj Mary/PROPN) want/VERB (obj (amod old/ADJ) book/NOUN {THE} {PLURAL}) .",
        "María quiere los libros viejos.",
    ),
    "predicate agrees past another noun": (
        f"(nsubj house/NOUN {THE} {PLURAL} (nmod (det my/DET) brother/NOUN case=of)) be/VERB (pred small/ADJ) .",
        "Las casas de mi hermano son pequeñas.",
    ),
    "agreement through two infinitives": (
        f"(nsubj girl/NOUN {THE} {PLURAL}) seem/VERB (xcomp want/VERB (xcomp be/VERB (pred tall/ADJ))) .",
        "Las chicas parecen querer ser altas.",
    ),
    "agreement into a relative clause": (
        f"(nsubj he/PRON) see/VERB (obj house/NOUN {THE} {PLURAL} (acl seem/VERB (pred old/ADJ))) .",
        "Ve las casas que parecen viejas.",
    ),
    "agreement with an unspoken subject": ("(nsubj she/PRON) be/VERB (pred tired/ADJ) .", "Está cansada."),
    "clitic before the verb": (f"(nsubj I/PRON) see/VERB {PAST} (obj she/PRON) .", "La vi."),
    "clitic after negation": (f"(nsubj they/PRON) see/VERB {NOT} (obj I/PRON) .", "No me ven."),
    "clitic joined to an infinitive": ("(nsubj I/PRON) want/VERB (xcomp see/VERB (obj they/PRON)) .", "Quiero verlos."),
    "le becomes se before lo": (
        f"(nsubj Mary/PROPN) give/VERB {PAST} (obj it/PRON) (iobj he/PRON) .",
        "María se lo dio.",
    ),
    "del": (
        f"(nsubj book/NOUN {THE} (nmod boy/NOUN {THE} case=of)) be/VERB (obl house/NOUN {THE} case=in) .",
        "El libro del chico está en la casa.",
    ),
    "al": (
        f"(nsubj woman/NOUN {THE} {PLURAL}) go/VERB {PAST} (obl market/NOUN {THE} case=to) .",
        "Las mujeres fueron al mercado.",
    ),
    "a before a person": (f"(nsubj I/PRON) know/VERB (obj man/NOUN {THE}) .", "Conozco al hombre."),
    "another verb for a thing": (f"(nsubj I/PRON) know/VERB {NOT} (obj it/PRON) .", "No lo sé."),
    "arguments swap": (
        f"(nsubj I/PRON) like/VERB (obj (amod red/ADJ) apple/NOUN {THE} {PLURAL}) .",
        "Me gustan las manzanas rojas.",
    ),
    "arguments swap, with a doubling clitic": (
        f"(nsubj girl/NOUN {THE} {PLURAL}) like/VERB {NOT} {PAST} (obj book/NOUN {THE}) .",
        "A las chicas no les gustó el libro.",
    ),
    "question": (
        f"(nsubj Mary/PROPN) swim/VERB {PAST} {ASKED} (obl river/NOUN {THE} case=in) ?",
        "¿Nadó María en el río?",
    ),
}

JAPANESE = {
    "verb last": ("(nsubj I/PRON) read/VERB (obj book/NOUN) .", "私は本を読みます。"),
    "past": (f"(nsubj cat/NOUN {THE}) eat/VERB {PAST} (obj fish/NOUN {A}) .", "猫は魚を食べました。"),
    "negative past": (
        f"(nsubj dog/NOUN) swim/VERB {PAST} {NOT} (obl river/NOUN case=in) .",
        "犬は川で泳ぎませんでした。",
    ),
    "object next to the verb": (
        f"(nsubj I/PRON) write/VERB {PAST} (obj letter/NOUN) (obl teacher/NOUN case=to) .",
        "私は先生に手紙を書きました。",
    ),
    "modifiers before their noun": (
        "(nsubj I/PRON) see/VERB "
        "(obj dog/NOUN (nmod teacher/NOUN case=of (nmod (amod big/ADJ) school/NOUN case=of))) .",
        "私は大きい学校の先生の犬を見ます。",
    ),
    "question": (f"(nsubj teacher/NOUN) buy/VERB {ASKED} (obj apple/NOUN) ?", "先生はりんごを買いますか。"),
    "adjective conjugates": (
        f"(nsubj apple/NOUN) be/VERB {PAST} {NOT} (pred red/ADJ) .",
        "りんごは赤くなかったです。",
    ),
    "relative clause": (
        f"(nsubj I/PRON) read/VERB (obj book/NOUN (acl (nsubj teacher/NOUN) write/VERB {PAST})) .",
        "私は先生が書いた本を読みます。",
    ),
    "relative clause in a relative clause": (
        f"(nsubj cat/NOUN (acl eat/VERB {PAST} (obj fish/NOUN (acl (nsubj I/PRON) buy/VERB {PAST})))) "
        "be/VERB (pred big/ADJ) .",
        "私が買った魚を食べた猫は大きいです。",
    ),
    "quoted clause": (
        f"(nsubj teacher/NOUN) say/VERB {PAST} (ccomp (nsubj dog/NOUN) drink/VERB {PAST} {NOT} (obj water/NOUN)) .",
        "先生は犬が水を飲まなかったと言いました。",
    ),
}


@pytest.mark.parametrize(("notation", "spanish"), SPANISH.values(), ids=SPANISH)
def test_english_to_spanish(notation, spanish):
    assert translations("en-es", notation) == [spanish]


@pytest.mark.parametrize(("notation", "japanese"), JAPANESE.values(), ids=JAPANESE)
def test_english_to_japanese(notation, japanese):
    assert translations("en-ja", notation) == [japanese]
