"""A package from git that builds itself is built, but away from what other apps share."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from tests.environments.repositories import commit, git, write
from v2r.environments.react.app import ReactApp
from v2r.environments.serving.servers import serving

PREPARE = """
const fs = require('fs')
let reachesCache = true
try { fs.writeFileSync(%s, '') } catch { reachesCache = false }
fs.writeFileSync('built.json', JSON.stringify({ reachesCache }))
"""


@pytest.fixture
def dependencies(tmp_path, shared_cache):
    mark = json.dumps(str(shared_cache / "downloads" / tmp_path.name))
    manifest = {"name": "tides", "version": "1.0.0", "main": "built.json"}
    manifest["scripts"] = {"prepare": "node prepare.js"}
    commit(tmp_path / "tides", {"package.json": manifest, "prepare.js": PREPARE % mark})
    git(tmp_path / "tides", "update-server-info")
    with serving(partial(SimpleHTTPRequestHandler, directory=tmp_path)) as origin:
        yield {"tides": f"git+{origin}/tides/.git"}


@pytest.mark.parametrize("manager", ["npm@10.9.2", "yarn@1.22.22"])
def test_in_the_vue_app(app, dependencies, manager):
    files = {"yarn.lock": "# yarn lockfile v1\n"} if "yarn" in manager else {}
    app.commit("emit(require('tides'))", files, dependencies=dependencies, packageManager=manager)
    assert not app.build().remedies
    assert app.emitted == {"reachesCache": False}


def test_in_the_react_app(app, dependencies, tmp_path):
    write(tmp_path / "react", {"package.json": {"dependencies": dependencies}})
    ReactApp(tmp_path / "react", tmp_path / "logs").install()
    built = tmp_path / "react/node_modules/tides/built.json"
    assert json.loads(built.read_text()) == {"reachesCache": False}
