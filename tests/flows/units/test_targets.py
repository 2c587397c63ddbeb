import pytest

from v2r.flows.migration.units.scope import pages_in_scope, why_skipped
from v2r.flows.migration.units.targets import Targets
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Link, LiveRoute, Survey
from v2r.specs.plan import Plan, PlannedPage
from v2r.specs.spec import Scope

LOST = PlannedPage(id="lost", route="*", url="/#/no-such-page")
HOME = PlannedPage(id="home", route="/", url="/#/", uses=["src/Home.vue"])
NEW = PlannedPage(id="new", route="/books/new", url="/#/books/new", uses=["old/New.vue"])
BOOK = PlannedPage(id="book", route="/books/:id", url=None)
PLAN = Plan(mode="hash", shell=[], shared=[], pages=[HOME, NEW, BOOK, LOST])
STEPS = [{"click": "a"}]


def test_each_scenario_goes_to_the_page_that_the_router_would_show():
    urls = ["/", "/#/books/new?draft=1", "/#/books/7", "/#/books/8", "/#/x/y"]
    targets = Targets(PLAN, Survey(), {}, dict.fromkeys(urls, STEPS))
    given = {page.id: list(targets.target(page, PLAN.pages).scenarios) for page in PLAN.pages}
    assert given == {"home": urls[:1], "new": urls[1:2], "book": urls[2:4], "lost": urls[4:]}
    assert targets.urls(BOOK) == ["/#/books/7"]


def test_the_scenario_of_a_redirect_is_not_the_catch_alls():
    routes = [LiveRoute(path=path, redirects=True) for path in ("/shelf/", "/old/:id", "/x/*")]
    urls = ["/#/shelf", "/#/old/7", "/#/books/7"]
    targets = Targets(PLAN, Survey(routes=routes), {}, dict.fromkeys(urls, STEPS))
    assert list(targets.strays) == urls[:2]
    assert targets.urls(LOST) == ["/#/no-such-page"]


def test_a_url_comes_from_the_spec_else_from_a_link():
    targets = Targets(PLAN, Survey(), {}, {})
    assert targets.target(BOOK, PLAN.pages) is None
    targets.learn([Link(url="/#/books/2", route="/books/:id")])
    assert targets.urls(BOOK) == ["/#/books/2"]
    given = Targets(PLAN, Survey(), {"/books/:id": ["/books/3", "/#/books/4"]}, {})
    assert given.urls(BOOK) == ["/#/books/3", "/#/books/4"]


def test_a_recalled_url_is_a_guess_only_where_its_parameters_were_made_up():
    first, again = (Targets(PLAN, Survey(), {}, {}) for _ in range(2))
    first.guess([BOOK])
    for page in (NEW, BOOK):
        again.recall(page, first.urls(page)[0])
    assert [again.target(page, PLAN.pages).is_guess for page in (NEW, BOOK)] == [False, True]


def test_the_running_router_overrules_the_planned_mode():
    targets = Targets(PLAN, Survey(mode="history", prefix="/shop"), {}, {})
    assert targets.urls(NEW) == ["/shop/books/new"]
    assert targets.page_at("/shop/books/1#top") is BOOK


def test_a_url_for_an_unknown_route_is_refused():
    with pytest.raises(V2RError, match="nearest is /books/:id"):
        Targets(PLAN, Survey(), {"/book/:id": ["/book/3"]}, {})


def test_scope_skips_by_route_and_by_source():
    assert pages_in_scope(PLAN, Scope(routes=["/books/**"])) == [NEW, BOOK]
    assert "old/New.vue" in why_skipped(NEW, Scope(allowed_paths=["src/**"]))
    assert "old/New.vue" in why_skipped(NEW, Scope(forbidden_paths=["old/**"]))
    with pytest.raises(V2RError, match="leaves out every page"):
        pages_in_scope(PLAN, Scope(routes=["/boks/**"]))
