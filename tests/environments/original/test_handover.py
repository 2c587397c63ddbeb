import os

import pytest

from tests.environments.repositories import write
from v2r.specs.errors import V2RError
from v2r.specs.spec_file import parse_spec

UNREACHABLE = {"dependencies": {"vue": "git+ssh://nowhere.invalid/vue.git"}}
OWN = {
    "node_modules/vue/package.json": {"version": "2.6.14"},
    "node_modules/vue/index.js": "exports.v = 'mine'",
    "out/index.html": '<script src="/shop/app.js"></script>',
    "out/app.js": "1",
}


@pytest.fixture
def own(tmp_path):
    write(tmp_path / "my build", OWN)
    return tmp_path / "my build"


def state(folder):
    return {path: path.stat().st_ctime_ns for path in folder.rglob("*")}


def test_a_built_folder_is_taken_as_it_is_now(app, own):
    folders = {"node_modules": own / "node_modules", "dist": own / "out"}
    before = state(own)
    build = app.commit("process.exit(1)", date="2020-01-01T12:00", **UNREACHABLE).build(**folders)
    assert (app.emitted, build.public_path, build.versions) == (1, "/shop/", {"vue": "2.6.14"})
    assert not build.remedies and state(own) == before

    script = own / "out/app.js"
    times = script.stat()
    script.write_text("2")
    os.utime(script, ns=(times.st_atime_ns, times.st_mtime_ns))
    app.build(**folders)
    assert app.emitted == 2


def test_installed_packages_alone_are_built_with_in_a_copy(app, own):
    script = "emit(require('vue').v); fs.writeFileSync(require.resolve('vue'), 'spoilt')"
    before = state(own)
    app.commit(script, **UNREACHABLE).build(node_modules=own / "node_modules")
    assert app.emitted == "mine" and state(own) == before

    write(own, {"node_modules/vue/index.js": "exports.v = 'new'"})
    app.build(node_modules=own / "node_modules")
    assert app.emitted == "new"


@pytest.mark.parametrize(
    ("modules", "dist", "cause"),
    [
        ("out", "out", "no node_modules folder with Vue"),
        ("node_modules", "typo", "not a folder"),
        ("node_modules", "node_modules/vue", "no HTML page loads a script"),
    ],
)
def test_a_wrong_folder_is_named(app, own, modules, dist, cause):
    with pytest.raises(V2RError, match=cause):
        app.commit().build(node_modules=own / modules, dist=own / dist)


@pytest.mark.parametrize(
    ("text", "from_repository", "message"),
    [
        ("environment: {dist: out}", False, "should come with environment.node_modules"),
        ("environment: {node_modules: node_modules}", True, "reads your files"),
    ],
)
def test_the_spec_refuses_half_a_handover_and_one_by_the_repository(text, from_repository, message):
    with pytest.raises(V2RError, match=message):
        parse_spec(text.encode(), "v2r.yaml", from_repository=from_repository)
