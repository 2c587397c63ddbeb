"""The user's proxy and certificates, and a repository's own registry, from inside the sandbox."""

import json
import ssl
import subprocess

import pytest

from tests.environments.registries import Registry, handler_for
from tests.environments.repositories import write
from v2r.environments.react.app import ReactApp
from v2r.environments.serving.servers import serving
from v2r.specs.errors import V2RError


@pytest.fixture
def user(app, monkeypatch):
    """Sets the user's npm settings, once the tools have been fetched with the real ones."""
    app.commit().build()
    return lambda name, value: monkeypatch.setenv(f"npm_config_{name}", str(value))


@pytest.fixture
def certificate(tmp_path):
    file, key = tmp_path / "ca.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext"
    names = "subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), names, "-out", file, "-keyout", key], check=True)
    return file, key


def test_downloads_go_through_the_users_proxy(app, user):
    registry = Registry()
    registry.url = "http://registry.test"
    registry.publish("@acme/far")
    with serving(handler_for(registry)) as proxy:
        user("@acme:registry", registry.url)
        user("proxy", proxy)
        app.commit("emit(require('@acme/far').v)", dependencies={"@acme/far": "1"}).build()
    assert app.emitted == "1.0.0"


@pytest.mark.parametrize("token", [None, "secret"])
def test_the_users_certificate_is_trusted(app, user, certificate, token):
    registry = Registry()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*certificate)

    class Secure(handler_for(registry)):
        def setup(self):
            self.request = context.wrap_socket(self.request, server_side=True)
            super().setup()

    with serving(Secure) as origin:
        registry.url, registry.token = origin.replace("http", "https"), token
        name = f"@acme/signed-{token}".lower()
        registry.publish(name)
        user("@acme:registry", registry.url)
        user("fetch_retry_mintimeout", 1)
        app.commit(f"emit(require('{name}').v)", dependencies={name: "1"})
        if token:
            user(f"{origin[5:]}/:_authToken", token)
        else:
            with pytest.raises(V2RError, match="SELF_SIGNED"):
                app.build()
        user("cafile", certificate[0])
        app.build()
    assert app.emitted == "1.0.0"


def test_the_react_app_installs_from_the_registry_that_it_names(app, other_registry, tmp_path):
    other_registry.publish("@acme/own")
    files = {
        "package.json": {"dependencies": {"@acme/own": "1"}},
        ".npmrc": f"@acme:registry={other_registry.url}\n",
    }
    write(tmp_path / "react", files)
    lockfile = ReactApp(tmp_path / "react", tmp_path / "logs").install()
    assert (tmp_path / "react/node_modules/@acme/own/index.js").is_file()
    assert b"127.0.0.1" not in lockfile


def test_the_react_apps_libraries_keep_the_packages_that_they_had(app, registry, tmp_path):
    for version in ("1.0.0", "2.0.0"):
        registry.publish("@acme/inner", version)
    registry.publish("@acme/loose")
    address = f"{registry.url}/@acme/loose/-/loose-1.0.0.tgz"
    registry.publish("@acme/outer", dependencies={"@acme/inner": "^1", "@acme/loose": address})
    dependencies = {"@acme/outer": "1.0.0", "@acme/inner": "2.0.0"}
    original = app.commit(dependencies=dependencies).build()
    registry.publish("@acme/inner", "1.1.0")
    write(tmp_path / "react", {"package.json": {"dependencies": dependencies}})

    def inner(modules):
        lockfile = ReactApp(tmp_path / "react", tmp_path / "logs", 600, modules).install()
        return json.loads(lockfile)["packages"]["node_modules/@acme/outer/node_modules/@acme/inner"]

    assert inner(None)["version"] == "1.1.0"
    assert inner(original.node_modules)["version"] == "1.0.0"
    assert "integrity" in inner(original.node_modules)
    assert (tmp_path / "react/node_modules/@acme/loose/index.js").is_file()


def test_a_later_version_of_the_react_app_changes_only_the_packages_that_it_must(
    app, registry, tmp_path
):
    registry.publish("@acme/inner", "1.0.0")
    registry.publish("@acme/outer", dependencies={"@acme/inner": "^1"})
    original = app.commit(dependencies={"@acme/outer": "1.0.0"}).build()
    registry.publish("@acme/inner", "1.1.0")
    registry.publish("@acme/inner", "2.0.0")
    for name in ("leaf", "dropped"):
        registry.publish(f"@acme/{name}")
    registry.publish("@acme/tool", dependencies={"@acme/inner": "^2", "@acme/leaf": "^1"})
    react = ReactApp(tmp_path / "react", tmp_path / "logs", 600, original.node_modules)

    def installed(*names):
        dependencies = {f"@acme/{name}": "1.0.0" for name in names}
        write(react.folder, {"package.json": {"dependencies": dependencies}})
        locked = json.loads(react.install())["packages"]
        files = {path: react.folder / path / "package.json" for path in locked if path}
        versions = {path: json.loads(file.read_bytes())["version"] for path, file in files.items()}
        assert versions == {path: locked[path]["version"] for path in files}
        return {path.replace("node_modules/@acme/", ""): each for path, each in versions.items()}

    assert installed("tool", "dropped")["inner"] == "2.0.0"
    registry.publish("@acme/leaf", "1.2.0")
    as_before = {"tool": "1.0.0", "tool/inner": "2.0.0", "leaf": "1.0.0"}
    assert installed("tool", "outer") == as_before | {"outer": "1.0.0", "inner": "1.0.0"}
    assert not (react.folder / "node_modules/@acme/dropped").exists()
