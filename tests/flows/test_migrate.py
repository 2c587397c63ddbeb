"""One troubled app, taken through a migration, a resume, an edit by hand and a rerun, in order."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.driving import User, commit, example, write
from tests.environments.repositories import git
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
# A custom render hook is Vue's private business. The page looks the same without it.
UNTRANSLATABLE = """\
<template><h1>An odd page</h1></template>
<script>
export default { methods: { peek() { return this._vnode.componentOptions } } }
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
    document = user.json("migrate", app, status=1)
    return SimpleNamespace(user=user, app=app, before=before, document=document)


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


def test_status_and_report_read_the_run(first):
    assert first.user.json("status", status=1, cwd=first.app / "src") == first.document
    summary = first.user.run("status").stdout
    assert "4 of 7 pages verified" in summary
    assert "Next:   v2r report" in summary
    report = Path(first.user.run("report").stdout.strip()).read_text()
    loans = report[report.index('id="loans"') :].split('class="page"')[0]
    assert "#days" in loans, "a scenario that redirects belongs to the page where it lands"
    assert "nearest is /loans" in first.user.refusal("rerun", "/lons")


def test_running_again_resumes(first):
    def evidence():
        shots = Path(first.document["report"]).parents[1].glob("evidence/**/*.png")
        return {path: path.stat().st_mtime_ns for path in shots}

    before = evidence()
    again = first.user.json("migrate", first.app, status=1)
    assert again | {"seconds": 0} == first.document | {"seconds": 0}
    assert before
    assert evidence() == before


def test_an_edit_by_hand_is_judged_and_survives_a_rerun(first, tmp_path):
    branch, page = first.document["branch"], "react/src/pages/Hours.jsx"
    git(first.app, "worktree", "add", tmp_path / "edit", branch)
    edited = (tmp_path / "edit" / page).read_text().replace("Saturdays", "Sundays")
    commit(tmp_path / "edit", {page: edited})
    expected = by_route(first.document, "status") | {"/html": "needs_review"}
    for command in (["verify"], ["rerun", "/html"]):
        document = first.user.json(*command, status=1)
        assert by_route(document, "status") == expected
        assert "Sundays" in by_route(document, "reason")["/html"]
        assert document["commit"] == git(tmp_path / "edit", "rev-parse", "HEAD")
