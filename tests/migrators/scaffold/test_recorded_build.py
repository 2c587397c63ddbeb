"""A Vue CLI app whose build does things that v2r cannot know by reading it."""

import json
import shutil
from dataclasses import dataclass, replace
from functools import partial, reduce
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.environments.repositories import commit
from v2r.environments.browser import find_browser
from v2r.environments.git.repository import open_repository
from v2r.environments.original import build_original
from v2r.environments.react.app import ReactApp
from v2r.environments.serving.static_server import open_site, serve
from v2r.migrators.compiler import compile_project
from v2r.migrators.project import load_app
from v2r.migrators.scaffold import scaffold_app
from v2r.migrators.scaffold.app import Scaffold
from v2r.migrators.scaffold.keeping import after_build_problem, compare_styles
from v2r.specs.build_record import BuildRecord, Kept
from v2r.specs.builds import Build
from v2r.specs.spec import Environment

pytestmark = pytest.mark.xdist_group("recorded")

APP = Path(__file__).parents[2] / "apps" / "old-build"
SECRET = "hunter2-canary"
FILES = {
    ".env": f"VUE_APP_TOWN=York\nVUE_APP_UNUSED={SECRET}\nDEPLOY_PASSWORD={SECRET}\n",
    "vue.config.js": (APP / "vue.config.js").read_text(encoding="utf-8")
    + """
const fromFile = (name) => require('fs').readFileSync(name, 'utf8').trim()
const sass = require('sass')
process.env.VUE_APP_RELEASE = fromFile('RELEASE')
module.exports.css = { loaderOptions: { scss: {
  additionalData: `$gap: ${fromFile('RELEASE')}px;`,
  sassOptions: { functions: { 'house-width()': () => new sass.types.Number(7, 'px') } },
} } }
module.exports.chainWebpack = (config) => {
  const own = (name) => require.resolve(`./loaders/${name}.js`)
  config.resolve.alias.set(fromFile('ALIAS'), require('path').resolve('src/parts'))
  config.module.rule('note').test(/\\.note$/).use('note').loader(own('note'))
  config.module.rule('css').oneOf('vue').use('recolour').loader(own('recolour'))
  config.module.rule('dress').test(/dressed\\.js$/).use('dress').loader(own('dress'))
  config.module.rule('vue').use('inline').loader(own('inline'))
  config.module.rules.delete('svg')
  config.module.rule('svg').test(/\\.svg$/)
    .use('vue').loader(require.resolve('@vue/vue-loader-v15')).end().use('icon').loader(own('icon'))
}
""",
    "RELEASE": "12",
    "ALIAS": "parts",
    "loaders/note.js": "module.exports = (text) => `module.exports = ${text.length}`",
    "loaders/icon.js": "module.exports = (svg) => `<template>${svg}</template>`",
    "loaders/inline.js": "module.exports = (file) => file.replace('<i inline />', '<u />')",
    "loaders/recolour.js": "module.exports = (css) => css.replace('color: brand', 'color: navy')",
    "loaders/dress.js": "module.exports = (code) => `import './dress.css';${code}`",
    "src/parts/dressed.js": "export const useCoupon = () => 'coupon'",
    "src/parts/dress.css": ".odd { font-style: italic; letter-spacing: 1px }",
    "src/parts/words.note": "two words",
    "src/parts/dot.svg": '<svg width="9" height="9"><circle r="4" /></svg>',
    "src/parts/dot.gif": "GIF89a",
    "src/pages/Theme.vue": """\
<template>
  <p class="banner odd">{{ facts.join() }}<Dot /><i inline /><input disabled></p>
</template>
<script>
import { useCoupon } from 'parts/dressed'
import letters from 'parts/words.note'
import Dot from 'parts/dot.svg'
const coupon = useCoupon()
const town = process.env.VUE_APP_TOWN
export default {
  components: { Dot },
  data: () => ({ facts: [coupon, letters, town, process.env.VUE_APP_RELEASE] }),
}
</script>
<style scoped>
.odd { outline-color: brand; background-image: url(../parts/dot.gif) }
.odd > [disabled="disabled"] { width: 21px; box-sizing: border-box }
</style>
<style lang="scss">
.odd { letter-spacing: 2px; padding-top: $gap }
</style>
<style lang="scss">
.odd { padding-left: percentage(house-width() / 7px) / 100% * 7px }
</style>
""",
}


