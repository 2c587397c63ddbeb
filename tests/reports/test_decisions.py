"""A decision is for what its reviewer saw, and for nothing else."""

import pytest
from playwright.sync_api import expect

from tests.baselines.sites import Bench, changed
from tests.reports.runs import finished_run, page
from v2r.records.runs import Records
from v2r.reports.review.server import review_app
from v2r.specs.evidence import Sources, Target

ROUTES = ["basket", "home", "help", "news"]
SHOP = """
const layout = '<div><h1 class="logo">Old logo</h1><router-view/></div>';
const routes = ['home', 'help', 'news'].map(
  (name) => ({ path: `/${name}`, component: { template: `<p>${name}</p>` } }));
routes.push({ path: '/basket', component: { template: '<p>Total: 10 pounds</p>' } });
"""


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    """A new logo on four pages, and a wrong price on the first."""
    bench = Bench(tmp_path_factory.mktemp("shop"))
    other = bench.site("other", changed(changed(SHOP, "Old", "New"), "10 pounds", "99 pounds"))
    with bench.verifier(SHOP) as verifier:
        sources = Sources(vue={"src/Layout.vue": bench.folder / "vue/app.js"})
        targets = {name: Target(urls=[f"/#/{name}"]) for name in ROUTES}
        verdicts = {n: verifier.verify(e, other, sources, whole=True) for n, e in targets.items()}
    return [page(n, e.status, verdict=e, reason=e.reason) for n, e in verdicts.items()]


@pytest.fixture
def shop(tmp_path, records, judged):
    records.save(run := finished_run(tmp_path / "run", judged))
    return run


@pytest.fixture
def address(run, records):
    with review_app(run, records, again=None) as served:
        yield served.replace("review.html", "page-cart.html")


def shipped(user, tmp_path):
    return user.json("rollout", "--accepted", "--out", tmp_path / "site")["react"]


def whole(tab):
    return tab.locator("#decide-page")


def outcomes(records: Records):
    return [(each.outcome, each.why) for each in records.decisions("shop")]


def test_accepting_a_logo_in_the_browser_leaves_the_price(shop, records, tab, user, tmp_path):
    with review_app(shop, records, again=None) as address:
        tab.goto(address)
        logo, price = (tab.locator(".item", has_text=each) for each in ("New logo", "99 pounds"))
        expect(logo).not_to_contain_text("99 pounds")
        expect(price).not_to_contain_text("New logo")
        expect(logo.locator(".others")).to_have_text("/basket")
        logo.get_by_label("Reason").fill("The new logo")
        logo.get_by_role("button", name="Accept on 4 pages").click()
        expect(tab.locator(".item")).to_contain_text(["99 pounds"])
        expect(logo).to_have_count(0)
    assert shipped(user, tmp_path) == ["/home", "/help", "/news"]


def test_so_does_accepting_it_on_the_command_line(shop, user, tmp_path):
    logo, price = user.json("review", "list", status=1)["items"]
    assert (logo["covers"], price["covers"]) == (["home", "help", "news"], [])
    accepted = user.run("review", "accept", logo["id"], "--reason", "The new logo").stderr
    assert "New logo" in accepted
    accept = ("review", "accept", "/basket", "--reason", "The new logo")
    assert "99 pounds" in user.refusal(*accept), "no item showed all of /basket"
    assert shipped(user, tmp_path) == ["/home", "/help", "/news"]
    assert user.run(*accept).returncode == 0
    undone = user.json("review", "undo", accepted.split()[-1], status=1)
    assert [page["status"] for page in undone["pages"]] == ["accepted", *["needs_review"] * 3]


def test_a_difference_that_came_after_show_is_not_accepted(shop, judged, records, user):
    user.run("review", "show", "/home")
    worse = judged[1].model_copy(update={"verdict": judged[0].verdict})
    records.save(finished_run(shop.folder, [worse]))
    assert "99 pounds" in user.refusal("review", "accept", "/home", "--reason", "The logo")
    assert outcomes(records) == []


def test_enter_in_the_name_field_decides_nothing(address, tab, records):
    tab.goto(address)
    whole(tab).get_by_label("Reason").fill("do not ship")
    whole(tab).get_by_label("Your name").press("Enter")
    whole(tab).get_by_role("button", name="Reject").click()
    expect(tab.get_by_role("alert")).to_contain_text("Rejected.")
    assert outcomes(records) == [("rejected", "do not ship")]


def test_an_older_tab_does_not_override_a_rejection(address, tab, records, user):
    tab.goto(address)
    user.run("review", "reject", "/cart", "--note", "Wrong total", "--by", "QA")
    whole(tab).get_by_label("Reason").fill("Fine")
    whole(tab).get_by_role("button", name="Accept").click()
    expect(tab.get_by_role("alert")).to_contain_text("Rejected by QA")
    assert outcomes(records) == [("rejected", "Wrong total")]

    tab.goto(address)
    whole(tab).get_by_label("Reason").fill("Agreed with QA")
    whole(tab).get_by_role("button", name="Accept").click()
    expect(tab.get_by_role("alert")).to_contain_text("Accepted.")
    assert outcomes(records)[1:] == [("accepted", "Agreed with QA")]


def test_a_double_click_stores_one_decision(address, tab, records):
    tab.goto(address)
    whole(tab).get_by_label("Reason").fill("Fine")
    # A browser may drop the first of two quick submissions, so both are sure to arrive this way.
    twice = """async (button) => {
      const body = new URLSearchParams(new FormData(button.form));
      const send = () => fetch(button.formAction, { method: 'POST', body });
      return (await Promise.all([send(), send()])).map((answer) => answer.status);
    }"""
    button = whole(tab).get_by_role("button", name="Accept")
    assert button.evaluate(twice) == [200, 200]
    button.dblclick()
    expect(tab.get_by_role("alert")).to_contain_text("Accepted.")
    assert outcomes(records) == [("accepted", "Fine")]


def test_a_run_that_was_replaced_takes_no_decision(address, run, tab, records, user):
    tab.goto(address)
    records.save(run.model_copy(update={"id": "shop-2"}))
    whole(tab).get_by_label("Reason").fill("Fine")
    whole(tab).get_by_role("button", name="Accept").click()
    expect(tab.get_by_role("alert")).to_contain_text("shop-2 has replaced shop-1")
    tab.goto(address)
    expect(tab.locator(".note")).to_contain_text("v2r review --run shop-2")
    expect(tab.locator("main form")).to_have_count(0)
    assert "shop-2" in user.refusal("review", "accept", "/cart", "--reason", "Ok", "--run", run.id)
    assert outcomes(records) == []
