"""Reviewing 50 pages that three causes hold up, at a desk and on a phone."""

import threading

import pytest
from playwright.sync_api import expect

from tests.reports.large_run import HEADER, HOME, PRICE, TABLE, large_run
from v2r.cli.summary import show_runs
from v2r.environments.files import write_whole
from v2r.records.progress import PROGRESS_FILE, Progress
from v2r.records.runs import Records
from v2r.reports.html import write_run_report
from v2r.reports.review.decisions import current, decide
from v2r.reports.review.queue import review_queue
from v2r.reports.review.server import review_app
from v2r.reports.summary import markdown_summary

SIZES = {"desk": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 844}}


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    home = tmp_path_factory.mktemp("large")
    run = large_run(home / "run")
    write_run_report(run, Records(home))
    return run


@pytest.fixture(params=SIZES)
def tab(tab, request):
    tab.set_viewport_size(SIZES[request.param])
    yield tab
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def opened(tab, stored):
    return lambda name: tab.goto(stored.report.with_name(name).as_uri())


@pytest.fixture
def run(stored, records, tmp_path):
    records.save(own := stored.model_copy(update={"folder": tmp_path}))
    return own


def statuses(run, records):
    return [page.status for page in current(run, records).pages]


def test_the_first_screen_leads_with_the_causes_and_is_true(tab, opened):
    opened("index.html")
    causes = tab.locator("#causes li")
    expect(causes.locator("a")).to_have_text(["30 pages", "12 pages", "5 pages", "1 page"])
    cures = ["Mend react/src/layout/Header.jsx:212", f"Mend {TABLE} in the Vue app", "v2r record"]
    expect(causes).to_contain_text(cures)
    expect(causes.nth(1)).to_contain_text(f"{TABLE}:31: Syntax error")
    expect(causes.nth(2)).to_be_in_viewport(ratio=1)
    for figure in ("25 min 12 s", "412 kB at first, of 1.3 MB", "298 kB at first, of 910 kB"):
        expect(tab.locator(".figures")).to_contain_text(figure)
    expect(tab.locator("#tasks")).to_contain_text("4 causes in the review queue")

    for blamed, count in [("Table.vue", 12), ("Header.jsx", 30)]:
        tab.get_by_label("Search").fill(blamed)
        expect(tab.locator("#shown")).to_have_text(f"{count} of 50")
    causes.nth(1).get_by_role("link").click()
    expect(tab.locator(".item", has_text=TABLE).locator("h2")).to_be_in_viewport()


def test_the_report_says_what_keeps_vue_and_what_the_evidence_rests_on(tab, opened):
    opened("index.html")
    expect(tab.locator("#facts li")).to_contain_text(
        [
            "Verified on made-up answers: 1 page",
            f"Vue is in the bundle: {HOME}:4 imports vant",
            "1 of 2 components, with 75% of the Vue lines",
            "Cypress suite could not run: its program is missing",
        ]
    )
    expect(tab.locator("#tasks")).to_contain_text("Cypress suite could not run")
    expect(tab.locator("#libraries")).to_contain_text("vant 2.1, MIT")
    tab.locator("#not-plain summary").click()
    expect(tab.get_by_text(f"{HOME}:9: It reads $parent.")).to_be_visible()
    tab.get_by_label("Search").fill("made up")
    expect(tab.locator("#pages > li:not([hidden]) code")).to_have_text(["/home"])


def test_the_terminal_and_the_summary_give_each_cause_once(stored, capsys):
    show_runs([stored], as_json=False)
    for text in (capsys.readouterr().out, markdown_summary(stored)):
        places = [text.index(each) for each in ("Harbour'", "Syntax error", "asks for a login")]
        assert [text.count(each) for each in ("Syntax error", "v2r record", "Header.jsx")] == [
            1
        ] * 3
        assert places == sorted(places)


def test_a_page_lists_each_difference_and_leads_to_its_line(tab, opened):
    opened("page-basket.html")
    logo, price = tab.locator(".difference").all()
    expect(logo).to_contain_text("Also on /shop-0")
    expect(logo.locator("dt")).to_have_text(["Look at", "Where it shows"])
    expect(price).to_contain_text("Open /#/ → Click Save")
    logo.get_by_role("link", name="Header.jsx:212").click()
    expect(tab.locator(".code .cause")).to_have_text("React 212")
    expect(tab.locator(".code .cause")).to_be_in_viewport(ratio=1)
    expect(tab.locator(".code .shows")).to_have_text("Vue 3")


def test_a_verified_page_says_what_was_not_tried(tab, opened):
    opened("page-home.html")
    for words in ("took 1 step", "Click Save", "Delete · Export", "budget ran out", "3 of the 4"):
        expect(tab.locator("#tried")).to_contain_text(words)
    tab.locator("#tried").get_by_role("link", name="Home.vue:240").click()
    expect(tab.locator(".code .unrun")).to_be_in_viewport(ratio=1)


