import re
from pathlib import Path

import pytest

from tests.environments.repositories import git
from v2r.environments.original.remedies import REMEDIES
from v2r.specs.errors import V2RError


def used(build):
    return [remedy.name for remedy in build.remedies]


def local_package(name, code, version="1.0.0"):
    """Files that put a package in node_modules without a registry, with `install: true`."""
    folder = f"node_modules/{name}"
    return {f"{folder}/package.json": {"version": version}, f"{folder}/index.js": code}


def lockfile(name, url):
    entry = {"version": "1.0.0", "resolved": url}
    packages = {"": {"dependencies": {name: "1"}}, f"node_modules/{name}": entry}
    return {"package-lock.json": {"lockfileVersion": 3, "packages": packages}}


def test_peer_conflicts_are_ignored_and_the_next_run_starts_from_that(app, registry):
    registry.publish("@acme/core", "2.0.0")
    registry.publish("@acme/core", "3.0.0")
    registry.publish("@acme/plugin", peerDependencies={"@acme/core": "3"})
    wanted = {"dependencies": {"@acme/core": "2", "@acme/plugin": "1"}}
    assert used(app.commit(**wanted).build()) == ["peer_conflicts"]
    assert any("failed" in line for line in app.progress)

    app.progress.clear()
    assert used(app.commit("emit(2)", **wanted).build()) == ["peer_conflicts"]
    assert not any("failed" in line for line in app.progress)


@pytest.mark.parametrize(
    ("year", "version", "remedy"), [(2020, "1.0.0", "commit_date"), (2018, "1.1.0", "any_date")]
)
def test_versions_are_those_of_the_commits_date_if_any_existed(
    app, registry, year, version, remedy
):
    name = f"@acme/dated-{year}"
    registry.publish(name, "1.0.0", "2019-01-01")
    registry.publish(name, "1.1.0", "2022-01-01")
    build = app.commit(date=f"{year}-06-01T12:00", dependencies={name: "1"}).build()
    assert (build.versions[name], used(build)) == (version, [remedy])


def test_a_late_commit_falls_back_on_the_date_of_the_manifest(app, registry):
    registry.publish("@acme/drifted", "1.0.0", "2019-01-01")
    registry.publish("@acme/drifted", "1.1.0", "2022-01-01", code="throw new Error('broken')")
    settings = {
        "script": "emit(require('@acme/drifted').v)",
        "dependencies": {"@acme/drifted": "1"},
    }
    app.commit(date="2020-01-01T12:00", **settings)
    build = app.commit(date="2023-01-01T12:00", files={"README": "News"}, **settings).build()
    assert (app.emitted, used(build)) == ("1.0.0", ["manifest_date"])


def test_a_lockfile_that_names_a_dead_registry_keeps_its_versions(app, other_registry):
    url = f"{other_registry.url}/npm/is-number/download/is-number-1.0.0.tgz?cache=0"
    build = app.commit(files=lockfile("is-number", url), dependencies={"is-number": "1"}).build()
    assert (build.versions["is-number"], used(build)) == ("1.0.0", ["dead_registry"])


def test_a_lockfile_that_cannot_be_read_is_set_aside(app, registry):
    registry.publish("@acme/unlocked")
    files = {"yarn.lock": "{{ half merged"}
    build = app.commit(files=files, dependencies={"@acme/unlocked": "1"}).build()
    assert (build.versions["@acme/unlocked"], used(build)) == ("1.0.0", ["broken_lockfile"])


def test_a_lost_git_dependency_deep_in_the_tree_gives_way_to_a_release(app, registry):
    registry.publish("@acme/shapes")
    registry.publish("@acme/shapes", "2.0.0", code="syntax of the future")
    lost = {"@acme/shapes": f"git+{registry.url}/shapes.git"}
    registry.publish("@acme/charts", dependencies=lost)
    app.commit("emit(require('@acme/shapes').v)", dependencies={"@acme/charts": "1"})
    build = app.build()
    assert (app.emitted, used(build)) == ("1.0.0", ["git_dependencies", "older_releases"])
    assert build.overrides == {"@acme/shapes": "<2"}


def test_a_locked_git_dependency_costs_no_other_locked_version(app, registry):
    for name in ("@acme/shapes", "@acme/core"):
        for version in ("1.0.0", "1.5.0", "2.0.0"):
            registry.publish(name, version)
    lost = f"git+{registry.url}/shapes.git#{'0' * 40}"
    lock = f"""
"@acme/core@1":
  version "1.0.0"
  resolved "{registry.url}/@acme/core/-/core-1.0.0.tgz"

"@acme/shapes@{lost}":
  version "1.0.1"
  resolved "{lost}"
"""
    wanted = {"@acme/core": "1", "@acme/shapes": lost}
    code = "emit([require('@acme/core').v, require('@acme/shapes').v])"
    build = app.commit(code, {"yarn.lock": lock}, dependencies=wanted).build()
    assert (app.emitted, used(build)) == (["1.0.0", "1.5.0"], ["git_dependencies"])


@pytest.mark.parametrize(
    ("settings", "remedies"), [({}, []), ({"install": "npm install"}, ["failing_scripts"])]
)
def test_an_install_script_that_fails_does_not_stop_the_build(app, registry, settings, remedies):
    registry.publish("@acme/driver", scripts={"install": "exit 1"})
    assert used(app.commit(dependencies={"@acme/driver": "1"}).build(**settings)) == remedies


