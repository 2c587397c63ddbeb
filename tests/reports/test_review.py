"""The review queue, through its commands and through the web app."""

from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.reports.runs import CARD, MARKUP, finished_run, page
from v2r.reports.review.decisions import reviewed, state_of
from v2r.reports.review.server import review_app


def statuses(document):
    return {each["id"]: each["status"] for each in document["pages"]}


def queue(user, status=1):
    items = user.json("review", "list", status=status)["items"]
    return [(item["kind"], item["name"], len(item["pages"])) for item in items]


def request(address, name, form=None, **headers):
    """`name` replaces the last part of the app's address."""
    parts = urlsplit(address)
    connection = HTTPConnection(parts.netloc)
    path = name if name.startswith("/") else parts.path.replace("review.html", name)
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
    return connection.getresponse().status


@pytest.fixture
def address(run, records):
    with review_app(run, records, again=None) as served:
        yield served


def test_a_shared_fault_is_one_item_and_accepting_everything_exits_0(run, user):
    assert queue(user)[:2] == [("error", CARD, 2), ("difference", "src/Cart.vue", 1)]
    document = user.json("review", "accept", CARD, "--reason", "Rare", "--by", "QA", status=1)
    assert [statuses(document)[each] for each in ("list", "grid")] == ["accepted", "accepted"]
    document = user.json("review", "accept", "http://localhost/#/cart?a=1", "--reason", "Fine")
    assert list(statuses(document).values()).count("verified") == 2
    assert [kind for kind, *_ in queue(user, status=0)] == ["spot check"]
    assert "Accepted by QA" in run.report.read_text()
    assert "Accepted by QA" in run.report.with_name("junit.xml").read_text()


def test_a_decision_needs_a_reason_and_a_page(run, user):
    assert "needs its reason" in user.refusal("review", "accept", "/cart", "--reason", " ")
    assert "nearest is /cart" in user.refusal("review", "accept", "/crat", "--reason", "Fine")
    assert "skipped" in user.refusal("review", "accept", "/cart", "/admin", "--reason", "Fine")
    assert statuses(user.json("status", status=1))["cart"] == "needs_review"


def test_high_risk_holds_a_verified_page_until_a_person_decides(tmp_path, records, user):
    records.save(finished_run(tmp_path / "run", [page("home", "verified")], risk="high"))
    assert queue(user) == [("sign-off", "/home", 1)]
    rejected = user.json("review", "reject", "home", "--note", "Wrong logo", status=1)
    assert statuses(rejected) == {"home": "needs_review"}
    assert "Wrong logo" in rejected["pages"][0]["reason"]
    assert statuses(user.json("review", "accept", "home", "--reason", "Ok")) == {"home": "verified"}


@pytest.mark.parametrize(("settings", "count"), [({}, 3), ({"spot_check": 0}, 0)])
def test_spot_checks_are_seeded_and_optional(tmp_path, records, settings, count):
    pages = [page(f"p{n}", "verified") for n in range(30)]
    samples = []
    for order in (pages, pages[::-1]):
        run = reviewed(finished_run(tmp_path, order, acceptance=settings), records)
        samples.append({each.id for each in run.pages if each.spot_check})
        assert not run.needs_attention
    assert samples[0] == samples[1]
    assert len(samples[0]) == count


def test_show_and_export_hand_an_item_over(run, user, tmp_path):
    shown = user.run("review", "show", "cart").stdout
    for expected in ("Click #pay", "src/Cart.vue:2", "one more", "compiler's translation"):
        assert expected in shown
    printed = user.run("review", "export", "cart", "--out", tmp_path / "ticket").stdout
    assert printed.strip() == str(tmp_path / "ticket/cart.md")
    assert "![React](images/blue.png)" in (tmp_path / "ticket/cart.md").read_text()
    assert (tmp_path / "ticket/images/blue.png").is_file()


def test_open_serves_both_apps(run, user, tab):
    with user.serving("review", "open", "cart") as output:
        for _ in range(2):
            name, url = output.readline().split()
            tab.goto(url)
            assert (tab.inner_text("h1"), url[-7:]) == (f"The {name} app", "/#/cart")
        assert "#pay" in output.readline()


