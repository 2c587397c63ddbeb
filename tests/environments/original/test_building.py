import json
from urllib.request import Request, urlopen

import pytest

from tests.environments.repositories import git
from v2r.environments.npm.node import system_node
from v2r.environments.original import data_server
from v2r.environments.original.app import read_app
from v2r.environments.original.node_choice import choose_node
from v2r.specs.errors import V2RError

CLI_4 = {"@vue/cli-service": "^4.1.0"}


@pytest.mark.parametrize(
    ("files", "manifest", "date", "node"),
    [
        ({".nvmrc": "\ufeffv12.22.1\r\n"}, {"engines": {"node": "18"}}, None, "12.22.1"),
        ({".nvmrc": "lts/Fermium"}, {}, None, "14"),
        ({}, {"engines": {"node": ">= 8 < 13"}}, None, "12"),
        ({}, {"devDependencies": CLI_4, "engines": {"node": ">=8"}}, "2020-05-01T12:00", "14"),
        ({}, {"devDependencies": CLI_4, "engines": {"node": "any"}}, "2023-05-01T12:00", "16"),
    ],
)
def test_the_node_version_is_detected(app, tmp_path, files, manifest, date, node):
    app.commit(files=files, date=date, **manifest)
    assert choose_node(read_app(app.repository, tmp_path / "export")) == node


def test_the_chosen_node_is_fetched_and_runs_the_build(app):
    build = app.commit("emit(process.versions.node)", {".nvmrc": "14"}).build()
    assert build.node == "14" and app.emitted.startswith("14.")
    assert not git(app.folder, "status", "--porcelain", "--ignored")


@pytest.mark.parametrize(
    ("manager", "files"),
    [
        ("npm", {}),
        ("yarn", {"yarn.lock": "# yarn lockfile v1\n"}),
        ("yarn", {"yarn.lock": "\n__metadata:\n  version: 8\n"}),
        ("pnpm", {"pnpm-lock.yaml": "lockfileVersion: '6.0'\n"}),
    ],
)
def test_each_package_manager_installs(app, manager, files):
    script = "emit(require('is-number')(5))"
    build = app.commit(script, files, dependencies={"is-number": "7.0.0"}).build()
    assert (build.package_manager, build.versions["is-number"]) == (manager, "7.0.0")
    assert app.emitted is True and not build.remedies


def test_pnpms_commands_find_hoisted_packages_in_a_cached_install_too(app, registry):
    registry.publish("@acme/preset", "2.0.0")
    registry.publish("@acme/presets", dependencies={"@acme/preset": "2"})
    command = "#!/usr/bin/env node\nrequire(`${process.cwd()}/build.js`)"
    registry.publish("@acme/service", code=command, bin={"service": "index.js"})
    manifest = {
        "dependencies": {"@acme/service": "1", "@acme/presets": "1"},
        "scripts": {"build": "service"},
    }
    for version in (1, 2):
        script = f"emit([{version}, require('@acme/preset').v])"
        build = app.commit(
            script, {"pnpm-lock.yaml": "lockfileVersion: '6.0'\n"}, **manifest
        ).build()
        assert (app.emitted, build.remedies) == ([version, "2.0.0"], [])


def test_installs_and_builds_are_cached(app, registry):
    registry.publish("@acme/cached")
    wanted = {"dependencies": {"@acme/cached": "1"}}
    app.commit("fs.writeFileSync(require.resolve('@acme/cached'), ''); emit(1)", **wanted).build()
    registry.requests.clear()
    app.progress.clear()

    app.build()
    assert not app.progress
    app.commit("emit(require('@acme/cached').v)", **wanted).build()
    assert app.emitted == "1.0.0" and not registry.requests


def test_an_app_in_a_workspace_finds_its_siblings(app):
    words = {"@acme/words": "1"}
    files = {
        "package.json": {"workspaces": ["packages/*"]},
        "packages/ui/package.json": {"name": "ui", "version": "1.0.0", "dependencies": words},
        "packages/ui/index.js": "module.exports = require('@acme/words')",
        "packages/words/package.json": {"name": "@acme/words", "version": "1.0.0"},
        "packages/words/index.js": "module.exports = 'shared'",
        "packages/unused/package.json": {"name": "unused", "version": "1.0.0"},
    }
    app.commit("emit(require('ui'))", files, at="packages/web", dependencies={"ui": "1"})
    copies = app.build().local_packages
    assert app.emitted == "shared"
    assert [*copies] == ["ui", "@acme/words"]
    assert "'shared'" in (copies["@acme/words"] / "index.js").read_text()


