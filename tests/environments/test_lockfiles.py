import json
import os
import subprocess

import pytest

from tests.environments.repositories import write
from v2r.environments.npm.lockfiles import convert_lockfile
from v2r.environments.npm.packages import cached_install, cached_tools
from v2r.environments.npm.registry import PUBLIC_REGISTRY, default_registry
from v2r.environments.original.managers import detect_manager

OLD = {
    "yarn 1": ("yarn.lock", "# yarn lockfile v1\n", "yarn install --frozen-lockfile"),
    "yarn 4": ("yarn.lock", "\n__metadata:\n  version: 8\n", "yarn install --immutable"),
    "pnpm": ("pnpm-lock.yaml", "lockfileVersion: '9.0'\n", "pnpm install --frozen-lockfile"),
}


@pytest.mark.parametrize(("name", "old", "install"), OLD.values(), ids=OLD)
def test_the_teams_frozen_install_gets_the_versions_that_npm_locked(tmp_path, name, old, install):
    write(tmp_path, {"package.json": {"dependencies": {"clsx": "2.1.0"}}, name: old})
    locked = (cached_install(tmp_path / "package.json") / "package-lock.json").read_bytes()
    write(tmp_path, {"package.json": {"name": "shop", "dependencies": {"clsx": "^2.0.0"}}})
    manager = detect_manager(tmp_path, {})

    text = convert_lockfile(manager, tmp_path, locked, tmp_path / "log", 600).decode()

    registry = default_registry()
    assert registry not in text
    assert registry == PUBLIC_REGISTRY or registry.split("/")[2] not in text
    write(tmp_path, {name: text.replace("https://registry.yarnpkg.com/", registry)})
    path = f"{cached_tools(manager.tools) / '.bin'}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | manager.variables | {"PATH": path, "YARN_NPM_REGISTRY_SERVER": registry}
    done = subprocess.run(install.split(), cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert (
        json.loads((tmp_path / "node_modules/clsx/package.json").read_text())["version"] == "2.1.0"
    )
