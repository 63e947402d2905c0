import io
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit

import docx
import pytest
from libretranslatepy import LibreTranslateAPI

from transfer_mt import Translator

ASKED = {"q": "I like apples.", "source": "en", "target": "es"}
APPLES = "Me gustan las manzanas."


def multipart(fields, name=None, content=b""):
    parts = [f'name="{key}"\r\n\r\n{value}'.encode() for key, value in fields.items()]
    parts += [f'name="file"; filename="{name}"\r\n\r\n'.encode() + content] if name else []
    body = b"".join(b"--edge\r\nContent-Disposition: form-data; " + part + b"\r\n" for part in parts) + b"--edge--\r\n"
    return body, {"Content-Type": "multipart/form-data; boundary=edge"}


def test_the_published_client_works(server):
    client = LibreTranslateAPI(server.url, api_key="ignored")
    assert client.translate("I like apples.", "en", "es") == APPLES
    assert "dog" in client.translate("犬を見た。", "auto", "en")
    assert client.detect("USB ケーブルを抜く")[0]["language"] == "ja"
    assert client.languages() == [
        {"code": "en", "name": "English", "targets": ["es"]},
        {"code": "es", "name": "Spanish", "targets": []},
        {"code": "ja", "name": "Japanese", "targets": ["en"]},
    ]
    with pytest.raises(HTTPError, match="400"):
        client.translate("Hello", "en", "fr")


@pytest.mark.parametrize(
    "request_",
    [
        ("/translate", ASKED),
        ("/translate", ASKED | {"source": "en-GB", "target": "es-419", "format": "", "alternatives": None}),
        ("/translate", urlencode(ASKED), {"Content-Type": "application/x-www-form-urlencoded; charset=UTF-8"}),
        ("/translate", *multipart(ASKED)),
        (f"/translate?{urlencode(ASKED)}", b""),
    ],
)
def test_parameters_come_as_json_a_form_or_a_query(server, request_):
    assert server.ask(*request_)[:2] == (200, {"translatedText": APPLES})


def test_a_list_gets_lists(server):
    answer = server.ask(
        "/translate", {"q": ["犬を見た。", "Hi.", ""], "source": "auto", "target": "en", "alternatives": 2}
    )
    dog, same, empty = answer.body["translatedText"]
    assert "dog" in dog and (same, empty) == ("Hi.", "")
    assert [one["language"] for one in answer.body["detectedLanguage"][:2]] == ["ja", "en"]
    assert list(map(len, answer.body["alternatives"])) == [2, 0, 0] and dog not in answer.body["alternatives"][0]


def test_html_keeps_its_markup_and_text_stays_text(server):
    answer = server.ask("/translate", ASKED | {"q": "<p>I like <b>apples</b> &amp; pears.</p>", "format": "html"})
    assert "manzanas</b> &amp;" in answer.body["translatedText"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (ASKED | {"q": ""}, "Invalid request: missing q parameter"),
        ({"q": "a", "source": "en"}, "Invalid request: missing target parameter"),
        (ASKED | {"target": "fr"}, "fr is not supported"),
        (ASKED | {"source": "ja"}, "Spanish (es) is not available as a target language from Japanese (ja)"),
        (ASKED | {"format": "pdf"}, "pdf format is not supported"),
        (ASKED | {"q": "a" * 5001}, "Invalid request: request (5001) exceeds text limit (5000)"),
        (ASKED | {"q": ["a"] * 1001}, "Invalid request: request (1001) exceeds text limit (1000)"),
        (ASKED | {"alternatives": 21}, "Invalid request: alternatives parameter must be <= 20"),
        (ASKED | {"alternatives": "many"}, "Invalid request: alternatives parameter: "),
        (ASKED | {"q": [1]}, "Invalid request: q parameter: "),
        (ASKED | {"q": "\ud800"}, "Invalid request: q parameter: "),
        ("[]", "Invalid JSON format"),
        ("{", "Invalid request: the body is not valid application/json"),
        (b'{"q": "\xe9"}', "Invalid request: the body is not UTF-8"),
    ],
)
def test_a_bad_request_is_refused_in_libretranslates_shape(server, body, message):
    status, answer, _ = server.ask("/translate", body, {"Content-Type": "application/json"})
    assert status == 400 and list(answer) == ["error"] and answer["error"].startswith(message)


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(server):
    assert server.ask("/translate", b"", {"Content-Length": "999999999"}).status == 413
    status, answer, _ = server.ask("/api/explain", iter([b" " * 170_000]), {"Content-Type": "application/json"})
    assert status == 413 and "160000 bytes" in answer["error"]


def test_a_document_is_translated_and_fetched(server):
    document, content = docx.Document(), io.BytesIO()
    document.add_paragraph("I like apples.")
    document.save(content)
    files = set(server.folder.iterdir())
    answer = server.ask(
        "/translate_file", *multipart({"source": "auto", "target": "es"}, "../año.docx", content.getvalue())
    )
    status, translated, headers = server.ask(urlsplit(answer.body["translatedFileUrl"]).path)
    assert (status, docx.Document(io.BytesIO(translated)).paragraphs[0].text) == (200, APPLES)
    assert headers["Content-Disposition"] == "attachment; filename*=UTF-8''a%C3%B1o_es.docx"
    assert set(server.folder.iterdir()) == files
    assert server.ask("/download_file/terms.tsv").status == 404


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (None, b"", "missing file parameter"),
        ("a.txt", b"", "empty file"),
        ("a.exe", b"MZ", "file format not supported"),
        ("a.docx", b"not a zip", "a.docx: "),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(server, name, content, message):
    status, answer, _ = server.ask("/translate_file", *multipart({"source": "en", "target": "es"}, name, content))
    assert status == 400 and message in answer["error"]


def test_concurrent_clients_get_what_the_translator_gives_alone(server):
    """The passages are long enough to take turns in mid-passage, and their pronouns depend on the line before."""
    passages = {
        ("en", "es"): "Tom bought {} tables.\r\n  They are very old.\n\nHe sold a book. It is red.\n",
        ("ja", "en"): "姉は本を{}冊買った。\n読まなかった。\n\n雨が降った。\n",
    }
    asked = [(text.format(count) * 3, *pair) for count in range(2, 7) for pair, text in passages.items()]
    translators = {pair: Translator("-".join(pair)) for pair in passages}
    with ThreadPoolExecutor(8) as clients:
        answers = list(clients.map(lambda one: server.translate(*one), asked))
    assert answers == [translators[source, target].translate(text) for text, source, target in asked]


def test_openapi_describes_both_apis(server):
    described = server.ask("/openapi.json").body
    assert {"/translate", "/translate_file", "/languages", "/api/explain", "/api/dictionary"} <= set(described["paths"])
    assert "alternatives" in json.dumps(described["paths"]["/translate"]["post"]["requestBody"])
