import json
import sys

import pytest

from v2r.environments import doctor
from v2r.environments.process import sandbox

needs_sandbox = pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is for Linux")

# Notes what a script can see, under the name of the stage that runs it.
PROBE = """
const fs = require('fs')
const read = (file) => { try { return fs.readFileSync(file, 'utf8') } catch { return null } }
const files = [%s, `${process.env.HOME}/canary`, process.env.npm_config_userconfig, '.npmrc']
const seen = JSON.stringify({ files: files.map(read), env: process.env })
fs.writeFileSync(`${process.env.INIT_CWD || '.'}/${process.argv[2]}.json`, seen)
"""
COLLECT = "emit(Object.fromEntries(%s.map((stage) => [stage, require(`./${stage}.json`)])))"


@pytest.fixture
def canaries(app, tmp_path, monkeypatch):
    """The probe, for a stand-in home with a secret in it."""
    app.commit().build()  # The tools are fetched with the real home's settings.
    home = tmp_path / "home"
    home.mkdir()
    (home / "canary").write_text("secret-file")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("CANARY", "secret-variable")
    return home, PROBE % json.dumps(str(home / "canary"))


@needs_sandbox
@pytest.mark.parametrize("settings", [{}, {"install": "npm install"}])
def test_private_packages_install_and_no_script_sees_a_secret(app, registry, canaries, settings):
    home, probe = canaries
    registry.token = "secret-token"
    (home / ".npmrc").write_text(f"{registry.url[5:]}/:_authToken=secret-token\n")
    registry.publish("@acme/private", code=probe, scripts={"install": "node index.js library"})
    stages = ["library", "app", "build"]
    scripts = {"postinstall": "node probe.js app", "prebuild": "node probe.js build"}
    app.commit(
        COLLECT % stages, {"probe.js": probe}, scripts=scripts, dependencies={"@acme/private": "1"}
    )

    build = app.build(**settings)

    assert build.sandboxed and list(app.emitted) == stages
    assert "secret-" not in json.dumps(app.emitted) + build.log.read_text()


def test_without_a_sandbox_the_environment_is_scrubbed_and_v2r_says_so(app, canaries, monkeypatch):
    for module in ("process.sandbox", "doctor", "original"):
        monkeypatch.setattr(f"v2r.environments.{module}.sandbox_problem", lambda: "none here")
    scripts = {"postinstall": "node probe.js app"}

    build = app.commit(COLLECT % ["app"], {"probe.js": canaries[1]}, scripts=scripts).build()

    assert not build.sandboxed
    assert [finding.ok for finding in doctor.findings() if finding.name == "sandbox"] == [False]
    assert "secret-variable" not in json.dumps(app.emitted)
    assert "secret-file" in json.dumps(app.emitted)  # So the probe does find what is in reach.


@needs_sandbox
@pytest.mark.parametrize("allowed", [False, True])
def test_a_build_has_the_network_only_if_the_spec_allows_it(app, registry, allowed):
    app.commit(f"fetch('{registry.url}/hello').finally(() => emit(1)).catch(() => {{}})")
    app.build(network={"build": allowed})
    assert registry.requests == ["hello"] * allowed


@needs_sandbox
def test_links_carry_no_file_of_the_users_into_the_output(app, tmp_path):
    (tmp_path / "canary").write_text("secret")
    link = f"fs.symlinkSync({json.dumps(str(tmp_path / 'canary'))}, 'dist/leak.txt')"
    build = app.commit(f"emit(1); {link}").build()
    assert sorted(file.name for file in build.dist.iterdir()) == ["app.js", "index.html"]


@needs_sandbox
def test_readable_folders_cannot_be_changed(tmp_path):
    (tmp_path / "tools").mkdir()
    box = sandbox.Sandbox(tmp_path / "home", readable=(tmp_path / "tools",))
    result = box.run("touch made", cwd=tmp_path / "tools", log=tmp_path / "log", timeout=60)
    assert "Read-only" in result.output and not (tmp_path / "tools/made").exists()
