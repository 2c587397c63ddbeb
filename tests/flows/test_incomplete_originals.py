"""Originals that are not whole: a server's page, a package that is gone, generated sources."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.driving import User, tiny
from tests.environments.repositories import git
from v2r.environments.browser import find_browser
from v2r.environments.serving.static_server import Site, serve
from v2r.flows.migration.beginning import begin
from v2r.flows.migration.intake import read_job
from v2r.flows.migration.steps import without_prefect
from v2r.flows.options import Options
from v2r.specs.errors import V2RError

PAGE = """<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <title>%s</title>
    <script>window.harbour = %s;</script>
  </head>
  <body>
    %s
    <div id="app"></div>
    <script type="module" src="/src/main.js"></script>
  </body>
</html>
"""
CLOSED = "{{ if .Closed }}<p>Closed for the winter</p>{{ end }}"
FILES = {
    "index.html": PAGE % ("Ferry (development)", "{ name: 'Oban' }", ""),
    "server/index.html": PAGE % ("{{ .Title }}", "{{ .Settings }}", CLOSED),
    "vite.config.js": """
import vue from '@vitejs/plugin-vue2'

export default {
  plugins: [vue()],
  build: { rollupOptions: { input: 'server/index.html' } },
  experimental: {
    renderBuiltUrl: (file, { hostType }) =>
      hostType === 'html' ? `{{ .Static }}/${file}` : { relative: true },
  },
}
""",
    "src/App.vue": """<template>
  <main><p id="from">From {{ name }}</p><router-view /></main>
</template>

<script>
export default { data: () => ({ name: window.harbour.name }) }
</script>
""",
    "v2r.yaml": """
environment: {server_values: {.Static: /files}}
acceptance: {explore: 0, viewports: [320x240]}
""",
}


def migrate(folder, files):
    with pytest.MonkeyPatch.context() as patch, ExitStack() as held:
        patch.setenv("V2R_HOME", str(folder / "home"))
        job = read_job(str(tiny(folder / "app", files)))
        return without_prefect(begin(job, Options(print, jobs=1), held))


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server-page")
    return User(folder / "home"), migrate(folder, FILES).document()


def test_both_apps_are_compared_with_the_same_values(migrated):
    _, run = migrated
    assert [page["status"] for page in run["pages"]] == ["verified"] * 2
    for dist in (run["vue_dist"], run["react_dist"]):
        page = (Path(dist) / "server/index.html").read_text()
        assert "{ name: 'Oban' }" in page and 'src="/files/assets/' in page
        assert "{{" not in page and "Closed" not in page


def test_the_real_server_fills_in_what_is_shipped(migrated, tmp_path):
    migrated[0].json("rollout", "--out", tmp_path)
    values = {
        "{{ .Title }}": "Live",
        "{{ .Settings }}": '{"name": "Mull"}',
        "{{ .Static }}": "/live",
        "{{ if .Closed }}": "",
        "{{ end }}": "",
    }

    def as_the_server(file):
        content = file.read_bytes()
        for placeholder, value in values.items() if file.suffix == ".html" else ():
            content = content.replace(placeholder.encode(), value.encode())
        return content

    site = Site(tmp_path, tmp_path / "index.html", "/live/")
    with serve(site, as_the_server) as origin, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        for app in ("react", "vue"):
            page.goto(f"{origin}/fares")
            expect(page.locator("html")).to_have_attribute("data-served-by", app)
            expect(page.locator("#from")).to_have_text("From Mull")
            expect(page.get_by_text("Closed for the winter")).to_be_visible()
            assert page.title() == "Live"
            (tmp_path / "back-to-vue.js").write_text("window.backToVue = ['/fares'];")


FARES = """<template>
  <section><h1>Fares</h1><p>Adults pay {{ price }} pounds.</p><a href="/">Book a seat</a></section>
</template>

<script>
import rates, { round } from 'is-number'
import 'is-number/dist/rates.css'

const price = round(rates.adult)
export default { data: () => ({ price: `${price}` }) }
</script>
"""


GENERATING = {
    "generate.cjs": """
