"""An app with translated libraries behaves as its original does, and has no Vue."""

import json
from types import SimpleNamespace

import pytest

from tests.migrators.compiler.harness.browser import open_browser
from tests.migrators.compiler.harness.cases import BUILDER, write_folder
from tests.migrators.compiler.harness.differences import first_difference
from tests.migrators.libraries.apps import FORMS, draft_of, install_app, link_declared
from v2r.environments.process.sidecar import Sidecar


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("libraries")
    vue, react = install_app(folder / "vue"), folder / "react"
    draft = draft_of(vue)
    write_folder(react, draft.files)
    link_declared(react, vue)
    with Sidecar(BUILDER) as builder:
        for side in (vue, react):
            places = {"root": str(side), "outDir": str(side / "dist")}
            packages = builder.call("build", **places, mode="production", nodeEnv="production")
    with open_browser() as browser:
        yield SimpleNamespace(vue=vue, react=react, draft=draft, packages=packages, browser=browser)


def last_text(app, url, steps, *, pixels=False, ignored=()):
    """What both sides show in the end, having been the same after each step."""
    vue, react = (
        app.browser.record(side / "dist", url, steps, pixels=pixels)
        for side in (app.vue, app.react)
    )
    last = vue.checkpoints[-1].state
    assert (vue.stopped, last["errors"]) == (None, [])
    difference = first_difference(vue, react, ignored)
    assert not difference, difference
    return " ".join(" ".join(last["text"]).split())


def clicks(*selectors):
    return [{"click": each} for each in selectors]


def files_of(app, library):
    home = f"v2r/libraries/{library}/"
    return {e.removeprefix(home): v for e, v in app.draft.files.items() if e.startswith(home)}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_a_library_works(app, form):
    steps = [{"fill": [f"#{form} input", "2"]}, *clicks(f"#{form} .add", f"#{form} a + a")]
    shown = last_text(app, "/", [*steps, *clicks(f"#{form} .toast", "output", f"#{form} .toast")])
    for text in ("3rd Jan", "many", "of Ada", "as an event true", "3 pots", "2 items"):
        assert text in shown


def test_the_styles_come_along(app):
    assert "Count" in last_text(app, "/", [], pixels=True)


PACKAGES = {
    "pinia": ("/pinia", clicks("#add", "#reset", "#patch", "#add"), "1 for 3"),
    "@vueuse/core": (
        "/use",
        [*clicks("#open", "#count"), {"fill": ["input", "Ivy"]}, {"reload": 1}, *clicks("#open")],
        "0 true",
    ),
    "vuelidate": (
        "/rules",
        [{"fill": ["input", "Iv"]}, {"fill": ["input", "Ivy"]}, *clicks("button")],
        "false true 3 true",
    ),
    "vue-meta": (
        "/meta",
        [{"fill": ["input", "Ivy"]}, {"wait": 100}, *clicks("button")],
        "Ivy | Shop en",
    ),
    "vuex-router-sync": ("/synced/top", clicks("a"), 'low { "side": "left" }'),
    "vuex-persistedstate": ("/synced/top", [*clicks("button"), {"reload": 1}], "{} 1"),
}


@pytest.mark.parametrize("name", PACKAGES)
def test_a_package_that_uses_vue_for_reactivity_or_set_up_works(app, name):
    url, steps, expected = PACKAGES[name]
    assert expected.replace(" ", "") in last_text(app, url, steps).replace(" ", "")


def test_what_the_element_kit_lacks_works_beside_it(app):
    steps = clicks("#bed", "text=North", "text=Shade", "#hour", "text=09:30", "#week")
    steps += clicks(
        ".el-date-table span:text-is('22')", "text=Fern", ".el-transfer__button >> nth=1"
    )
    shown = last_text(app, "/gaps", steps, ignored=["dom"])
    assert '[ "north", "shade" ] 09:30 20 [ 1 ]' in shown
    assert "from '@v2r/kits/element'" in app.draft.files["src/pages/Gaps.jsx"].decode()


def test_neither_the_bundle_nor_the_manifest_has_vue(app):
    manifest = json.loads(app.draft.files["package.json"])
    declared = {*manifest["dependencies"], *manifest["devDependencies"]}
    assert {e for e in {*declared, *app.packages} if "vue" in e or e == "element-ui"} == {
        "vuex-persistedstate",
        "vuex-router-sync",
    }
    assert not [e for e in (app.react / "dist").rglob("*.js") if b"__patch__" in e.read_bytes()]
    assert manifest["dependencies"]["fecha"] == "4.2.3"
    ways = {each.name: each.way for each in app.draft.libraries if each.way != "translation"}
    assert ways == {
        "element-ui": "kit",
        "vuex-persistedstate": "package",
        "vuex-router-sync": "package",
    }


@pytest.mark.parametrize("form", ["sources", "es", "maps"])
def test_only_the_parts_that_the_app_reaches_are_taken(app, form):
    code = b"".join(files_of(app, f"vue-shelf-{form}").values())
    assert (b"many" in code, b"Never shown" in code) == (True, False)


def test_only_the_parts_of_element_that_fill_the_gaps_are_taken(app):
    files = files_of(app, "element-ui")
    assert {"modules/lib/cascader.js", "modules/lib/transfer.js"} <= files.keys()
    assert not {"modules/lib/element-ui.common.js", "modules/lib/table.js"} & files.keys()


def test_a_library_keeps_its_licence_and_version(app):
    files = files_of(app, "vue-shelf-umd")
    manifest = json.loads(files["package.json"])
    assert (manifest["version"], manifest["license"]) == ("1.2.3", "MIT")
    assert files["LICENSE"].startswith(b"Permission")


def test_a_component_needs_no_model_for_using_a_library(app):
    zero, label = (app.draft.results[f"src/es/{name}.vue"] for name in ("Zero", "Label"))
    assert (zero.shape, label.shape) == ("function", "model")  # Its library reads from `$parent`.
    assert "from '@v2r';" not in zero.files[zero.output]
    assert "<LibraryDirective" in zero.files[zero.output]