def test_an_install_script_gets_the_network_when_the_build_needs_its_download(app, registry):
    fetch = f"fetch('{registry.url}/tool').then(() => fs.writeFileSync('tool.js', ''))"
    code = "require('./tool')"
    registry.publish("@acme/native", code=code, scripts={"install": f'node -e "{fetch}"'})
    build = app.commit(
        "require('@acme/native'); emit(1)", dependencies={"@acme/native": "1"}
    ).build()
    assert used(build) == ["script_downloads"] * build.sandboxed


def test_dart_sass_stands_in_for_node_sass_and_keeps_deep_selectors(app):
    files = local_package("node-sass", "throw new Error('Node Sass has no binding')", "4.14.1")
    files["a.scss"] = ".a { /deep/ .b { width: (6px / 2) } }\n.c/deep/.d { top: url(a/deep/b.png) }"
    script = "emit(String(require('node-sass').renderSync({ file: 'a.scss' }).css))"
    assert used(app.commit(script, files).build(install="true")) == ["node_sass"]
    assert " ".join(app.emitted.split()) == (
        ".a /deep/ .b { width: 3px; } .c /deep/ .d { top: url(a/deep/b.png); }"
    )


@pytest.mark.parametrize(
    ("remedy", "script", "files"),
    [
        ("openssl", "require('crypto').createHash('md4')", {}),
        ("fibers", "require('fibers')", local_package("fibers", "throw Error('no fibers.node')")),
        (
            "electron",
            "require('electron')",
            local_package(
                "electron",
                "if (!process.env.ELECTRON_OVERRIDE_DIST_PATH)"
                " throw Error('Electron failed to install correctly')",
            ),
        ),
        ("git_history", "require('child_process').execSync('git rev-parse HEAD')", {}),
        ("newer_node", "'a'.replaceAll('a', 'b')", {".nvmrc": "14"}),
        ("older_node", "if (parseInt(process.versions.node) > 10) primordials", {}),
        (
            "side_tools",
            "require('eslint-loader')('code')",
            local_package("eslint-loader", "throw Error('2 problems (2 errors, 0 warnings)')"),
        ),
        (
            "side_tools",
            "require('eslint-loader')('code')",
            local_package(
                "eslint-loader", "console.log('Occurred while linting'), process.exit(1)"
            ),
        ),
        (
            "template_compiler",
            "require('vue-template-compiler').compile('<p/>')",
            local_package("vue", "exports.version = '2.6.10'", "2.6.10")
            | local_package(
                "vue-template-compiler", "throw Error('Vue packages version mismatch')"
            ),
        ),
    ],
)
def test_a_failure_of_the_build_finds_its_remedy(app, remedy, script, files):
    app.commit(f"{script}; emit(1)", files)
    assert used(app.build(install="true")) == [remedy]


def test_imports_in_the_wrong_case_are_corrected_in_a_copy(app):
    files = {
        "src/Parts/nav.js": "exports.v = 'nav'",
        "src/main.js": "exports.v = require('./parts/Nav').v",
    }
    build = app.commit("emit(require('./src/main').v)", files).build()
    assert app.emitted == "nav"
    if not (app.folder / "SRC").exists():
        assert build.remedies[0].findings == ["src/main.js"]
    assert not git(app.folder, "status", "--porcelain")


def test_a_script_written_for_windows_sets_its_variables(app):
    scripts = {"build": 'SET STAGE=live && set "SITE=a b"&node build.js'}
    app.commit("emit([process.env.STAGE, process.env.SITE])", scripts=scripts).build(install="true")
    assert app.emitted == ["live", "a b"]


def test_a_peer_that_nothing_installed_is_added(app, registry):
    registry.publish("@acme/host", "2.0.0")
    registry.publish("@acme/host", "3.0.0")
    registry.publish("@acme/guest", peerDependencies={"@acme/host": "^2"})
    files = {".npmrc": "legacy-peer-deps=true"}
    app.commit("emit(require('@acme/host').v)", files, dependencies={"@acme/guest": "1"})
    assert (used(app.build()), app.emitted) == (["missing_peers"], "2.0.0")


def test_a_polyfill_that_babel_imports_is_added(app):
    app.commit("emit(typeof require('regenerator-runtime/runtime').mark)")
    assert (used(app.build()), app.emitted) == (["polyfills"], "function")


def test_a_dll_is_built_before_the_app(app):
    scripts = {"build:dll": "echo 7 > vendor-manifest.json"}
    app.commit("emit(require('./vendor-manifest.json'))", scripts=scripts)
    assert (used(app.build(install="true")), app.emitted) == (["dll_first"], 7)


def test_a_dll_gets_the_remedies_that_it_needs_itself(app):
    scripts = {"build:dll": "git rev-parse HEAD && echo 7 > vendor-manifest.json"}
    app.commit("emit(require('./vendor-manifest.json'))", scripts=scripts)
    assert (used(app.build(install="true")), app.emitted) == (["git_history", "dll_first"], 7)


def test_when_nothing_works_the_message_says_what_was_tried(app, registry):
    registry.token = "which the user lacks"
    app.commit(date="2020-01-01T12:00", dependencies={"@acme/private": "1"})
    with pytest.raises(V2RError, match=r"(?s)does not install.*401") as caught:
        app.build()
    assert "as of the commit's date" in caught.value.cause
    assert "environment.install" in caught.value.cure
    assert "environment.node_modules and environment.dist" in caught.value.cure


def test_the_manual_lists_every_remedy_in_order():
    manual = (Path(__file__).parents[3] / "docs/environments.md").read_text()
    section = manual.partition("## Remedies")[2].partition("\n## ")[0]
    assert re.findall(r"(?m)^\| `(\w+)`", section) == [remedy.name for remedy in REMEDIES]
