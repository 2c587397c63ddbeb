"""Real pnpm and Yarn, in the versions that apps declare."""

import os
import subprocess
from uuid import uuid4

import pytest

from tests.driving import write
from v2r.environments.npm.locked_versions import parse_lockfile
from v2r.environments.npm.node import find_node, system_node
from v2r.environments.npm.packages import cached_tools
from v2r.environments.original.managers import detect_manager
from v2r.specs.errors import V2RError

BOTH = """
const outer = require('fs').realpathSync('node_modules/@acme/outer')
const version = require('child_process').execSync(process.argv[2] + ' --version')
emit([String(version).trim(), require(require.resolve('@acme/inner', { paths: [outer] })).v])
"""
YARN_4_LOCK = "__metadata:\n  version: 8\n"


@pytest.fixture
def shared_cache():
    """The user's own, so that the managers are downloaded once."""
    return os.environ.get("V2R_CACHE", "")


@pytest.fixture
def wanted(registry):
    for version in ("1.0.0", "1.1.0", "2.0.0"):
        registry.publish("@acme/inner", version)
    registry.publish("@acme/outer", dependencies={"@acme/inner": "^1.0.0"})
    # The mark makes each test's install its own.
    return {"dependencies": {"@acme/outer": "^1.0.0"}, "markOfDependencies": uuid4().hex}


def locked_by_the_team(folder, manifest, files, registry):
    """The files, with the lockfile that the declared manager writes for them."""
    npmrc = {".npmrc": f"@acme:registry={registry.url}\n"}
    manager = detect_manager(write(folder, files | npmrc | {"package.json": manifest}), manifest)
    node = find_node(manager.node) if manager.node else system_node()
    programs = (cached_tools(manager.tools) / ".bin", node.executable.parent, os.environ["PATH"])
    env = os.environ | manager.variables | {"PATH": os.pathsep.join(map(str, programs))}
    done = subprocess.run(
        "pnpm install --lockfile-only", shell=True, cwd=folder, env=env, capture_output=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return files | {"pnpm-lock.yaml": (folder / "pnpm-lock.yaml").read_text()}


@pytest.mark.parametrize("version", ["10.34.10", "11.29.1", "12.31.0"])
def test_the_declared_pnpm_runs_with_its_workspaces_overrides(
    app, registry, wanted, tmp_path, version
):
    manifest = wanted | {"packageManager": f"pnpm@{version}+sha512.abc"}
    settings = {"pnpm-workspace.yaml": "overrides:\n  '@acme/inner': 2.0.0\n"}
    files = locked_by_the_team(tmp_path / "team", manifest, settings, registry)
    scripts = {"build": "node build.js pnpm"}
    engines = {"packageManager": {"name": "pnpm", "onFail": "error"}}
    files |= {".nvmrc": "22"} if version.startswith("11") else {}
    build = app.commit(BOTH, files, scripts=scripts, devEngines=engines, **manifest).build()
    assert (app.emitted, build.remedies) == ([version, "2.0.0"], [])
    assert not any("other versions" in each for each in build.notes)
    locked = parse_lockfile("pnpm-lock.yaml", files["pnpm-lock.yaml"], {}).packages
    assert [(e.name, e.version, e.is_direct) for e in locked] == [
        ("@acme/inner", "2.0.0", False),
        ("@acme/outer", "1.0.0", True),
    ]


def test_the_declared_yarn_runs_with_its_newer_settings_and_the_users_scopes(app, wanted):
    files = {"yarn.lock": YARN_4_LOCK, ".yarnrc.yml": "npmMinimalAgeGate: 0\n"}
    manifest = wanted | {"packageManager": "yarn@4.12.0", "resolutions": {"@acme/inner": "1.0.0"}}
    build = app.commit(BOTH, files, scripts={"build": "node build.js yarn"}, **manifest).build()
    assert (app.emitted, build.remedies) == (["4.12.0", "1.0.0"], [])


def test_a_usage_error_of_yarn_costs_no_sound_lockfile(app, wanted):
    files = {"yarn.lock": YARN_4_LOCK, ".yarnrc.yml": "settingOfTomorrow: true\n"}
    with pytest.raises(V2RError, match="settingOfTomorrow") as caught:
        app.commit(files=files, packageManager="yarn@4.12.0", **wanted).build()
    assert "lockfile set aside" not in caught.value.cause


def test_a_remedy_that_changes_locked_versions_says_which(app, registry, wanted):
    lock = f"""\
"@acme/inner@^1.0.0":
  version "1.0.0"
  resolved "{registry.url}/@acme/inner/-/inner-1.0.0.tgz"
  integrity sha512-{"A" * 86}==

"@acme/outer@^1.0.0":
  version "1.0.0"
  resolved "{registry.url}/@acme/outer/-/outer-1.0.0.tgz"
  dependencies:
    "@acme/inner" "^1.0.0"
"""
    build = app.commit(files={"yarn.lock": lock}, **wanted).build()
    assert [each.name for each in build.remedies] == ["broken_lockfile"]
    [note] = (each for each in build.notes if "other versions" in each)
    assert note.endswith("than yarn.lock's: @acme/inner 1.1.0 for 1.0.0.") and note in app.progress


PNPM_9 = {"pnpm-lock.yaml": "lockfileVersion: '9.0'"}


@pytest.mark.parametrize(
    ("files", "manifest", "manager"),
    [
        (PNPM_9, {}, "pnpm 9.15.9"),
        (PNPM_9 | {"pnpm-workspace.yaml": "packages: [a]"}, {}, "pnpm 9.15.9"),
        (PNPM_9 | {"pnpm-workspace.yaml": "overrides: {a: '1'}"}, {}, "pnpm 10.34.10"),
        (PNPM_9, {"engines": {"pnpm": "^10.4"}}, "pnpm 10"),
        (PNPM_9, {"engines": {"pnpm": ">=7"}}, "pnpm 9.15.9"),
        (PNPM_9, {"devEngines": {"packageManager": {"name": "pnpm", "version": "^11"}}}, "pnpm 11"),
        (PNPM_9, {"packageManager": "pnpm@https://host.test/10.1.0/pnpm.tgz"}, "pnpm 10"),
        (PNPM_9 | {"yarn.lock": ""}, {"packageManager": "yarn@1.22.19"}, "yarn 1.22.19"),
        ({"yarn.lock": YARN_4_LOCK}, {"packageManager": "yarn@1.22.22"}, "yarn 4.19.0"),
        ({"yarn.lock": "", ".yarnrc.yml": "yarnPath: .yarn/yarn-3.6.4.cjs"}, {}, "yarn 3.6.4"),
        ({}, {"packageManager": "yarn@1.22.22"}, "npm"),
    ],
)
def test_the_manager_and_its_version_come_from_the_apps_files(tmp_path, files, manifest, manager):
    assert str(detect_manager(write(tmp_path, files), manifest)) == manager
