"""Which way a library goes, what v2r says about that, and what it keeps for the next app."""

import json
import re

import pytest

from tests.driving import User, commit, write
from tests.migrators.libraries.apps import OURS, draft_of
from v2r.environments.process.sidecar import Sidecar
from v2r.migrators.libraries import scripts
from v2r.migrators.libraries.licences import allows_changes
from v2r.migrators.project.installed import Installed
from v2r.specs.build_record import BuildRecord, Kept, Loaded, Stylesheet

BADGE = "export const Badge = { render: (h) => h('b', 'One') }\nexport const Chip = { name: 'Two' }"


def library(name, code=BADGE, **manifest):
    fields = {"name": name, "version": "1.0.0", "license": "MIT", "main": "index.js"} | manifest
    return {f"node_modules/{name}/package.json": fields, f"node_modules/{name}/index.js": code}


def app_files(versions):
    imports = [f"import * as part{n} from '{name}'" for n, name in enumerate(versions)]
    uses = [f"Vue.component('part-{n}', part{n}.Badge)" for n in range(len(versions))]
    return {
        "package.json": {"dependencies": {"vue": "2.7.16", **versions}},
        "src/main.js": "\n".join(["import Vue from 'vue'", *imports, *uses]),
    }


LIBRARIES = {
    "vue-free": {},
    "vue-closed": {"license": "CC-BY-ND-4.0"},
    "vue-silent": {"license": None},
    "vue-excused": {"license": "UNLICENSED"},
    "vue-asked": {},
    "vue-broken": {"code": "export const Badge = {}\nconst = 1"},
    "vue-leaning": {"code": "export { Badge } from 'vue-inner'"},
    "vue-addon": {"peerDependencies": {"vue-closed": "*"}},
}
ASKED = {"vue-excused": "translation", "vue-ask*": "bridge"}


@pytest.fixture(scope="module")
def draft(tmp_path_factory):
    files = app_files(dict.fromkeys([*LIBRARIES, "vue-absent"], "1.0.0"))
    for name, settings in (LIBRARIES | {"vue-inner": {"license": None}}).items():
        files |= library(name, **settings)
    return draft_of(write(tmp_path_factory.mktemp("ways"), files), libraries=ASKED)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("vue-closed", "Its licence, CC-BY-ND-4.0, allows no changed copy."),
        ("vue-silent", "It has no licence."),
        ("vue-asked", "The spec asks for that."),
        ("vue-broken", "vue-broken/index.js:2: "),
        ("vue-leaning", "It imports vue-inner. It has no licence."),
        ("vue-addon", "It works together with vue-closed"),
        ("vue-absent", "It is not installed."),
    ],
)
def test_a_library_stays_on_the_bridge_with_the_reason_and_its_import(draft, name, why):
    [outcome] = [each for each in draft.libraries if each.name == name]
    assert (outcome.way, outcome.why[: len(why)]) == ("bridge", why)
    [warning] = [e for e in draft.remarks if e.message.startswith(f"{name} stays on the bridge")]
    assert (warning.file, warning.line) == ("src/main.js", [*LIBRARIES, name].index(name) + 2)
    assert not [path for path in draft.files if path.startswith(f"v2r/libraries/{name}/")]


def test_the_others_are_translated_all_the_same(draft):
    translated = {e.name: e.licence for e in draft.libraries if e.way == "translation"}
    assert translated == {"vue-excused": "UNLICENSED", "vue-free": "MIT"}
    assert "vue-free" not in json.loads(draft.files["package.json"])["dependencies"]


@pytest.mark.parametrize(
    ("licence", "allows"),
    [
        ("Apache-2.0", True),
        ("BSD-3-Clause", True),
        ("LGPL-3.0-or-later", True),
        ("(MIT OR Commercial)", True),
        ("Unlicense", True),
        ("UNLICENSED", False),
        ("MIT AND CC-BY-NC-ND-4.0", False),
        ("SEE LICENSE IN TERMS.md", False),
    ],
)
def test_licences(licence, allows):
    assert allows_changes(licence) == allows


