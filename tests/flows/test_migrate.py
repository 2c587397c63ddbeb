"""One troubled app, taken through a migration, its review and edits by hand, in order."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import sync_playwright

from tests.driving import User, commit, example, write
from tests.environments.repositories import git
from v2r.environments.browser import find_browser
from v2r.flows.demo import EXAMPLE

ROUTES = """\
    { path: '/start', redirect: '/loans' },
    { path: '/odd', component: () => import('./pages/Odd.vue') },
    { path: '/staff', component: () => import('./pages/Staff.vue') },
    { path: '/members/:id', component: () => import('./pages/Staff.vue') },
  ],
"""
# The planner cannot know this path without running the app.
LATE_ROUTE = """
import Hours from './pages/Hours.vue'
router.addRoute({ path: '/' + document.documentElement.tagName.toLowerCase(), component: Hours })
new Vue"""
# The compiler refuses code that is nested this deeply. A placeholder stands in for the page.
UNTRANSLATABLE = f"""\
<template><h1>An odd page</h1></template>
<script>
const deep = {"[" * 220}0{"]" * 220}
export default {{ data: () => ({{ deep }}) }}
</script>
"""


def original(path):
    return (EXAMPLE / path).read_text(encoding="utf-8")


FILES = {
    "vite.config.js": original("vite.config.js").replace("plugins:", "base: '/lib/', plugins:"),
    "src/router.js": original("src/router.js").replace("  ],\n", ROUTES).replace("history", "hash"),
    "src/main.js": original("src/main.js").replace("\nnew Vue", LATE_ROUTE),
    "src/pages/Hours.vue": "<template><h1>Open on Saturdays</h1></template>",
    "src/pages/Staff.vue": "<template><h1>Staff only</h1></template>",
    "src/pages/Odd.vue": UNTRANSLATABLE,
    "scenarios.json": '{"/#/start": [{"select": ["#days", "14"]}]}',
    "v2r.yaml": """\
