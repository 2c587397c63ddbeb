import subprocess
from urllib.parse import quote

import pytest

PAGE = "<script>import chart, { draw } from '{}'</script>"


def missing(build):
    return {each.name: each.is_needed_to_build for each in build.missing_packages}


def page_with(name):
    return {"src/Chart.vue": PAGE.replace("'{}'", f"'{name}'")}


def test_a_lost_release_that_nothing_imports_costs_nothing_not_even_the_date(app, registry):
    registry.publish("@acme/withdrawn", "0.0.1")
    registry.publish("@acme/aging", "1.0.0", "2019-01-01")
    registry.publish("@acme/aging", "1.1.0", "2022-01-01")
    wanted = {"@acme/withdrawn": "0.0.0", "@acme/aging": "1"}
    build = app.commit(date="2020-01-01T12:00", dependencies=wanted).build()
    assert (build.versions["@acme/aging"], missing(build)) == ("1.0.0", {})
    assert build.remedies[-1].findings == ["@acme/withdrawn"]


@pytest.mark.parametrize(
    "lockfile",
    [
        {},
        {"yarn.lock": "# yarn lockfile v1\n"},
        {"pnpm-lock.yaml": "lockfileVersion: '6.0'\n"},
    ],
    ids=["npm", "yarn", "pnpm"],
)
def test_an_imported_package_that_is_gone_gets_a_stand_in(app, registry, lockfile):
    files = page_with("@acme/gone") | {"src/a.scss": "@import '~@acme/gone/dist/look.css';"}
    script = (
        "emit(['', '/dist/look.css'].map((e) => fs.existsSync(require.resolve('@acme/gone' + e))))"
    )
    build = app.commit(script, files | lockfile, dependencies={"@acme/gone": "^1"}).build()
    assert app.emitted == [True, True] and missing(build) == {"@acme/gone": False}
    assert [remedy.name for remedy in build.remedies] == ["missing_packages"]

    code = (build.local_packages["@acme/gone"] / "index.js").read_text()
    show = "console.log(typeof new e.draw(1).then, `${e.default.a()}`)"
    use = f"import(process.argv[1]).then((e) => {show})"
    address = f"data:text/javascript,{quote(code)}"
    assert subprocess.check_output(["node", "-e", use, address]) == b"undefined \n"


def test_a_package_lost_deep_in_the_tree_is_charged_to_the_one_that_the_app_imports(app, registry):
    registry.publish("@acme/plots", dependencies={"@acme/axes": "1"})
    registry.publish("@acme/axes", dependencies={"@acme/ticks": "1"})
    build = app.commit(files=page_with("@acme/plots"), dependencies={"@acme/plots": "1"}).build()
    assert missing(build) == {"@acme/plots": False}
    assert "@acme/ticks could not be installed" in build.missing_packages[0].reason


def test_a_lockfile_keeps_its_other_versions(app, registry):
    registry.publish("@acme/kept")
    registry.publish("@acme/kept", "1.1.0")
    wanted = {"@acme/kept": "1", "@acme/pulled": "1"}
    packages = {f"node_modules/{name}": {"version": "1.0.0"} for name in wanted}
    lock = {"lockfileVersion": 3, "packages": packages | {"": {"dependencies": wanted}}}
    build = app.commit(files={"package-lock.json": lock}, dependencies=wanted).build()
    assert build.versions["@acme/kept"] == "1.0.0"
    assert build.remedies[-1].findings == ["@acme/pulled"]


def yarn_lock(registry, *names, integrity=""):
    entry = '"@acme/{0}@1":\n  version "1.0.0"\n  resolved "{1}/@acme/{0}/-/{0}-1.0.0.tgz"\n{2}'
    return {"yarn.lock": "".join(entry.format(each, registry.url, integrity) for each in names)}


@pytest.mark.parametrize("declared", ["1", "1.0.0"])
def test_a_locked_release_that_is_gone_gives_way_alone(app, registry, declared):
    for name, version in [("kept", "1.0.0"), ("kept", "1.1.0"), ("pulled", "1.0.1")]:
        registry.publish(f"@acme/{name}", version)
    wanted = {"@acme/kept": "1", "@acme/pulled": declared}
    lock = yarn_lock(registry, "kept", "pulled")["yarn.lock"].replace(
        "pulled@1", f"pulled@{declared}"
    )
    build = app.commit(files={"yarn.lock": lock}, dependencies=wanted).build()
    assert [build.versions[name] for name in wanted] == ["1.0.0", "1.0.1"]


def test_a_stand_in_stays_when_the_lockfile_is_set_aside(app, registry):
    registry.publish("@acme/plots")
    registry.publish("@acme/plots", "1.1.0", dependencies={"@acme/ticks": "1"})
    files = yarn_lock(registry, "plots", integrity=f"  integrity sha512-{'A' * 86}==\n")
    build = app.commit(files=files, dependencies={"@acme/plots": "1"}).build()
    assert [each.name for each in build.remedies[-2:]] == ["missing_packages", "broken_lockfile"]


def test_one_that_the_build_loads_touches_every_page_until_it_is_back(app, registry, monkeypatch):
    script = "emit(String(require('@acme/plugin-x').v))"
    app.commit(script, dependencies={"@acme/plugin-x": "1"})
    assert missing(app.build()) == {"@acme/plugin-x": True}

    registry.publish("@acme/plugin-x")
    monkeypatch.setenv(f"npm_config_{registry.url[5:]}/:_authToken", "new")
    assert (missing(app.build()), app.emitted) == ({}, "1.0.0")


def test_one_for_another_platform_that_a_tool_only_looks_for_costs_nothing(app, registry):
    registry.publish("@acme/watcher", os=["aix"])
    registry.publish("@acme/tool", code="try { exports.v = require('@acme/watcher') } catch {}")
    wanted = {"@acme/watcher": "1", "@acme/tool": "1"}
    build = app.commit("emit(require('@acme/tool'))", dependencies=wanted).build()
    assert (app.emitted, missing(build)) == ({}, {})