def test_a_second_app_pays_only_for_other_parts_or_a_patched_package(tmp_path, monkeypatch):
    monkeypatch.setattr(scripts, "cache_home", lambda: tmp_path)
    calls = []

    class Counting(Sidecar):
        def call(self, op, **args):
            calls.append(op)
            return super().call(op, **args)

    def translate(app, part, code=BADGE):
        installed = Installed(write(tmp_path / app, library("vue-free", code)) / "node_modules")
        package, settings = installed.find("vue-free"), scripts.Settings(installed)
        made = scripts.translate_scripts(package, {"vue-free": [part]}, settings, sidecar)
        words = "".join(made.files.values())
        return [each for each in ("One", "Two", "Patched") if each in words], len(calls)

    with Counting(scripts.SIDECAR) as sidecar:
        assert translate("first", "Badge") == (["One"], 1)
        assert translate("second", "Badge") == (["One"], 1)
        assert translate("third", "Chip") == (["Two"], 2)
        assert translate("fourth", "Badge", BADGE.replace("One", "Patched")) == (["Patched"], 3)


@pytest.mark.parametrize(("asked", "way"), [({}, "translation"), ({"element-ui": "kit"}, "kit")])
def test_a_release_of_element_before_the_kits_is_translated(tmp_path, asked, way):
    main = "import Vue from 'vue'\nimport Element from 'element-ui'\nVue.use(Element)"
    files = app_files({"element-ui": "2.3.7"}) | {"src/main.js": main}
    files |= library("element-ui", "export default { install() {} }", version="2.3.7")
    texts = OURS / "element-ui/src/locale/lang/zh-CN.js"
    files["node_modules/element-ui/src/locale/lang/zh-CN.js"] = texts.read_text(encoding="utf-8")
    draft = draft_of(write(tmp_path, files), libraries=asked)
    assert [each.way for each in draft.libraries] == [way]
    assert "vue" not in json.loads(draft.files["package.json"])["dependencies"]


def test_a_commonjs_library_may_require_a_stylesheet(tmp_path):
    files = app_files({"vue-free": "1.0.0"}) | library("paint", "")
    files |= library("vue-free", "require('paint/all.css')\nexports.Badge = {}")
    draft = draft_of(write(tmp_path, files | {"node_modules/paint/all.css": "b { top: 0 }"}))
    assert [(each.way, each.why) for each in draft.libraries] == [("translation", None)]
    assert any(b"paint/all.css" in e for path, e in draft.files.items() if "vue-free" in path)


@pytest.mark.parametrize(("vue", "api"), [("2.6.14", b"oldApi"), ("2.7.16", b"api")])
@pytest.mark.parametrize(
    "code",
    [
        "import * as Vue from 'vue'\nexport const Badge = { name: typeof Vue['h'] }",
        "exports.Badge = { name: typeof require('vue').h }",
    ],
)
def test_a_library_finds_only_the_exports_that_the_apps_vue_had(tmp_path, code, vue, api):
    files = app_files({"vue-free": "1.0.0"}) | library("vue-free", code)
    files["package.json"]["dependencies"]["vue"] = vue
    written = draft_of(write(tmp_path, files)).files
    translated = b"".join(text for path, text in written.items() if "vue-free" in path)
    assert re.findall(rb'from "@v2r/options/(\w+)"', translated) == [api]
    assert f"v2r/options/{api.decode()}.ts" in written


