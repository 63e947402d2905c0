"""The workbench in headless Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH, or its path in CHROMIUM")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET.split(), "--disable-sync"])


@pytest.fixture
def page(browser, server):
    """Any script error, refused resource or request to another site fails the test."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
    page.on("request", lambda request: None if request.url.startswith(server.url) else faults.append(request.url))
    page.goto(f"{server.url}#en-es")
    yield page
    page.close()
    assert faults == []


def click_in_source(page, word):
    """The text area lies over the words."""
    box = page.locator(f"#source-words .word:text-is('{word}')").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_translate_inspect_correct_and_find_the_entry_on_disk(page, server):
    page.fill("#source", "😀 Good morning.\n\nThe red apples are in the box.")
    target = page.locator("#target")
    expect(target).to_contain_text("Las manzanas rojas")
    expect(target.locator(".sentence:is(.good, .check, .rewrite)")).to_have_count(2)

    target.get_by_text("rojas").hover()
    expect(page.locator("#source-words .pointed")).to_have_text("red")
    target.get_by_text("manzanas").click()
    expect(page.locator("#word")).to_contain_text("apple.n.01")
    expect(page.locator("#word tr.chosen")).to_contain_text("manzana")
    expect(page.locator("#word")).to_contain_text("rules/es/nouns.rules")

    page.get_by_label("Better translation").fill("pero")
    page.keyboard.press("Enter")
    expect(target).to_contain_text("Los peros rojos")
    expect(page.locator("#word tr.chosen")).to_contain_text("user entry: terms.tsv:1")
    assert (server.folder / "terms.tsv").read_text() == "apple\tpero\n"

    click_in_source(page, "apples")
    page.get_by_role("button", name="manzana", exact=True).click()
    expect(target).to_contain_text("Las manzanas rojas")
    assert (server.folder / "terms.tsv").read_text() == "apple\tmanzana\n"

    page.get_by_role("tab", name="Alternatives").click()
    expect(page.locator("#alternatives tr").nth(1)).to_contain_text("manzanas")
    page.get_by_role("tab", name="Trees").click()
    expect(page.locator("#trees svg").first).to_contain_text("nsubj")


def test_a_selected_phrase_is_corrected_and_text_stays_text(page, server):
    page.fill("#source", "I have a control box")
    expect(page.locator("#target .sentence")).to_have_count(1)
    for _ in "control box":
        page.keyboard.press("Shift+ArrowLeft")
    expect(page.get_by_label("Source term")).to_have_value("control box")
    page.get_by_label("Better translation").fill("<img>")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#target")).to_contain_text("<img>")
    assert page.locator("img").count() == 0


def test_a_word_that_translates_a_phrase_is_corrected_as_that_phrase(page):
    page.fill("#source", "I like ice cream.")
    page.locator("#target").get_by_text("helado").click()
    expect(page.get_by_label("Source term")).to_have_value("ice cream")


def test_a_rule_is_tried_with_its_errors_in_place(page):
    page.fill("#source", "I like apples.")
    page.locator("#target").get_by_text("manzanas").click()
    page.get_by_role("tab", name="Try a rule").click()
    page.get_by_role("button", name="Start a rule").click()
    expect(page.locator("#outcome")).to_contain_text("It changes 1 of 1")
    page.fill("#rules", 'select "apple" NOUN {\n  [numbr=plural] => "camuesa"\n}')
    expect(page.locator("#rule-marks mark")).to_have_text("numbr")
    expect(page.locator("#outcome")).to_contain_text("did you mean number?")


def test_the_page_follows_edits_on_disk(page, server):
    page.fill("#source", "I like apples.")
    expect(page.locator("#target")).to_contain_text("manzanas")
    (server.folder / "terms.tsv").write_text("apple\tcamuesa\n")
    expect(page.locator("#target")).to_contain_text("camuesas")
    (server.folder / "terms.tsv").write_text("apple\tpero\tnuon\n")
    expect(page.get_by_role("alert")).to_contain_text("terms.tsv:1")
    expect(page.locator("#target")).to_contain_text("camuesas")


def test_the_api_has_a_page(page):
    page.get_by_role("link", name="API").click()
    expect(page.locator("section", has_text="POST /translate_file")).to_contain_text("multipart/form-data")
