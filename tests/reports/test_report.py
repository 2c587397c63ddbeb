"""The static report, in a browser."""

import re
import shutil
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from tests.reports.runs import CARD, MARKUP, finished_run, page
from v2r.reports.html import write_run_report
from v2r.reports.review.export import hand_over
from v2r.reports.review.queue import review_queue


@pytest.fixture
def folder(run, records, tmp_path):
    """The report, moved away from its run."""
    moved = shutil.move(write_run_report(run, records).parent, tmp_path / "artifact")
    shutil.rmtree(run.folder)
    return moved


def test_the_first_screen_says_where_the_migration_stands(tab, folder):
    tab.goto((folder / "index.html").as_uri())
    figures = dict(each.split("\n") for each in tab.locator(".figures div").all_inner_texts())
    assert figures.items() >= {
        *{"Verified": "2", "Verified and free of Vue": "1", "Bridged": "1"}.items(),
        *{"Waiting": "3", "Coverage": "25%"}.items(),
    }
    for expected in (
        *("Next: v2r review --run shop-1", "fonts.example.com", "could read your files"),
        *(f"{CARD}:2", "still needs Vue, on /home", "Allowed old hashes"),
    ):
        expect(tab.locator("main")).to_contain_text(expected)
    tab.locator(".shots").scroll_into_view_if_needed()
    for index in range(3):
        expect(tab.locator(".shots img").nth(index)).to_have_js_property("naturalWidth", 400)


def test_search_and_filter_among_500_pages(tab, tmp_path, records):
    pages = [page(f"p{n}", "verified" if n % 100 else "unverified") for n in range(500)]
    tab.goto(write_run_report(finished_run(tmp_path / "big", pages), records).as_uri())
    shown = tab.locator("#pages > li:not([hidden]) code")
    tab.keyboard.type("/P40")
    expect(shown).to_have_count(11)
    tab.get_by_label("Show").select_option("waiting")
    expect(shown).to_have_text(["/p400"])
    expect(tab.locator("#shown")).to_have_text("1 of 500")


def test_keys_move_through_the_checkpoints_from_the_first_difference(tab, folder):
    tab.goto((folder / "index.html").as_uri())
    tab.get_by_role("link", name="/cart").click()
    for key, words, colour in [
        ("x", "Click #pay", "blue"),
        ("ArrowRight", "No difference", "green"),
        ("n", "requests: one more", "blue"),
        ("n", "Click #pay", "blue"),
        ("ArrowLeft", "Open /#/cart", "green"),
        ("ArrowLeft", "Open /#/cart", "green"),
    ]:
        tab.keyboard.press(key)
        expect(tab.locator("#words")).to_contain_text(words)
        expect(tab.get_by_alt_text("React")).to_have_attribute("src", f"images/{colour}.png")
    tab.keyboard.press("j")
    expect(tab.locator("h1")).to_have_text("/home")


def test_each_view_and_the_zoom(tab, folder):
    def at(share):
        """What is on top at this share of the stage's width."""
        stage = tab.locator(".stage")
        stage.scroll_into_view_if_needed()
        box = stage.bounding_box()
        point = [box["x"] + box["width"] * share, max(box["y"], 0) + 100]
        return tab.evaluate("([x, y]) => document.elementFromPoint(x, y).alt", point)

    tab.goto((folder / "page-cart.html").as_uri())
    assert [at(0.25), at(0.75)] == ["Vue", "React"]
    tab.keyboard.press("2")
    assert [at(0.4), at(0.6)] == ["Vue", "React"]
    tab.get_by_role("slider").fill("20")
    assert [at(0.1), at(0.4)] == ["Vue", "React"]
    tab.get_by_role("button", name="Blink").click()
    for opacity in "01":
        react = "getComputedStyle(document.querySelector('[data-side=react]'))"
        tab.wait_for_function(f"() => {react}.opacity === '{opacity}'")
    tab.keyboard.press("4")
    assert [at(0.25), at(0.75)] == ["Difference", "Difference"]
    widths = []
    for key in "0++-0":
        tab.keyboard.press(key)
        widths.append(tab.get_by_alt_text("Difference").bounding_box()["width"])
    assert [round(width / widths[0], 2) for width in widths] == [1, 1.5, 2.25, 1.5, 1]


def test_a_page_without_clues_marks_where_its_first_difference_shows(tab, folder):
    tab.goto((folder / "page-cart.html").as_uri())
    assert tab.locator(".code .shows").all_text_contents() == [MARKUP, "<Total />"]
    for expected in ("green in Vue, blue in React", "save in Cart.vue", "compiler's translation"):
        expect(tab.locator("main")).to_contain_text(expected)


def test_the_plan_is_coloured_by_status_and_leads_to_the_pages(tab, folder):
    tab.goto((folder / "plan.html").as_uri())
    for label, status in [(CARD, "needs_review"), ("/home", "verified"), ("/admin", "skipped")]:
        expect(tab.locator("#plan li", has_text=label).first).to_have_class(status)
    tab.get_by_role("link", name="/home").click()
    expect(tab.locator("h1")).to_have_text("/home")


def test_markup_stays_text_and_every_page_fits_a_phone(tab, folder):
    tab.set_viewport_size({"width": 390, "height": 844})
    for file in folder.glob("*.html"):
        tab.goto(file.as_uri())
        assert tab.locator("#injected").count() == 0
        assert '"><script id="injected">' in tab.title()
        assert tab.evaluate("document.documentElement.scrollWidth") <= 390, file.name


def test_junit_passes_verified_pages_alone(folder):
    suite = ElementTree.parse(folder / "junit.xml").find("testsuite")
    assert [suite.get(each) for each in ("tests", "failures", "skipped")] == ["6", "3", "1"]
    legal = MARKUP.replace("\x07", "\ufffd")
    outcomes = {case.get("name"): [each.tag for each in case] for case in suite}
    assert (outcomes["/home"], outcomes[legal]) == ([], ["failure"])
    assert legal in suite.find("testcase/failure").text


def test_markup_stays_text_in_markdown(run, folder):
    texts = [
        (folder / "summary.md").read_text(),
        *(hand_over(run, i) for i in review_queue(run)[:2]),
    ]
    for text in texts:
        html = MarkdownIt("commonmark").enable("table").render(text)
        assert not re.search("<(script|em|a|code)", html)
        assert "&gt;alert(1)&lt;/script&gt; | *a* [b](c) `d`" in html
    assert "2 of 6 pages verified" in texts[0]
