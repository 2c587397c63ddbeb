"""A Yarn or pnpm lockfile that holds the versions of an npm one."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from v2r.environments.npm.locked_versions import parse_lockfile
from v2r.environments.npm.node import download_node, major_of, system_node, with_node
from v2r.environments.npm.packages import named_registries
from v2r.environments.npm.registry import default_registry, downloading
from v2r.environments.original.app import read_manifest, read_text
from v2r.environments.original.install import has_manager_hooks
from v2r.environments.original.managers import PNPM_WORKSPACE, Manager
from v2r.environments.process.guard import scratch_folder
from v2r.environments.process.sandbox import Sandbox
from v2r.specs.errors import V2RError

_YARN_REGISTRY = "https://registry.yarnpkg.com"
_NEEDS = ("dependencies", "optionalDependencies")

Packages = dict[str, dict[str, Any]]
"""npm's entries, by their place in node_modules."""


def convert_lockfile(
    manager: Manager, app: Path, npm_lockfile: bytes, log: Path, timeout: float
) -> bytes:
    """For the package.json in `app`, whose old lockfile still lies beside it."""
    if manager.name == "npm" or not manager.lockfile:
        return npm_lockfile
    if manager.name == "pnpm":
        given, command = {"package-lock.json": npm_lockfile}, "pnpm import"
        # The lockfile records the overrides, and a frozen install fails if they differ.
        if (app / PNPM_WORKSPACE).is_file():
            given[PNPM_WORKSPACE] = (app / PNPM_WORKSPACE).read_bytes()
    else:
        given = {"yarn.lock": _for_yarn_1(json.loads(npm_lockfile)["packages"], app).encode()}
        is_yarn_2 = major_of(manager.version) == 2
        command = manager.download if is_yarn_2 else "yarn install --mode=update-lockfile"
        if "yarn" in manager.tools:
            return given["yarn.lock"]
    with scratch_folder() as scratch:
        home = Path(scratch).resolve()
        folder = home / "app"
        folder.mkdir()
        for name, content in (
            given | {"package.json": (app / "package.json").read_bytes()}
        ).items():
            (folder / name).write_bytes(content)
        bare = Sandbox(home, variables=manager.variables)
        node = download_node(system_node(), manager.node)
        hooks = has_manager_hooks(folder)
        with downloading(with_node(bare, node, manager.tools), runs_scripts=hooks) as access:
            npmrc = access.redirect("\n".join(named_registries(app)))
            (folder / ".npmrc").write_text(npmrc, encoding="utf-8")
            variables = {
                "YARN_NPM_REGISTRY_SERVER": access.redirect(default_registry()).rstrip("/"),
            }
            connected = access.sandbox.allowing(variables=variables)
            result = connected.run(command, cwd=folder, log=log, timeout=timeout)
        if not result.ok:
            raise V2RError(
                f"Cannot write {manager.lockfile} for the React app:\n{result.tail()}",
                f"Check that your registry can be reached. The whole log is {log}.",
            )
        text = (folder / manager.lockfile).read_text(encoding="utf-8")
    # This machine's mirror and relays stay out of the team's repository.
    hosts = "|".join(map(re.escape, [default_registry(), *access.relayed.values()]))
    return re.sub(rf", tarball: '?({hosts})[^}}]*", "", text).encode()


def _for_yarn_1(packages: Packages, app: Path) -> str:
    """`yarn import` asks the registry again, and npm writes this format only with addresses."""
    requests: dict[tuple[str, str], list[str]] = defaultdict(list)
    entries: dict[tuple[str, str], dict[str, Any]] = {}
    seen = set()
    for request, name, entry in _requests(packages, read_manifest(app)):
        if request not in seen:
            seen.add(request)
            requests[name, entry["version"]].append(request)
            entries[name, entry["version"]] = entry
    old = parse_lockfile("yarn.lock", read_text(app / "yarn.lock"), {})
    known = {(each.name, each.version): each.address for each in (old.packages if old else [])}
    lines = ["# yarn lockfile v1", ""]
    for (name, version), entry in sorted(entries.items()):
        address = entry.get("resolved") or known.get((name, version))
        address = address or _address(entry.get("name", name), version, app)
        lines += ["", ", ".join(map(json.dumps, sorted(requests[name, version]))) + ":"]
        lines += [f'  version "{version}"', f"  resolved {json.dumps(address)}"]
        lines += [f"  integrity {json.dumps(entry['integrity'])}"] if "integrity" in entry else []
        for kind in filter(entry.get, _NEEDS):
            lines += [f"  {kind}:"]
            lines += [f"    {json.dumps(k)} {json.dumps(v)}" for k, v in entry[kind].items()]
    return "\n".join([*lines, ""])


def _requests(
    packages: Packages, manifest: dict[str, Any]
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each NAME@RANGE that something asks for, with the entry that Node would find for it."""
    for place, asking in (packages | {"": manifest}).items():
        for kind in _NEEDS if place else (*_NEEDS, "devDependencies", "resolutions"):
            for name, wanted in asking.get(kind, {}).items():
                steps = place.split("node_modules/")
                above = ("node_modules/".join(steps[:n]) for n in range(len(steps) - 1, 0, -1))
                places = (f"{each}node_modules/{name}" for each in (f"{place}/", *above, ""))
                if found := next(filter(None, map(packages.get, places)), None):
                    yield f"{name}@{wanted}", name, found


def _address(name: str, version: str, app: Path) -> str:
    """Where the app's `.npmrc` says that the package is."""
    path = f"/{name}/-/{name.rpartition('/')[2]}-{version}.tgz"
    named = dict(re.split(r" *= *", line, maxsplit=1) for line in named_registries(app))
    registry = named.get(f"{name.partition('/')[0]}:registry") or named.get("registry")
    return (registry or _YARN_REGISTRY).rstrip("/") + path