@dataclass
class Migrated:
    build: Build
    app: ReactApp
    scaffold: Scaffold
    kept: Kept
    reports: list[list[str]]
    """The differences in each React build that succeeded."""


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    root, react = folder / "vue", folder / "out/react"
    shutil.copytree(APP, root)
    commit(root, FILES)
    build = build_original(open_repository(root), Environment(), folder / "original")
    record = BuildRecord.read(build.record)
    project = load_app(root, build_command=build.command, installed=build.versions, record=record)
    results = compile_project(project)
    app = ReactApp(react, folder / "logs", original_modules=build.node_modules)
    kept, tried, reports = Kept(), None, []
    while kept != tried:
        tried, scaffold = kept, scaffold_app(project, results, build, kept=kept)
        generated = {path: text for each in results.values() for path, text in each.files.items()}
        replace(scaffold, files=scaffold.files | generated).write(react)
        problems = app.build(react.with_name("dist")).problems
        kept = reduce(partial(after_build_problem, project, results), problems, kept)
        assert not problems or kept != tried, problems
        if not problems:
            check = compare_styles(project, results, kept, react.with_name("dist"))
            kept = check.kept
            reports.append([str(each) for each in check.diagnostics])
    return Migrated(build, app, scaffold, kept, reports)


def test_both_apps_show_the_same(migrated):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.set_default_timeout(120_000)
        for dist in (migrated.build.dist, migrated.app.folder.with_name("dist")):
            with serve(open_site(dist)) as origin:
                page.goto(f"{origin}/#/theme")
                page.locator("p circle").wait_for()
                assert page.inner_text("p") == "coupon,9,York,12"
                assert page.locator("p > u").count() == 1
                for name, value in {
                    "background-color": "rgb(0, 128, 128)",
                    "outline-color": "rgb(0, 0, 128)",
                    "font-style": "italic",
                    "letter-spacing": "2px",
                    "padding-top": "12px",
                    "padding-left": "7px",
                }.items():
                    expect(page.locator("p")).to_have_css(name, value)
                expect(page.locator("p > input")).to_have_css("width", "21px")
                picture = page.locator("p").evaluate("(p) => getComputedStyle(p).backgroundImage")
                assert "R0lGODlh" in picture
                page.goto(f"{origin}/#/root-import")
                expect(page.locator("p.note")).to_have_css("border-top-width", "4px")
                page.goto(f"{origin}/#/sloppy")
                page.get_by_text("not strict code gives a function").wait_for()
                page.goto(f"{origin}/#/constant")
                page.get_by_text("computed 5").wait_for()


def test_only_the_stylesheets_at_fault_are_kept_and_each_is_named(migrated):
    assert migrated.kept == Kept(
        stylesheets=("src/pages/Theme.2.scss", "src/pages/Theme.scoped.css"), order=True
    )
    first, *_, last = migrated.reports
    assert [each.partition(": The two builds' CSS differs: ")[::2] for each in first] == [
        (
            "src/parts/dress.css:1",
            "this stylesheet's rules are lost in src/pages/Theme.vue. [stylesheet-differs]",
        ),
        ("src/pages/Theme.vue:15", "the rule `.odd` is changed. [stylesheet-differs]"),
    ]
    assert last == []
    said = [(e.file, e.line) for e in migrated.scaffold.diagnostics if e.code == "stylesheet-kept"]
    assert said == [("src/pages/Theme.vue", 22), ("src/pages/Theme.vue", 15)]


def test_only_the_component_that_a_loader_rewrote_is_named(migrated):
    said = [str(each) for each in migrated.scaffold.diagnostics if each.code == "source-rewritten"]
    assert [each.partition(". ")[0] for each in said] == [
        "src/pages/Theme.vue:1: The original's build rewrites this file with loaders/inline.js"
    ]


def test_unused_variables_are_neither_recorded_nor_carried(migrated):
    files = migrated.scaffold.contents()
    assert files[".env"] == b"VUE_APP_TOWN=York\n"
    stored = [migrated.build.record.read_bytes(), migrated.build.model_dump_json().encode()]
    assert not any(SECRET.encode() in each for each in [*files.values(), *stored])
    assert json.loads(stored[0])["constants"]["process.env.VUE_APP_TOWN"] == '"York"'


def test_the_lint_tells_the_authors_functions_from_hooks(migrated):
    (migrated.app.folder / "src/Faulty.jsx").write_text(
        "import { useState } from 'react';\nexport const [state] = useState(1);\n"
    )
    problems = migrated.app.lint().problems
    assert [(each.file, each.rule) for each in problems] == [
        ("src/Faulty.jsx", "react-hooks/rules-of-hooks")
    ]
