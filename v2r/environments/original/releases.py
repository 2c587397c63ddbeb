"""Asking the user's registry which releases a package has."""

import json
from pathlib import Path
from typing import Any

from v2r.environments.guard import scratch_folder
from v2r.environments.node import system_node, with_node
from v2r.environments.original.app import write_text
from v2r.environments.original.workshop import Workshop
from v2r.environments.packages import named_registries
from v2r.environments.registry import downloading
from v2r.environments.sandbox import Sandbox


def is_gone(workshop: Workshop, name: str, wanted: str) -> bool:
    """True only if the registry says so itself: one that is down or wants a login does not."""
    answer = _view(workshop, f"{name}@{wanted}", "version")
    return isinstance(answer, dict) and answer.get("error", {}).get("code") == "E404"


def release_dates(workshop: Workshop, name: str) -> dict[str, str]:
    """By version. Empty if the registry does not tell."""
    answer = _view(workshop, name, "time", "versions")
    if not isinstance(answer, dict) or "versions" not in answer:
        return {}
    return {key: date for key, date in answer.get("time", {}).items() if key in answer["versions"]}


def lockfile_entry(workshop: Workshop, name: str, version: str) -> dict[str, Any]:
    """What npm needs in its lockfile to install that release and the packages that it uses."""
    manifest = _view(workshop, f"{name}@{version}") or {}
    kinds = ("dependencies", "optionalDependencies", "bin")
    return {"version": version} | {kind: manifest[kind] for kind in kinds if kind in manifest}


def _view(workshop: Workshop, package: str, *fields: str) -> Any:
    command = ["npm", "view", "--json", "--loglevel=error", "--fetch-retries=1", "--"]
    with scratch_folder() as name:
        home = Path(name).resolve()
        folder = home / "app"
        folder.mkdir()
        with downloading(with_node(Sandbox(home), system_node())) as access:
            registries = "\n".join(named_registries(workshop.install_root))
            write_text(folder / ".npmrc", access.redirect(registries))
            result = access.sandbox.run(
                ["sh", "-c", '"$@" > answer.json', "sh", *command, package, *fields],
                cwd=folder,
                log=workshop.log,
                timeout=workshop.timeout,
            )
        answer = (folder / "answer.json").read_bytes()
    return json.loads(answer) if answer.strip() and not result.timed_out else None
