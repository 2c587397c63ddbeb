"""Tiny apps with stand-in bundlers, and a registry of the tests' own for the scope @acme."""

import json

import pytest

from tests.environments.registries import Registry, handler_for
from tests.environments.repositories import commit
from v2r.environments.git.repository import open_repository
from v2r.environments.original import build_original
from v2r.environments.serving.servers import serving
from v2r.specs.spec import Environment

BUNDLER = """
const fs = require('fs')
function emit(value, src = '/app.js') {
  fs.mkdirSync('dist', { recursive: true })
  fs.writeFileSync('dist/index.html', `<script src="${src}"></script>`)
  fs.writeFileSync('dist/app.js', JSON.stringify(value))
}
"""


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory, worker_id):
    """Empty at first. The workers share it, so that each Node release is fetched once."""
    own = tmp_path_factory.getbasetemp()
    cache = (own if worker_id == "master" else own.parent) / "cache-of-originals"
    cache.mkdir(exist_ok=True)
    return cache


class VueApp:
    def __init__(self, folder):
        self.folder = folder / "我的 app"
        self.out = folder / "out"
        self.progress = []

    def commit(self, script="emit(1)", files=None, date=None, at=".", **manifest):
        """`script` is the build. What it emits comes back as `emitted`."""
        manifest["scripts"] = {"build": "node build.js", **manifest.get("scripts", {})}
        own = {f"{at}/package.json": manifest, f"{at}/build.js": BUNDLER + script}
        commit(self.folder, own | (files or {}), date)
        self.repository = open_repository(self.folder / at)
        return self

    def build(self, **settings):
        self.spec = Environment.model_validate(settings)
        return build_original(self.repository, self.spec, self.out, self.progress.append)

    @property
    def emitted(self):
        return json.loads((self.out / "dist/app.js").read_text())


@pytest.fixture
def app(tmp_path, shared_cache, monkeypatch):
    monkeypatch.setenv("V2R_CACHE", str(shared_cache))
    return VueApp(tmp_path)


@pytest.fixture
def registry(monkeypatch):
    registry = Registry()
    with serving(handler_for(registry)) as registry.url:
        monkeypatch.setenv("npm_config_@acme:registry", registry.url)
        yield registry


@pytest.fixture
def other_registry():
    """One that the user's settings do not name. It is empty."""
    registry = Registry()
    with serving(handler_for(registry)) as registry.url:
        yield registry
