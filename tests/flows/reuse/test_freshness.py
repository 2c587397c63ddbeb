"""A result is reused only while nothing that it depends on has changed."""

from dataclasses import replace

import pytest

from tests.driving import commit, write
from tests.environments.repositories import git
from tests.records.stored import unpack
from v2r.flows.migration.intake import read_job
from v2r.flows.migration.reuse import freshness
from v2r.flows.migration.reuse.carrying import Past, lasting_fingerprint, look_back, may_keep
from v2r.flows.migration.reuse.reach import reaches
from v2r.flows.migration.reuse.side_effects import is_otherwise_the_same
from v2r.flows.migration.units.targets import Targets
from v2r.flows.options import Options
from v2r.flows.runs import last_result
from v2r.specs.build_record import BuildRecord
from v2r.specs.evidence import Moment, Scenario, Survey
from v2r.specs.spec import Spec
from v2r.specs.translation import Diagnostic

MIGRATE = Options(print, jobs=1)
ERROR = Diagnostic(
    code="test-failed", severity="error", kind="internal", file="a", line=1, message=""
)


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path / "home"))
    return unpack(tmp_path).app


@pytest.fixture
def run(app):
    run = last_result(str(app))
    for folder in (run.original.dist, run.react_dist, run.app_dir):
        folder.mkdir(parents=True)
    run.conditions = freshness.conditions(read_job(str(app)), MIGRATE)
    return run


def stands(run, options=MIGRATE, **changes):
    return freshness.still_stands(run, replace(read_job(run.source), **changes), options)


def test_each_input_of_a_result_can_outdate_it(app, run, monkeypatch):
    assert not stands(run), "an earlier v2r left no seal"
    freshness.seal(run, None, MIGRATE, None)
    assert stands(run)
    assert not stands(run, replace(MIGRATE, coder="claude"))
    assert not stands(run, replace(MIGRATE, again=["fares"]))
    assert not stands(run, spec=Spec())
    assert not stands(run, scenarios={})
    with monkeypatch.context() as patch:
        patch.setattr(freshness, "edition", lambda: "newer")
        assert not stands(run)
    git(app, "branch", "--force", run.branch, f"{run.branch}^")
    assert not stands(run)
    git(app, "branch", "--force", run.branch, run.head)
    commit(app, {})
    assert not stands(run)
    git(app, "reset", "HEAD^")
    assert stands(run)
    freshness.unseal(run.folder)
    assert not stands(run), "a pass that was killed may have left anything"


def test_a_new_secret_is_a_new_condition(app, monkeypatch):
    spec = Spec(acceptance={"personas": {"admin": {"cookies": {"token": "${FERRY_TOKEN}"}}}})
    found = set()
    for secret in ("first", "second"):
        monkeypatch.setenv("FERRY_TOKEN", secret)
        found.add(freshness.conditions(replace(read_job(str(app)), spec=spec), MIGRATE))
    assert len(found) == 2


def test_verify_cannot_vouch_for_a_translation(run):
    freshness.seal(run, None, replace(MIGRATE, translate=False), None)
    assert not stands(run)


def test_a_doubtful_result_must_repeat_itself_offline(run):
    def is_sealed(earlier):
        freshness.seal(run, earlier, MIGRATE, None)
        return bool(freshness.unseal(run.folder))

    run.pages[0].verdict = run.pages[0].verdict.model_copy(update={"status": "unverified"})
    assert (is_sealed(None), is_sealed(run)) == (False, True)
    run.spec = Spec(environment={"network": {"allow": ["api.example.com"]}})
    assert not is_sealed(run)


@pytest.mark.parametrize(
    ("spec", "is_sealed"),
    [
        ({}, True),
        ({"acceptance": {"personas": {"ada": {"cookies": {"token": "expired"}}}}}, False),
        ({"environment": {"network": {"allow": ["api.example.com"]}}}, False),
    ],
)
def test_a_login_page_is_not_tried_again_if_nothing_could_get_past_it(run, spec, is_sealed):
    locked_out = {"status": "unverified", "asks_login": True}
    run.pages[0].verdict = run.pages[0].verdict.model_copy(update=locked_out)
    run.spec = Spec(**spec)
    freshness.seal(run, None, MIGRATE, None)
    assert bool(freshness.unseal(run.folder)) == is_sealed


