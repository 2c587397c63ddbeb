"""Faults put into the compiler's real output cost only what they touch, and are paid for once."""

import json
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.driving import tiny
from tests.environments.registries import Registry, handler_for
from tests.environments.repositories import git
from v2r.baselines.verifier import Verifier
from v2r.cli.summary import show_runs
from v2r.environments.serving.servers import serving
from v2r.flows.migration.beginning import begin
from v2r.flows.migration.intake import read_job
from v2r.flows.migration.steps import without_prefect
from v2r.flows.migration.units import coder
from v2r.flows.options import Options
from v2r.migrators.compiler import compile_project

TINY = Path(__file__).parents[2] / "apps" / "tiny"
TIDES = "if (window.isAdrift) throw new Error('No tide table'); exports.high = 6"
NAMES = ["Seats", "Fares", "Stops", "Times", "Maps", "News"]
BADGE, ROUTER, APP = "src/Badge.vue", "src/router.js", "src/App.vue"


def page(name, markup="", imports="", options=""):
    text = f"<template><div><h1>{name}</h1>{markup}</div></template>\n"
    return {
        f"src/pages/{name}.vue": f"{text}<script>{imports}\nexport default {{{options}}}</script>"
    }


def with_badge(name):
    return page(name, "<Badge />", "import Badge from '../Badge.vue'", "components: { Badge }")


FILES = {
    "scenarios.json": "{}",
    APP: "<template><main><p>Harbour line</p><router-view /></main></template>",
    BADGE: "<template><b class='badge'>On time</b></template>",
    "src/minutes.js": "export const minutes = 12",
    ROUTER: f"""import Vue from 'vue'
import VueRouter from 'vue-router'
{"".join(f"import {name} from './pages/{name}.vue';" for name in NAMES)}
Vue.use(VueRouter)
export default new VueRouter({{ mode: 'history', routes: [
{"".join(f"{{ path: '/{name.lower()}', component: {name} }}," for name in NAMES)}
] }})""",
    **page("Seats"),
    **with_badge("Fares"),
    **with_badge("Stops"),
    **page(
        "Times",
        "{{ minutes }}",
        "import { minutes } from '../minutes'",
        "data: () => ({ minutes })",
    ),
    **page("Maps"),
    **page("News"),
}


def migrated(folder, faults, files=None, **options):
    """`faults` change a source's translation, or a stylesheet. What is kept as Vue is spared."""
    explored, said = set(), []

    def faulty(project, *, demote, keep):
        results = compile_project(project, demote=demote, keep=keep)
        for result in (each for each in results.values() if each.source not in keep):
            for path, text in result.files.items():
                if fault := faults.get(result.source if path == result.output else path):
                    result.files[path] = fault(text)
        return results

    def baseline(verifier, target, real=Verifier.baseline):
        explored.add(target.route)
        return real(verifier, target)

    app = (
        folder / "app" if (folder / "app").exists() else tiny(folder / "app", FILES | (files or {}))
    )
    with pytest.MonkeyPatch.context() as patch, ExitStack() as held:
        patch.setenv("V2R_HOME", str(folder / "home"))
        patch.setattr(coder, "compile_project", faulty)
        patch.setattr(Verifier, "baseline", baseline)
        options = Options(said.append, jobs=2, **options)
        run = without_prefect(begin(read_job(str(app)), options, held))
    pages = {each.route: each for each in run.pages}
    return SimpleNamespace(run=run, pages=pages, explored=explored, said=said, app=app)


def throwing(code):
    return f"{code}\nthrow new Error('Lost at sea');"


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    """A stylesheet, a package, a plain module and two components, each broken in React alone."""
    registry = Registry()
    manifest = json.loads((TINY / "package.json").read_text())
    manifest["dependencies"]["@acme/tides"] = "1.0.0"
    seats = "src/pages/Seats.vue"
    files = {
        "package.json": manifest,
        seats: FILES[seats] + "<style>h1 { color: teal }</style>",
        **page(
            "News", "{{ high }}", "import { high } from '@acme/tides'", "data: () => ({ high })"
        ),
    }
    faults = {
        seats: lambda code: f"{code}\nwindow.isAdrift = true;",
        "src/pages/Seats.css": lambda css: f"@import './lost.css';\n{css}",
        "src/pages/Maps.vue": throwing,
        "src/minutes.js": throwing,
        BADGE: lambda code: code.replace("On time", "Late"),
    }
    with serving(handler_for(registry)) as registry.url, pytest.MonkeyPatch.context() as patch:
        registry.publish("@acme/tides", code=TIDES)
        patch.setenv("npm_config_@acme:registry", registry.url)
        return migrated(tmp_path_factory.mktemp("broken"), faults, files)