@pytest.mark.parametrize("start", ["~", "../node_modules/"])
def test_the_originals_css_finds_the_fonts_of_a_translated_library(tmp_path, start):
    files = app_files({"vue-free": "1.0.0"}) | library("vue-free")
    files["src/main.js"] += "\nimport './theme.scss'"
    files["src/theme.scss"] = "$at: '~vue-free'; @font-face { src: url('#{$at}/icons.woff') }"
    files["node_modules/vue-free/icons.woff"] = "A font"
    sheet = Stylesheet(
        file="src/theme.scss", css=f"@font-face {{ src: url({start}vue-free/icons.woff) }}"
    )
    record = BuildRecord(bundler="webpack", stylesheets=[sheet], bundles=[[0]])
    draft = draft_of(write(tmp_path, files), record, Kept(stylesheets=["src/theme.scss"]))
    assert draft.files["v2r/libraries/vue-free/modules/icons.woff"] == b"A font"
    assert b"url(vue-free/icons.woff)" in draft.files["as-built/src/theme.scss.css"]


@pytest.mark.parametrize(
    ("made", "way"),
    [
        ({"code": "export default { render: (h) => h('svg') }"}, "translation"),
        ({"code": "<template><svg /></template>", "is_component": True}, "bridge"),
    ],
)
def test_libraries_go_the_way_of_a_component_that_a_loader_made(tmp_path, made, way):
    files = app_files({"vue-free": "1.0.0"}) | library("vue-free") | {"src/dot.svg": "<svg />"}
    files["src/main.js"] += "\nimport Dot from './dot.svg'\nVue.component('dot', Dot)"
    loaded = Loaded(file="src/dot.svg", loaders=["icons"], **made)
    draft = draft_of(write(tmp_path, files), BuildRecord(bundler="webpack", loaded=[loaded]))
    assert [each.way for each in draft.libraries] == [way]
    assert ("vue" in json.loads(draft.files["package.json"])["dependencies"]) == (way == "bridge")


def test_a_file_that_the_packages_exports_leave_out_is_found(tmp_path):
    files = app_files({"vue-free": "1.0.0"}) | library("vue-free", exports="./other.js")
    files["src/main.js"] = files["src/main.js"].replace("'vue-free'", "'vue-free/index.js'")
    assert [each.way for each in draft_of(write(tmp_path, files)).libraries] == ["translation"]


def test_autoprefixer_keeps_the_data_that_it_had_about_browsers(tmp_path):
    had = {"autoprefixer": "9.8.6", "browserslist": "4.14.0", "caniuse-lite": "1.0.30001100"}
    files = app_files({"autoprefixer": "^9.0.0"})
    files["src/main.js"] = "import './base.css'"
    files |= {"src/base.css": "b { top: 0 }", ".postcssrc": {"plugins": {"autoprefixer": {}}}}
    for name, version in had.items():
        files |= library(name, "", version=version)
    manifest = json.loads(draft_of(write(tmp_path, files)).files["package.json"])
    assert had.items() <= manifest["devDependencies"].items()


def test_the_plan_says_what_is_expected_of_each(tmp_path):
    names = ["vue-free", "vue-closed", "vue-unknown", "vue-asked", "vuex-router-sync"]
    files = app_files(dict.fromkeys(names, "1.0.0") | {"element-ui": "2.15.14"})
    licences = {"vue-free": "MIT", "vue-closed": "CC-BY-ND-4.0"}
    locked = {f"node_modules/{k}": {"version": "1.0.0", "license": v} for k, v in licences.items()}
    files["package-lock.json"] = {"lockfileVersion": 3, "packages": locked}
    app = commit(tmp_path / "app", files | {"v2r.yaml": {"libraries": {"vue-asked": "bridge"}}})
    user = User(tmp_path / "home")
    assert {each["name"]: each["way"] for each in user.json("plan", app)["ways"]} == {
        "element-ui": "kit",
        "vue-asked": "bridge",
        "vue-closed": "bridge",
        "vue-free": "translation",
        "vue-unknown": "translation",
        "vuex-router-sync": "package",
    }
    assert "vue-closed: bridge. Its licence, CC-BY-ND-4.0," in user.run("plan", app).stdout