def test_accepting_and_rejecting_in_the_browser(address, tab, user):
    tab.goto(address)
    card = tab.locator(".item", has_text=CARD)
    card.get_by_label("Reason").fill(MARKUP)
    card.get_by_label("Your name").fill("QA")
    card.get_by_role("button", name="Accept on 2 pages").click()
    expect(tab.locator(".decided", has_text="Accepted by QA").locator("a")).to_have_count(2)
    expect(card).to_have_count(0)
    assert tab.locator("#injected").count() == 0

    tab.goto(address.replace("review.html", "page-help.html"))
    tab.get_by_label("Reason").fill("Just 1 typo")
    tab.get_by_role("button", name="Reject").click()
    expect(tab.locator("main")).to_contain_text("Rejected by QA")
    tab.goto(address)
    expect(tab.locator(".item", has_text="Just 1 typo")).to_contain_text("/help")
    expected = {"list": "accepted", "grid": "accepted", "help": "needs_review"}
    assert statuses(user.json("status", status=1)).items() >= expected.items()


def test_the_web_app_shows_pictures_exports_and_opens_the_app_elsewhere(address, tab):
    tab.goto(address)
    cart = tab.locator(".item", has_text="one more")
    with tab.expect_download() as download:
        cart.get_by_text("Export").click()
    text, first, *_ = ZipFile(download.value.path()).namelist()
    assert (text[-3:], first) == (".md", "images/green.png")
    cart.locator("img").first.scroll_into_view_if_needed()
    expect(cart.locator("img").first).to_have_js_property("naturalWidth", 400)
    with tab.expect_popup() as popup:
        cart.get_by_role("link", name="in React", exact=True).click()
    expect(popup.value.locator("h1")).to_have_text("The React app")
    assert urlsplit(popup.value.url).netloc != urlsplit(address).netloc
    assert popup.value.evaluate("[document.referrer, window.opener]") == ["", None]


def test_nobody_accepts_a_difference_that_changed_after_they_looked(address, run, records, tab):
    tab.goto(address.replace("review.html", "page-cart.html"))
    records.save(finished_run(run.folder, [page("cart", "needs_review", fingerprint="other")]))
    reason = tab.locator("#decide-page").get_by_label("Reason")
    reason.fill("A long thought")
    tab.get_by_role("button", name="Accept the page").click()
    expect(tab.get_by_role("alert")).to_contain_text("has changed this page")
    tab.get_by_role("button", name="Show it").click()
    expect(tab.locator("#viewer")).to_have_count(0)
    expect(reason).to_have_value("A long thought")
    assert records.decisions(run.source) == []


def test_requests_from_elsewhere_are_refused(address, run, records):
    form = {"seen": state_of(run.pages[4]), "why": "Fine"}
    assert request(address, "index.html") == 200
    assert request(address, "/index.html") == request(address, "/wrong/accept", form) == 403
    assert request(address, "index.html", Host="example.com") == 403
    for origin in ("http://example.com", "http://127.0.0.1:1", "null"):
        assert request(address, "accept", form, Origin=origin) == 403
    assert records.decisions(run.source) == []


def test_no_file_outside_the_report_is_served(address, run):
    (run.report.parent / "link.png").symlink_to(run.folder / "red.png")
    assert request(address, "images/red.png") == 200
    for name in ("../red.png", "images/%2e%2e/%2e%2e/red.png", "link.png", "../../state.db"):
        assert request(address, name) == 404


def test_reviewers_at_once_and_during_a_run_lose_no_decision(tmp_path, records):
    run = finished_run(tmp_path / "run", [page(f"p{n}", "needs_review") for n in range(8)])
    records.save(run)
    records.save(run.model_copy(update={"head": None, "pages": []}))
    with review_app(run, records, again=None) as address, ThreadPoolExecutor(9) as pool:
        forms = [{"seen": state_of(each), "why": f"Reason {each.id}"} for each in run.pages]
        answers = pool.map(lambda form: request(address, "accept", form), forms)
        pool.submit(records.save, run).result()
        assert set(answers) == {200}
    assert {each.status for each in reviewed(records.load(run.id), records).pages} == {"accepted"}
    assert run.report.read_text().count("Accepted by") == 8