scope: {routes: [/, /tools/*, /loans, /odd, /html, /members/*]}
acceptance: {explore: 0}
""",
}


def by_route(document, field):
    return {page["route"]: page[field] for page in document["pages"]}


def untouched(app):
    return git(app, "status", "--porcelain"), git(app, "diff", "--cached"), git(app, "diff")


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrate")
    app = example(folder / "工具 library", FILES)
    write(app, {"src/pages/Hours.vue": "<template><h1>Staged</h1></template>", "notes.txt": "Mine"})
    git(app, "add", "src")
    user, before = User(folder / "home"), untouched(app)
    interrupted = user.interrupted("migrate", app, at="Exploring")
    document = user.json("migrate", app, status=1)
    return SimpleNamespace(
        user=user, app=app, before=before, interrupted=interrupted, document=document
    )


def test_ctrl_c_ends_the_run_and_all_that_it_started(first):
    assert (first.interrupted.status, first.interrupted.survivors) == (130, [])
    assert "Traceback" not in first.interrupted.said


def test_each_page_gets_the_status_that_it_deserves(first):
    assert by_route(first.document, "status") == {
        "/": "verified",
        "/tools/:id": "verified",
        "/loans": "verified",
        "/html": "verified",
        "/odd": "needs_review",
        "/members/:id": "unverified",
        "/staff": "skipped",
    }
    reasons = by_route(first.document, "reason")
    assert "src/pages/Odd.vue:3" in reasons["/odd"]
    assert "urls" in reasons["/members/:id"]
    assert re.search(r"/#/tools/\d$", by_route(first.document, "url")["/tools/:id"])


def test_the_checkout_is_untouched_and_the_user_is_told(first):
    assert untouched(first.app) == first.before
    assert git(first.app, "branch", "--show-current") == "main"
    assert "left out: src/pages/Hours.vue, notes.txt" in first.document["notes"][0]
    assert "Saturdays" in Path(first.document["app_dir"], "src/pages/Hours.jsx").read_text()


def test_units_are_commits_in_order(first):
    branch = first.document["branch"]
    subjects = git(first.app, "log", "--reverse", "--format=%s", f"main..{branch}").splitlines()
    units = ["the app's shell", "src/components/ToolCard.vue", "the page /loans"]
    assert [each for each in subjects if each.removeprefix("Migrate ") in units] == [
        f"Migrate {unit}" for unit in units
    ]
    message = git(first.app, "log", "--format=%b", branch, "--", "react/src/pages/Loans.jsx")
    assert "Source: src/pages/Loans.vue" in message
    assert "Browser: verified" in message
    changed = git(first.app, "diff", "--name-only", "-z", "main", branch).strip("\0").split("\0")
    assert {path.split("/")[0] for path in changed} == {"react"}


@pytest.mark.parametrize("dist", ["vue_dist", "react_dist"])
def test_builds_can_be_served_from_the_root_despite_a_public_path(first, dist):
    folder = Path(first.document[dist])
    [script] = re.findall(r'<script[^>]* src="/(lib/[^"]+)"', (folder / "index.html").read_text())
    assert (folder / script).is_file()


def status_and_report_read_the_run(first):
    assert first.user.json("status", status=1, cwd=first.app / "src") == first.document
    summary = first.user.run("status").stdout
    assert "4 of 7 pages verified" in summary
    assert "Next:   v2r review" in summary
    loans = Path(first.user.run("report").stdout.strip()).with_name("page-loans.html").read_text()
    assert "Choose “14” in" in loans, "a scenario that redirects belongs to the page where it lands"
    assert "nearest is /loans" in first.user.refusal("rerun", "/lons")


def evidence(first):
    files = Path(first.document["report"]).parents[1].glob("evidence/*")
    return {path: path.stat().st_mtime_ns for path in files}


def compared_since(first, before):
    """The URLs that got a new verdict."""
    fresh = [path for path, time in evidence(first).items() if before.get(path) != time]
    stored = [json.loads(path.read_bytes()) for path in fresh if path.suffix == ".json"]
    return {each["url"].partition("#")[2] for each in stored if "status" in each}


def edit(first, files):
    """Commit on the branch, as a person would."""
    folder = first.app.with_name("edit")
    git(first.app, "worktree", "add", folder, first.document["branch"])
    for path, change in files.items():
        file = folder / "react" / path
        file.write_text(change(file.read_text()))
    commit(folder, {})
    git(first.app, "worktree", "remove", folder)
    return git(first.app, "rev-parse", first.document["branch"])


def a_stuck_page_goes_all_the_way_to_verified(first, tmp_path):
    is_still_stuck_after_a_rerun_from_the_review_app(first)
    stays_accepted_through_a_run_that_resumes_and_pushes(first, tmp_path)
    is_back_in_the_queue_when_its_difference_changes(first)
    is_verified_once_mended_by_hand(first)


def is_still_stuck_after_a_rerun_from_the_review_app(first):
    before, browser = evidence(first), find_browser()
    with first.user.serving("review") as output, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=browser).new_page()
        tab.goto(output.readline())
        item = tab.locator(".item", has_text="src/pages/Odd.vue")
        item.get_by_role("button", name="Rerun").click()
        told = tab.get_by_role("alert").inner_text(timeout=600_000)
        assert f"at {first.document['commit'][:10]}, the same commit" in told
        assert "Still in need of review: /odd" in told
        assert "Odd.vue:3" in item.inner_text()
    assert compared_since(first, before) == {"/odd"}
    assert first.user.json("status", status=1) | {"seconds": 0} == first.document | {"seconds": 0}


def stays_accepted_through_a_run_that_resumes_and_pushes(first, tmp_path):
    before = evidence(first)
    accepted = first.user.json("review", "accept", "/odd", "/members/7", "--reason", "For now")
    assert by_route(accepted, "status")["/odd"] == "accepted"
    git(tmp_path, "init", "--bare")
    git(first.app, "remote", "add", "origin", tmp_path)
    again = first.user.json("migrate", first.app, "--push")
    assert again | {"seconds": 0} == accepted | {"seconds": 0}
    pushed = git(tmp_path, "for-each-ref", "--format=%(refname:short) %(objectname)")
    assert pushed == f"{again['branch']} {again['commit']}"
    assert before
    assert evidence(first) == before


def is_back_in_the_queue_when_its_difference_changes(first):
    edit(first, {"src/pages/Odd.jsx": lambda text: text.replace("could not be", "An even page")})
    statuses = by_route(first.user.json("verify", status=1), "status")
    assert (statuses["/odd"], statuses["/members/:id"]) == ("needs_review", "accepted")
    assert "An even page" in first.user.run("review", "show", "/odd").stdout


def is_verified_once_mended_by_hand(first):
    mended = "export default function Odd() {\n  return <h1>An odd page</h1>;\n}\n"
    edit(first, {"src/pages/Odd.jsx": lambda _: mended})
    document = first.user.json("verify", "/odd")
    assert by_route(document, "status")["/odd"] == "verified"
    assert by_route(document, "bridged")["/odd"] == []


def a_rerun_keeps_edits_and_checks_only_the_pages_that_they_reach(first):
    before = evidence(first)
    head = edit(
        first,
        {
            "src/pages/Odd.jsx": lambda text: text.replace("An odd", "An odder"),
            "src/components/ToolCard.jsx": lambda text: text.replace("<h2", "<h2 hidden"),
        },
    )
    document = first.user.json("rerun", "/odd", status=1)
    assert document["commit"] == head
    assert "An odder" in by_route(document, "reason")["/odd"]
    assert compared_since(first, before) == {"/odd", "/", "/loans"}
    items = first.user.json("review", "list", status=1)["items"]
    assert [(item["name"], len(item["pages"])) for item in items[:2]] == [
        ("src/components/ToolCard.vue", 2),
        ("src/pages/Odd.vue", 1),
    ]


def a_rule_in_the_global_css_ends_an_acceptance(first):
    assert by_route(first.user.json("status", status=1), "status")["/members/:id"] == "accepted"
    edit(first, {"src/base.css": lambda text: text + "table { display: none }\n"})
    document = first.user.json("verify", "/odd", status=1)
    assert by_route(document, "status")["/members/:id"] == "unverified"


def test_review_and_edits_by_hand(first, tmp_path):
    """Each step starts from what the one before has left."""
    status_and_report_read_the_run(first)
    a_stuck_page_goes_all_the_way_to_verified(first, tmp_path)
    a_rerun_keeps_edits_and_checks_only_the_pages_that_they_reach(first)
    a_rule_in_the_global_css_ends_an_acceptance(first)
