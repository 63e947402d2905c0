"""Constructions that mean more than their parts. Each pattern holds what must not be lost or turned round."""

import re
from functools import cache

import pytest

from transfer_mt import Translator

translator = cache(Translator)

FROM_ENGLISH = [
    ("The canal is 12 meters wide.", r"tiene 12 metros de ancho", r"幅12メートル"),
    ("Ann is two years older than her cousin.", r"es dos años mayor que", r"2歳.*より年上"),
    ("We had the piano repaired.", r"^Hicimos \w+ar el piano", r"ピアノを.*てもらいました"),
    ("I wish it were summer.", r"^Ojalá fuera verano", r"いいのに"),
    ("She's bought a new bicycle.", r"compró|ha comprado", r"自転車を買いました"),
    ("You had better wait.", r"^Deberías esperar", r"ほうがいい|べき"),
    ("The painter is said to live in Rome.", r"^Se dice que el pintor vive", r"と言われて"),
    ("No messages were sent.", r"^No .*mensajes", r"ませんでした"),
    ("It might not work.", r"(uede|odría) no funcionar", r"ないかもしれ"),
    ("Profits rose by 7 percent.", r"aron un 7 por ciento", r"7%(増加|上昇)"),
    ("The more you read, the more you know.", r"^Cuanto más lees, más sabes", r"読むほど"),
    ("She would rather not discuss it.", r"[Pp]referiría no ", r"むしろ.*たくありません"),
    ("Never give up.", r"^Nunca te rindas", r"あきらめないで"),
    ("It is not a bug but a feature.", r"^No es .* sino ", r"ではなく.*です。$"),
    ("Not all metals are hard.", r"^No todos los metales", r"わけではない|とは限ら"),
    ("Check the filter every six months.", r"cada seis meses", r"6.月ごとに"),
    ("Would you mind closing the door?", r"importaría cerrar", r"閉めて(いただけ|くれ|もらえ)"),
    ("She ordered two cups of tea.", r"dos tazas de té", r"2杯の"),
    ("I can't help smiling.", r"^No puedo evitar", r"ずにはいられません"),
    ("Guests under 18 must bring an adult.", r"de menos de 18", r"18歳未満の"),
    ("The bus leaves at 4 p.m. every day.", r"a las 4 p\.m\. ", r"午後4時に"),
    ("The judge was impartial.", r" imparcial", r"公[平正]"),
    ("It was Ann who called.", r"Ann quien", r"のはアンでした"),
    ("How many cats do you have?", r"^¿Cuántos gatos", r"何匹の猫"),
    ("Unable to save the file.", r"^No se puede guardar el archivo", r"ファイルを保存.*ません。$"),
    ("error opening the database", r"^error al abrir la base de datos$", r"際のエラー$"),
    ("The certificate %s has expired.", r"^El certificado %s ", r"^証明書%sは"),
    ("Are you sure you want to quit?", r"^¿Estás seguro de que quieres", r"てもよろしいですか"),
    ("A password is required to open the folder.", r"contraseña.* para abrir", r"にはパスワードが必要です"),
]


@pytest.mark.parametrize(("source", "spanish", "japanese"), FROM_ENGLISH)
def test_from_english(source, spanish, japanese):
    assert re.search(spanish, translator("en-es").translate(source))
    assert re.search(japanese, translator("en-ja").translate(source))


@pytest.mark.parametrize(
    ("source", "pattern"),
    [
        ("コンサートは中止になった。", r"^The concert was (called off|cancel+ed)"),
        ("この箱は重すぎて運べない。", r"^This box is too heavy to carry"),
        ("時間があれば行ったのに。", r"^If I had .*(would|'d) have gone"),
        ("約三十人が参加した。", r"^About (30|thirty) people"),
        ("百二十人が来た。", r"^120 people"),
        ("名前は八文字以上にしてください。", r"at least (8|eight) "),
        ("【速報】雪が降った。", r"^\(.*\) It snowed"),
        ("売上は昨年5パーセント増えた。", r" (5%|five percent) last year"),
        ("三日以上も待った。", r"more than (three|3) days"),
        ("ここで騒ぐんじゃない。", r"^Don't "),
        ("読めば読むほど面白い。", r"more interesting as"),
        ("運動は健康に良い。", r"good for .*health\."),
    ],
)
def test_from_japanese(source, pattern):
    assert re.search(pattern, translator("ja-en").translate(source))


@pytest.mark.parametrize(("pair", "failure"), [("en-es", "fracas|fall|no "), ("en-ja", "失敗|ません")])
def test_a_failure_is_kept_before_a_name_from_code(pair, failure):
    assert re.search(failure, translator(pair).translate("failed to set_item()"))


def test_a_word_of_software_needs_a_sign_of_software():
    assert "ウィンドウ" in translator("en-ja").translate("Drag the file into the window.")
    assert "窓" in translator("en-ja").translate("The cat sat by the window.")