def as_built(run, folder, code, files=None, **facts):
    page = f'<h1>Tiny</h1><script src="/app.{code}.js"></script>'
    write(folder, {"dist/index.html": page, f"dist/app.{code}.js": code})
    write(folder / "dist", files or {})
    write(folder, {"record.json": BuildRecord(bundler="vite", **facts).model_dump_json()})
    places = {"dist": folder / "dist", "record": folder / "record.json"}
    return run.original.model_copy(update=places)


@pytest.mark.parametrize(
    ("made", "is_same"),
    [
        ({"stylesheets": [{"file": "src/pages/Fares.vue", "block": 0, "css": "a{}"}]}, True),
        ({"stylesheets": [{"file": "src/app.css", "css": "a{}"}]}, False),
        ({"constants": {"TITLES": '["Fares"]'}}, False),
        ({"files": {"messages.json": "{}"}}, False),
        ({"files": {"index.html": '<h1>Fares</h1><script src="/app.2.js"></script>'}}, False),
    ],
)
def test_what_a_plugin_makes_of_a_component_can_reach_any_page(run, tmp_path, made, is_same):
    builds = as_built(run, tmp_path / "before", "1"), as_built(run, tmp_path / "after", "2", **made)
    assert is_otherwise_the_same(*builds, ["src/pages/Fares.vue"]) == is_same


@pytest.mark.parametrize(
    ("changed", "kept"),
    [
        (["src/pages/Fares.vue"], ["index"]),
        (["src/pages/Fares.vue", "NOTICE.md"], []),
        (["src/pages/Fares.vue", "src/ReadByAPlugin.vue"], []),
        (["src/App.vue"], []),
        (["src/pages/Fares.vue", "package-lock.json"], []),
    ],
)
def test_only_the_pages_that_new_commits_cannot_reach_are_kept(app, run, tmp_path, changed, kept):
    repository = read_job(str(commit(app, dict.fromkeys(changed, "new")))).repository
    run.original = as_built(run, tmp_path / "before", "1")
    build = as_built(run, tmp_path / "after", "2")
    place = {"commit": repository.commit, "folder": tmp_path / "next", "original": build}
    later, targets = run.model_copy(update=place), Targets(run.plan, Survey(), {}, {})
    assert list(look_back(run, later, repository, targets, MIGRATE).kept) == kept
    later.conditions = "a newer v2r"
    assert not look_back(run, later, repository, targets, MIGRATE).kept


@pytest.mark.parametrize(
    ("at", "is_reached"), [("/", False), ("/fares", True), ("/«admin:secret-1»", True)]
)
def test_a_change_reaches_a_page_whose_scenario_may_have_gone_there(run, at, is_reached):
    moments = [Moment(ms=0, at=run.plan.url(at))]
    scenario = Scenario(url="/", steps=[], explored=False, moments=moments)
    verdict = run.pages[0].verdict.model_copy(update={"scenarios": [scenario]})
    targets = Targets(run.plan, Survey(), {}, {})
    assert reaches({"src/pages/Fares.vue"}, run.plan.pages[0], verdict, targets) == is_reached


def test_no_verdict_is_kept_where_the_translation_does_not_tell_the_whole_change():
    past = Past(changed={"src/A.vue", "README.md"})
    assert may_keep(past, {"src/A.vue"}, ["src/B.scoped.css"])
    assert not may_keep(past, set(), []), "A is outside the scope, and may have a global style"
    assert not may_keep(past, {"src/A.vue"}, ["src/B.jsx"]), "B may import A by now"


def test_a_decision_outlasts_an_upgrade_and_no_change_by_people(run):
    page, before = run.plan.pages[0], run.pages[0].model_copy(update={"errors": [ERROR]})
    past, own = Past(run.head, {page.id: before}, is_same_run=True), "src/pages/Seats.jsx"

    def lasts(past=past, edited=(), **now):
        result = before.model_copy(update=now)
        return lasting_fingerprint(past, page, result, [own], {*edited}) == before.fingerprint

    reworded = [ERROR.model_copy(update={"message": "In other words"})]
    assert lasts() and lasts(errors=reworded) and lasts(edited=["src/pages/Fares.jsx"])
    assert not lasts(edited=[own])
    assert not lasts(replace(past, changed={"src/pages/Seats.vue"}))
    assert not lasts(replace(past, is_same_run=False), errors=reworded)
    assert not lasts(errors=[ERROR, ERROR])
    assert not lasts(verdict=run.pages[1].verdict)
