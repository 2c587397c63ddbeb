"""Packages from git, which may build themselves with a `prepare` script as they are fetched."""

import json
import re
import shutil
from pathlib import Path

GIT_ADDRESS = r"(?:git[+:@]|github:|https://(?:codeload\.)?github\.com/|[\w.-]+/[\w.-]+(?:#|$))"


def is_git_address(address: str | None) -> bool:
    return bool(re.match(GIT_ADDRESS, address or ""))


def remove_unprepared(project: Path) -> bool:
    """Whether npm 11 has left any unbuilt. npm 10 then fetches and builds those alone."""
    installed = project / "node_modules/.package-lock.json"
    packages = json.loads(installed.read_bytes())["packages"] if installed.is_file() else {}
    folders = (project / e for e in packages if packages[e].get("resolved", "").startswith("git"))
    inside = (each for each in folders if project.resolve() in each.resolve().parents)
    unprepared = [each for each in inside if _has_prepare_script(each)]
    for folder in unprepared:
        shutil.rmtree(folder, ignore_errors=True)  # It may have gone with the one around it.
    return bool(unprepared)


def _has_prepare_script(folder: Path) -> bool:
    file = folder / "package.json"
    return file.is_file() and "prepare" in (json.loads(file.read_bytes()).get("scripts") or {})