const fs = require('fs')
fs.mkdirSync('.made')
fs.writeFileSync('.made/boat.js', "export default 'Isle of Mull'")
fs.writeFileSync('src/version.json', '{"number": 7}')
""",
    ".gitignore": ".made\n",
    "src/version.json": '{"number": 0}',
    "src/App.vue": """<template>
  <main><p>{{ boat }}, version {{ number }}</p><router-view /></main>
</template>

<script>
import boat from '../.made/boat'
import { number } from './version.json'

export default { data: () => ({ boat, number }) }
</script>
""",
}


OFFICE = {
    "vite.config.js": """import vue from '@vitejs/plugin-vue2'
const input = ['index.html', 'office/index.html']
export default { plugins: [vue()], build: { rollupOptions: { input } } }""",
    "office/index.html": '<div id="app"></div><script type="module" src="/src/office.js"></script>',
    "src/office.js": """import Vue from 'vue'
import Router from 'vue-router'
import Crew from './pages/Crew.vue'
import Shift from './pages/Shift.vue'

Vue.use(Router)
const routes = [{ path: '/', component: Crew }, { path: '/shifts/:day', component: Shift }]
const router = new Router({ mode: 'history', base: '/office/', routes })
new Vue({ router, render: h => h('router-view') }).$mount('#app')
""",
    "src/pages/Crew.vue": """<template>
  <div><h1>Crew</h1><router-link :to="`/shifts/${2 + 3}`">The shift on Friday</router-link></div>
</template>""",
    "src/pages/Shift.vue": """<template>
  <div><h1>Shift {{ $route.params.day }}</h1><p>Two deckhands and a master.</p></div>
</template>""",
}


@pytest.fixture(scope="module")
def incomplete(tmp_path_factory):
    manifest = json.loads((Path(__file__).parents[1] / "apps/tiny/package.json").read_bytes())
    manifest["dependencies"]["is-number"] = "0.0.0"
    manifest["scripts"]["prebuild"] = "node generate.cjs"
    files = {"package.json": manifest, "src/pages/Fares.vue": FARES} | GENERATING | OFFICE
    return migrate(tmp_path_factory.mktemp("incomplete"), files)


def test_sources_that_the_build_writes_reach_the_branch(incomplete):
    run = incomplete
    written = [each.file for each in run.diagnostics if each.code == "generated-source"]
    assert sorted(written) == [".made/boat.js", "src/version.json"]
    assert "Isle of Mull" in git(run.checkout, "show", f"{run.branch}:react/.made/boat.js")
    assert "7" in git(run.checkout, "show", f"{run.branch}:react/src/version.json")
    assert not (run.checkout / ".made").exists()


def test_a_further_html_page_with_a_router_has_a_page_for_each_route(incomplete):
    assert [(e.route, e.url, e.status, e.sources) for e in incomplete.pages[:2]] == [
        ("/office/", "/office/", "verified", ["src/pages/Crew.vue"]),
        ("/office/shifts/:day", "/office/shifts/5", "verified", ["src/pages/Shift.vue"]),
    ]


def test_only_the_page_that_imports_a_lost_package_is_unverified(incomplete):
    run = incomplete
    assert {page.route: (page.status, page.reason) for page in run.pages[2:]} == {
        "/": ("verified", None),
        "/fares": ("unverified", "The package is-number could not be installed."),
    }
    assert "is-number" not in (run.app_dir / "package.json").read_text()


def test_a_dev_server_that_dies_stops_the_run_only_if_the_spec_names_it(tmp_path):
    manifest = json.loads((tiny(tmp_path / "plain") / "package.json").read_bytes())
    manifest["scripts"]["dev"] = "node mock.js"
    spec = "acceptance: {explore: 0, viewports: [320x240]}\n"
    files = {"package.json": manifest, "mock.js": "throw new Error('no fixtures')"}
    run = migrate(tmp_path / "detected", files | {"v2r.yaml": spec})
    assert {page["status"] for page in run.document()["pages"]} == {"verified"}
    assert run.original.dev_command is None
    assert "did not answer" in run.original.notes[-1]
    named = spec + "environment: {dev_server: node mock.js}\n"
    with pytest.raises(V2RError, match="no fixtures"):
        migrate(tmp_path / "named", files | {"v2r.yaml": named})