def test_a_stylesheet_that_does_not_build_is_kept_as_the_original_built_it(broken):
    assert (broken.pages["/seats"].status, broken.pages["/seats"].bridged) == ("verified", [])
    kept = [each.file for each in broken.run.diagnostics if each.code == "stylesheet-kept"]
    assert kept == ["src/pages/Seats.vue"]


def test_a_component_that_keeps_the_app_from_starting_runs_as_vue(broken):
    assert (broken.pages["/maps"].status, broken.pages["/maps"].bridged) == ("verified", ["vue"])
    [warning] = [each for each in broken.run.diagnostics if each.file == "src/pages/Maps.vue"]
    assert "throws as the app loads" in warning.message


def test_a_module_or_package_that_throws_costs_only_the_page_that_needs_it(broken):
    failing = {
        route: e.errors[0].code for route, e in broken.pages.items() if e.status != "verified"
    }
    assert failing == {"/times": "output-does-not-run", "/news": "package-stub"}


def test_a_shared_component_is_mended_as_a_unit_before_the_pages(broken):
    assert [broken.pages[each].status for each in ("/fares", "/stops")] == ["verified"] * 2
    kept = git(broken.app, "ls-tree", "-r", "--name-only", broken.run.head, "react").split()
    assert [each for each in kept if each.endswith(".vue")] == [
        f"react/{BADGE}",
        "react/src/pages/Maps.vue",
    ]
    added = git(broken.app, "log", "--format=%B", broken.run.head, "--", f"react/{BADGE}")
    assert added.startswith(f"Migrate {BADGE}\n")
    assert "Browser: verified on the page" in added


def test_an_app_that_cannot_start_is_told_once_and_no_page_is_explored(tmp_path, capsys):
    result = migrated(tmp_path, {ROUTER: throwing})
    assert {each.status for each in result.pages.values()} == {"needs_review"}
    assert [(each.file, each.code) for each in result.run.errors] == [(ROUTER, "does-not-start")]
    assert not result.explored
    assert not [line for line in result.said if line.startswith("Trying")], "no retry fits"
    assert not any(each.fingerprint for each in result.pages.values()), "nothing can be accepted"
    show_runs([result.run], as_json=False)
    assert capsys.readouterr().out.count("Lost at sea") == 1


def test_a_difference_in_the_layout_is_retried_on_one_page_and_told_once(tmp_path):
    faults = {ROUTER: lambda code: f"{code}\ndocument.title = 'Adrift';"}
    nested = "{ path: '/crew', component: Maps, children: [{ path: 'mate', component: News }] },"
    nested += "{ path: '/deck', component: Maps, children: [{ path: ':id', component: News }] },"
    router = FILES[ROUTER].replace("routes: [", f"routes: [{nested}")
    maps = page("Maps", "<router-view />")
    result = migrated(tmp_path, faults, {ROUTER: router} | maps)
    assert [each.code for each in result.run.errors] == ["layout-differs"]
    assert result.pages["/crew/mate"].errors == result.run.errors, "another layout has it too"
    assert result.pages["/deck/:id"].errors == result.run.errors, "nothing is left to link to it"
    assert not result.explored
    assert sum(each.attempts > 1 for each in result.pages.values()) == 1
    tries = [line for line in result.said if line.startswith("Trying")]
    assert tries == ["Trying 4 failing pages with all retries at once"]
    assert "`v2r verify` compares them" in result.run.notes[-1]

    compared = migrated(tmp_path, faults, translate=False)
    del compared.pages["/deck/:id"]
    assert {each.verdict.difference.aspect for each in compared.pages.values()} == {"title"}
    assert all(each.fingerprint for each in compared.pages.values())


def test_a_difference_in_the_layout_that_a_retry_cures_gets_the_mildest_one(tmp_path):
    faults = {APP: lambda code: code if "withModel" in code else code.replace("Harbour", "Dock")}
    result = migrated(tmp_path, faults)
    assert {(e.status, *e.bridged) for e in result.pages.values()} == {("verified",)}
    assert result.run.demoted == [APP]


def test_an_error_in_a_plain_module_is_told_at_its_line_and_no_component_is_retried(tmp_path):
    # The verifier edits `Math.random` in some of its visits, which moves all columns after it.
    luck = "".join(f"window.luck{number} = Math.random()\n" for number in range(40))
    late = "setTimeout(() => { if (window.isAdrift) throw new Error('Lost at sea') })"
    files = {"src/minutes.js": f"{luck}export const minutes = 12\n{late}\n"}
    result = migrated(tmp_path, {ROUTER: lambda code: f"{code}\nwindow.isAdrift = true;"}, files)
    assert {each.status for each in result.pages.values()} == {"needs_review"}
    assert [(each.file, each.line) for each in result.run.errors] == [("src/minutes.js", 42)]
    assert not [line for line in result.said if line.endswith(("as models", "as Vue"))]
