"""Asking the user's registry which releases a package has."""

import json
from pathlib import Path
from typing import Any

from v2r.environments.npm.node import system_node, with_node
from v2r.environments.npm.packages import named_registries
from v2r.environments.npm.registry import downloading
from v2r.environments.original.app import write_text
from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.process.guard import scratch_folder
from v2r.environments.process.sandbox import Sandbox


def is_gone(build_copy: BuildCopy, name: str, wanted: str) -> bool:
    """True only if the registry says so itself: one that is down or wants a login does not."""
    answer = _view(build_copy, f"{name}@{wanted}", "version")
    return isinstance(answer, dict) and answer.get("error", {}).get("code") == "E404"


def release_dates(build_copy: BuildCopy, name: str) -> dict[str, str]:
    """By version. Empty if the registry does not tell."""
    answer = _view(build_copy, name, "time", "versions")
    if not isinstance(answer, dict) or "versions" not in answer:
        return {}
    return {key: date for key, date in answer.get("time", {}).items() if key in answer["versions"]}


def lockfile_entry(build_copy: BuildCopy, name: str, version: str) -> dict[str, Any]:
    """What npm needs in its lockfile to install that release and the packages that it uses."""
    manifest = _view(build_copy, f"{name}@{version}") or {}
    kinds = ("dependencies", "optionalDependencies", "bin")
    return {"version": version} | {kind: manifest[kind] for kind in kinds if kind in manifest}


def _view(build_copy: BuildCopy, package: str, *fields: str) -> Any:
    command = ["npm", "view", "--json", "--loglevel=error", "--fetch-retries=1", "--"]
    with scratch_folder() as name:
        home = Path(name).resolve()
        folder = home / "app"
        folder.mkdir()
        with downloading(with_node(Sandbox(home), system_node())) as access:
            registries = "\n".join(named_registries(build_copy.install_root))
            write_text(folder / ".npmrc", access.redirect(registries))
            result = access.sandbox.run(
                ["sh", "-c", '"$@" > answer.json', "sh", *command, package, *fields],
                cwd=folder,
                log=build_copy.log,
                timeout=build_copy.timeout,
            )
        answer = (folder / "answer.json").read_bytes()
    return json.loads(answer) if answer.strip() and not result.timed_out else None