def test_the_zoom_goes_to_the_difference_and_stays_there(tab, opened):
    shows = """([side, [left, top, right, bottom]]) => {
      const pane = document.querySelector(`[data-side=${side}] .pane`);
      const scale = pane.firstElementChild.clientWidth / 1280;
      const [x, y] = [pane.scrollLeft / scale, pane.scrollTop / scale];
      const [width, height] = [pane.clientWidth / scale, pane.clientHeight / scale];
      return width < 640 && x <= left && y <= top && right <= x + width && bottom <= y + height;
    }"""
    opened("page-basket.html")
    tab.keyboard.type("n+++")
    tab.wait_for_function(shows, arg=["react", PRICE])
    assert "'£99'\npixels" in tab.inner_text("#words")
    assert "'£99' pixels" in tab.text_content("#words")
    tab.keyboard.press("2")
    tab.get_by_role("slider").click()
    tab.keyboard.press("4")
    tab.wait_for_function(shows, arg=["diff", PRICE])
    tab.keyboard.press("2")
    tab.get_by_role("slider").click()
    tab.keyboard.press("ArrowLeft")
    expect(tab.locator("#words")).to_contain_text("Open /#/")


def test_the_plan_shows_which_unit_blocks_which_pages(tab, opened):
    opened("plan.html")
    units, pages = (tab.locator(f"#{name} > li:not([hidden])") for name in ("units", "routes"))
    expect(units.first).to_contain_text(f"{HEADER} Blocks 30 of the 30 pages")
    expect(pages.first).to_be_in_viewport()
    tab.get_by_role("button", name=f"Focus on {TABLE}").click()
    expect(pages.locator("code")).to_have_text([f"/list-{number}" for number in range(12)])
    tab.get_by_role("button", name="Show all").click()
    tab.get_by_label("Search").fill("/basket")
    tab.get_by_role("button", name="Focus on /basket").click()
    expect(units).to_have_count(10)


def test_a_shared_difference_is_decided_once_in_place_and_can_be_undone(tab, run, records):
    with review_app(run, records, again=None) as address:
        tab.goto(address)
        logo, price = (tab.locator(".item", has_text=each) for each in ("Sons", "£99"))
        price.get_by_label("Reason").fill("Half a thought")
        logo.get_by_label("Reason").fill("Our new name")
        logo.get_by_label("Your name").fill("Inès")
        logo.get_by_role("button", name="Accept on 30 pages").click()
        expect(tab.get_by_role("alert")).to_contain_text("Now accepted: /shop-0")
        expect(tab.get_by_role("alert")).to_contain_text("Still in need of review: /basket")
        expect(logo).to_have_count(0)
        expect(price.get_by_label("Reason")).to_have_value("Half a thought")
        assert statuses(run, records).count("accepted") == 29

        price.get_by_role("button", name="Reject").click()
        expect(price).to_contain_text("Rejected by Inès")
        expect(price.get_by_role("button", name="Reject")).to_be_in_viewport()
        tab.locator(".decided", has_text="Our new name").get_by_role("button").click()
        expect(logo).to_have_count(1)
        assert "accepted" not in statuses(run, records)
    with review_app(run, records, again=None) as address:
        tab.goto(address)
        expect(tab.get_by_label("Your name").first).to_have_value("Inès")


def test_a_rerun_covers_its_group_and_every_tab_sees_how_it_goes(tab, run, records):
    asked, may_end = [], threading.Event()

    def again(command, pages):
        asked.append((command, len(pages)))
        if command == "verify":
            return "MemoryError"
        progress = Progress(activity="Comparing", done=3, total=12, seconds_left=130)
        write_whole(run.folder / PROGRESS_FILE, progress.model_dump_json())
        may_end.wait(120)
        mended = {"status": "verified", "errors": [], "reason": None}
        now = [page.model_copy(update=mended) if page.errors else page for page in run.pages]
        records.save(run.model_copy(update={"pages": now, "head": "c0ffee1234567"}))
        (run.folder / PROGRESS_FILE).unlink()
        return ""

    with review_app(run, records, again) as address, tab.context.new_page() as other:
        other.goto(address)
        tab.goto(address)
        table = tab.locator(".item", has_text=TABLE)
        table.get_by_role("button", name="Verify").click()
        expect(tab.get_by_role("alert")).to_contain_text("verify failed. It ended without a result")
        expect(tab.get_by_role("alert")).to_contain_text("MemoryError")

        table.get_by_role("button", name="Rerun all 12").click()
        for each in (tab, other):
            expect(each.locator("#running")).to_contain_text("3 of 12 pages, about 2 min left")
        expect(other.get_by_role("button", name="Rerun").first).to_be_disabled()
        may_end.set()
        for each in (tab, other):
            told = "Judged v2r/shop at c0ffee1234. Now verified: /list-0"
            expect(each.get_by_role("alert")).to_contain_text(told)
        expect(table).to_have_count(0)
        expect(tab.locator(".item", has_text="/admin-0")).to_be_in_viewport()
        assert tab.evaluate("scrollY") > 0
        other.get_by_role("button", name="Show it").click()
        expect(other.locator(".tally")).to_contain_text("15 of 50")
    assert asked == [("verify", 12), ("rerun", 12)]


def test_an_accepted_difference_outlasts_the_mending_of_one_of_its_pages_and_no_more(run, records):
    def after(change):
        pages = [page.model_copy(update=change(page)) for page in run.pages]
        records.save(run.model_copy(update={"pages": pages}))
        return statuses(run, records).count("accepted")

    decide(run, records, review_queue(run)[0].states, "accepted", "QA", "Our new name")
    logo_alone = {"verdict": run.pages[3].verdict, "fingerprint": "mended", "basis": "mended"}
    assert after(lambda page: logo_alone if page.id == "basket" else {}) == 30
    price_too = {"verdict": run.pages[32].verdict, "fingerprint": "worse", "basis": "worse"}
    assert after(lambda page: price_too if page.id == "shop-0" else {}) == 28
    assert after(lambda _: {"basis": "a change to what all pages use"}) == 0
