"""Tiny apps with stand-in bundlers, and a registry of the tests' own for the scope @acme."""

import base64
import hashlib
import io
import json
import tarfile
from http.server import BaseHTTPRequestHandler
from urllib.parse import unquote

import pytest

from tests.environments.repositories import commit
from v2r.environments.original import build_original
from v2r.environments.repository import open_repository
from v2r.environments.servers import serving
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
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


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


class Registry:
    def __init__(self):
        self.url = ""
        self.token = None
        self.requests = []
        self.documents = {}
        self.tarballs = {}

    def publish(self, name, version="1.0.0", date="2019-01-01", code=None, **manifest):
        manifest |= {"name": name, "version": version}
        files = {"package.json": json.dumps(manifest), "index.js": code or f"exports.v='{version}'"}
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            for file, text in files.items():
                entry = tarfile.TarInfo(f"package/{file}")
                entry.size = len(text)
                archive.addfile(entry, io.BytesIO(text.encode()))
        path = f"{name}/-/{name.rpartition('/')[2]}-{version}.tgz"
        self.tarballs[path] = packed.getvalue()
        integrity = base64.b64encode(hashlib.sha512(packed.getvalue()).digest()).decode()
        dist = {"tarball": f"{self.url}/{path}", "integrity": f"sha512-{integrity}"}
        document = self.documents.setdefault(name, {"name": name, "versions": {}, "time": {}})
        document["versions"][version] = manifest | {"dist": dist}
        document["time"][version] = f"{date}T00:00:00.000Z"
        document["dist-tags"] = {"latest": version}


def handler_for(registry):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = unquote(self.path[1:])
            registry.requests.append(path)
            if registry.token and self.headers["Authorization"] != f"Bearer {registry.token}":
                return self.send_error(401)
            if path not in registry.tarballs | registry.documents:
                return self.send_error(404)
            body = registry.tarballs.get(path) or json.dumps(registry.documents[path]).encode()
            self.send_response(200)
            kind = "octet-stream" if path in registry.tarballs else "json"
            self.send_header("Content-Type", f"application/{kind}")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return self.wfile.write(body)

        def log_message(self, *_):
            pass

    return Handler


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
