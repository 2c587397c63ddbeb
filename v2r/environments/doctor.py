"""What this machine offers for building apps."""

import re
import shutil
import subprocess
from dataclasses import dataclass

from v2r.environments.npm.node import INSTALL_NODE, system_node
from v2r.environments.npm.registry import default_registry
from v2r.environments.process.consent import COMMAND, consent_file, has_consent, sandbox_cure
from v2r.environments.process.sandbox import sandbox_problem
from v2r.specs.errors import V2RError

_OLDEST_GIT = (2, 31)  # An older one ignores settings in the environment, such as a filter's.
_OLDEST_NODE = (20, 19)  # Vite 8 needs it.


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    detail: str
    cure: str = ""
    required: bool = True


def findings() -> list[Finding]:
    return [_git(), _node(), _npm(), sandbox_finding()]


def _git() -> Finding:
    cure = "Install git 2.31 or later."
    if not (path := shutil.which("git")):
        return Finding("git", False, "git is not installed", cure)
    said = subprocess.run([path, "--version"], capture_output=True, text=True, check=False).stdout
    if tuple(map(int, re.findall(r"\d+", said)[:2])) < _OLDEST_GIT:
        return Finding("git", False, f"{said.strip() or path} is too old", cure)
    return Finding("git", True, path)


def _node() -> Finding:
    try:
        version = system_node().version
    except V2RError as error:
        return Finding("Node", False, error.cause, error.cure)
    if tuple(map(int, version.split(".")[:2])) < _OLDEST_NODE:
        return Finding("Node", False, f"{version} is too old for the React app", INSTALL_NODE)
    return Finding("Node", True, version)


def _npm() -> Finding:
    if shutil.which("npm"):
        return Finding("npm", True, f"installs from {default_registry()}")
    return Finding("npm", False, "npm is not installed", INSTALL_NODE)


def sandbox_finding() -> Finding:
    if problem := sandbox_problem():
        detail = f"{problem}, so a repository's scripts can read your files and reach the network"
        leave = (
            f"You have allowed that. To take it back, delete {consent_file()}."
            if has_consent()
            else f"Or, if you trust the repositories, allow that on this machine: {COMMAND}"
        )
        return Finding("sandbox", False, detail, f"{sandbox_cure()} {leave}", required=False)
    return Finding("sandbox", True, "bubblewrap", required=False)
