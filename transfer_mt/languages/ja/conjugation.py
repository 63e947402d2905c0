"""The forms of Japanese verbs, adjectives and the copula."""

from typing import NamedTuple

GODAN, ICHIDAN, SURU, KURU = "godan", "ichidan", "suru", "kuru"

# A godan verb's last syllable: its a, i, e and o rows, then its te form.
_ROWS = {
    **{"う": "わいえおって", "く": "かきけこいて", "ぐ": "がぎげごいで", "す": "さしせそして", "つ": "たちてとって"},
    **{"ぬ": "なにねのんで", "ぶ": "ばびべぼんで", "む": "まみめもんで", "る": "らりれろって"},
}
VERB_ENDINGS = tuple(_ROWS)
_HONORIFIC = ("なさる", "くださる", "下さる", "いらっしゃる", "おっしゃる", "ござる")
_GOING = ("行く", "逝く", "ていく", "でいく", "にいく", "へいく", "くいく")
_NEGATED_VERBS = ("ならない", "いけない", "しれない")
_GOOD = ("がいい", "のいい", "もいい", "はいい", "ばいい", "にいい", "でいい", "っこいい", "好いい", "ちいい", "どいい")


class Shape(NamedTuple):
    """`form` is one of those in rules/ja/generation/features.rules."""

    form: str = "final"
    is_past: bool = False
    is_negative: bool = False
    is_polite: bool = False


class Stems(NamedTuple):
    negative: str
    continuative: str
    te: str
    conditional: str
    volitional: str
    imperative: str
    passive: str
    causative: str
    potential: str


def stems(verb: str, kind: str) -> Stems:
    """The last three are ichidan verbs in their dictionary forms."""
    if kind == SURU:
        endings = "し し して すれ しよう しろ される させる できる"
        return Stems(*(verb[:-2] + ending for ending in endings.split()))._replace(
            potential=f"{verb[:-3]}ができる" if verb.endswith("をする") else f"{verb[:-2]}できる"
        )
    if kind == KURU:
        forms = ["こ", "き", "きて", "くれ", "こよう", "こい", "こられる", "こさせる", "こられる"]
        return Stems(*(verb[:-2] + ("来" + form[1:] if verb[-2] == "来" else form) for form in forms))
    if kind == ICHIDAN:
        root = verb[:-2] + "じ" if verb.endswith("ずる") else verb[:-1]
        return Stems(*(root + ending for ending in ("", "", "て", "れ", "よう", "ろ", "られる", "させる", "られる")))
    root, row = verb[:-1], _ROWS[verb[-1]]
    a, i, e, o, te = (root + ending for ending in (*row[:4], row[4:]))
    if verb == "いく" or verb.endswith(_GOING):
        te = root + "って"
    elif verb.endswith(("問う", "請う", "乞う")):
        te = verb + "て"
    if verb.endswith(_HONORIFIC):
        return Stems(a, root + "い", te, e, o + "う", root + "い", a + "れる", a + "せる", e + "る")
    negative = verb[:-2] if verb.endswith(("ある", "有る", "在る")) else a
    return Stems(negative, i, te, e, o + "う", e, a + "れる", a + "せる", e + "る")


def verb_form(verb: str, kind: str, shape: Shape) -> str:
    form, is_past, is_negative, is_polite = shape
    own = stems(verb, kind)
    if is_polite and form == "volitional" and not is_negative:
        return own.continuative + "ましょう"
    if is_polite and form in ("final", "bare"):
        return own.continuative + (("ます", "ました"), ("ません", "ませんでした"))[is_negative][is_past]
    if form == "imperative":
        return verb + "な" if is_negative else own.imperative
    if is_negative:
        if form == "stem" and not verb.endswith("ある"):
            return (verb[:-2] + "せ" if kind == SURU else own.negative) + "ず"
        if form in ("te", "adverbial") and not verb.endswith("ある"):
            return own.negative + "ないで"
        return adjective_form(own.negative + "ない", Shape(form, is_past))
    if form == "stem" and verb.endswith(("ている", "でいる")):
        return verb[:-2] + "おり"
    past = own.te[:-1] + ("た" if own.te[-1] == "て" else "だ")
    linking = {"te": own.te, "adverbial": own.te, "stem": own.continuative, "root": own.continuative}
    others = {"ba": own.conditional + "ば", "tara": past + "ら", "volitional": own.volitional}
    return linking.get(form) or others.get(form) or (past if is_past else verb)


def adjective_form(adjective: str, shape: Shape) -> str:
    """Of one that ends in い."""
    form, is_past, is_negative, is_polite = shape
    root = adjective[:-2] + "よ" if adjective == "いい" or adjective.endswith(_GOOD) else adjective[:-1]
    if is_negative:
        return verb_form(root + "くある", GODAN, shape._replace(form="final" if form == "imperative" else form))
    if form == "stem" and adjective.endswith(_NEGATED_VERBS):
        return adjective[:-2] + "ず"
    if is_polite and form in ("final", "bare") and adjective.endswith(_NEGATED_VERBS):
        return adjective[:-2].replace("なら", "なり") + ("ませんでした" if is_past else "ません")
    endings = {"te": "くて", "stem": "く", "adverbial": "く", "ba": "ければ", "tara": "かったら", "root": ""}
    endings |= {"volitional": "くしよう", "imperative": "くしろ"}
    if form in endings:
        return root + endings[form]
    return (root + "かった" if is_past else adjective) + "です" * (is_polite and form in ("final", "bare"))


def copula_form(word: str, attributive: str, shape: Shape) -> str:
    """A noun or an adjectival noun with the copula, which before a noun is `attributive`."""
    form, is_past, is_negative, is_polite = shape
    if is_negative:
        return verb_form(word + ("ではある" if form in ("final", "bare") else "である"), GODAN, shape)
    endings = {"te": "で", "stem": "で", "adverbial": "に", "ba": "なら", "tara": "だったら", "root": ""}
    endings |= {"volitional": "になろう", "imperative": "であれ"}
    if form in endings:
        return word + endings[form]
    if is_polite and form in ("final", "bare"):
        return word + ("でした" if is_past else "です")
    return word + (
        "だった" if is_past else {"attributive": attributive, "explanatory": "な", "bare": ""}.get(form, "だ")
    )


def adverbial_form(phrase: str, form: str) -> str:
    """A postposition or an adverb before a noun (`attributive`) or before the copula: の上に is の上の or の上."""
    stem = phrase[:-1] if len(phrase) > 1 and phrase.endswith(("に", "で")) and not phrase.endswith("まで") else phrase
    if form != "attributive" or not phrase:
        return stem
    if phrase.endswith(("の", "る", "た", "な", "う", "つ", "む", "ない", "など", "うち")):
        return phrase + "の" * phrase.endswith(("など", "うち"))
    return "への" if phrase == "に" else stem + ("な" if stem.endswith(("よう", "みたい")) else "の")