@pytest.mark.parametrize(
    ("source", "public_path"),
    [
        ("./app.js", "/"),
        ("static/app.js", "/"),
        ("/a/b/app.js?1", "/a/b/"),
        ("https://cdn.example.com/v2/app.js", "/v2/"),
    ],
)
def test_the_output_can_be_served_whatever_its_public_path(app, source, public_path):
    build = app.commit(f"emit(1, '{source}')").build()
    served = (build.dist / "index.html").read_text().split('"')[1].partition("?")[0]
    assert build.public_path == public_path
    assert (build.dist / served.lstrip("/")).read_text() == "1"


def test_every_entry_page_is_found_in_an_unusual_folder(app):
    script = """
    emit(1)
    fs.copyFileSync('dist/index.html', 'dist/admin.html')
    fs.writeFileSync('dist/terms.html', '<p>Terms</p>')
    fs.renameSync('dist', '../public')
    """
    assert app.commit(script).build().entry_pages == ["index.html", "admin.html"]


def test_files_that_are_left_only_compressed_are_unpacked(app):
    script = """
    emit(7)
    for (const file of ['dist/index.html', 'dist/app.js']) {
      fs.writeFileSync(`${file}.gz`, require('zlib').gzipSync(fs.readFileSync(file)))
      fs.unlinkSync(file)
    }
    fs.writeFileSync('dist/broken.js.gz', 'not packed')
    """
    build = app.commit(script).build()
    assert app.emitted == 7 and not (build.dist / "broken.js").exists()


def test_a_whole_app_counts_despite_the_exit_status(app):
    build = app.commit("emit(1); process.exit(3)").build()
    assert "status 3" in build.notes[0]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("", "wrote no HTML page"),
        ("emit(1); console.log('ERROR in ./a.js\\nModule not found: ./b')", "Module not found"),
        ("console.log('chatter\\n'.repeat(99))\nthrow new Error('no theme')", "Error: no theme"),
    ],
)
def test_a_failed_build_is_explained_even_beside_committed_output(app, script, cause):
    stale = {"dist/index.html": '<script src="/app.js"></script>', "dist/app.js": "0"}
    with pytest.raises(V2RError, match=cause) as caught:
        app.commit(script, stale).build(node=str(system_node().major))
    assert "Tried: Node" in caught.value.cause and "chatter" not in caught.value.cause
    assert "environment.build" in caught.value.cure


def test_a_build_that_hangs_names_the_timeout(app):
    with pytest.raises(V2RError, match="command_timeout"):
        app.commit("setInterval(() => {}, 99)").build(
            install="true", resources={"command_timeout": "1s"}
        )


def test_the_commands_of_the_spec_win(app):
    app.commit("emit(fs.readFileSync('made', 'utf8') + process.argv[2])")
    app.build(install="printf a > made", build="node build.js b")
    assert app.emitted == "ab"


DEV_SERVER = """
const http = require('http')
const mocks = http.createServer((_, response) => { response.statusCode = 404; response.end() })
mocks.listen(0, '127.0.0.1', () => console.log(`Mocks on localhost:${mocks.address().port}`))
const server = http.createServer((request, response) => request.pipe(response))
server.listen(0, '127.0.0.1', () => console.log(`At http://localhost:${server.address().port}/`))
"""


def test_the_dev_server_answers_during_the_block_only(app):
    build = app.commit(files={"mock.js": DEV_SERVER}, scripts={"dev": "node mock.js"}).build()
    with data_server(app.repository, app.spec, build, app.out) as origin:
        assert json.load(urlopen(Request(f"{origin}/api", b'{"id": 7}'))) == {"id": 7}
    with pytest.raises(OSError, match="refused"):
        urlopen(origin)


def test_a_dev_server_that_dies_is_explained_and_can_be_switched_off(app):
    app.commit(files={"mock.js": "throw new Error('no fixtures')"}, scripts={"dev": "node mock.js"})
    build = app.build()
    with (
        pytest.raises(V2RError, match=r"(?s)no fixtures.*environment\.dev_server"),
        data_server(app.repository, app.spec, build, app.out),
    ):
        pass
    build = app.build(dev_server=False)
    with data_server(app.repository, app.spec, build, app.out) as origin:
        assert origin is None
