"""One package.json: the team's own fields and tools, with the React app's packages."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from v2r.migrators.cutover.files import is_too_old
from v2r.migrators.cutover.scripts import Scripts
from v2r.migrators.project import Project
from v2r.migrators.project.files import SCRIPTS, is_test
from v2r.specs.builds import Build

SECTIONS = ("dependencies", "devDependencies", "optionalDependencies")
_OLD_FIELDS = ("eslintConfig", "eslintIgnore", "babel", "jest", "vue", "postcss")
_OLD_TOOLS = re.compile(r"webpack|-loader$|babel|eslint|jest|^vite|^unplugin|^(node-sass|fibers)$")
_HOOK_FIELDS = ("lint-staged", "husky", "gitHooks", "config", "commitlint", "prettier", "stylelint")
_SETTINGS_FILE = re.compile(r"\.?([\w-]+?)(rc|\.config)(\.\w+)?")
_RUNS_TOOLS = re.compile(r"(^|/)(\.husky/|\.\w+rc(\.\w+)?$|Makefile$)|\.(sh|ya?ml)$")


@dataclass(frozen=True)
class Merged:
    text: bytes
    dropped: list[str]
    notes: list[str]


def merge_manifests(
    project: Project, react: Mapping[str, bytes], scripts: Scripts, kept: list[str], original: Build
) -> Merged:
    """`kept` holds the team's files, whose packages must stay too."""
    old, new = project.manifest.data, json.loads(react["package.json"])
    merged = {key: value for key, value in old.items() if key not in _OLD_FIELDS}
    merged["scripts"] = scripts.commands
    if "lint-staged" in merged:
        merged["lint-staged"] = _for_jsx(merged["lint-staged"])

    taken = {name for section in SECTIONS for name in new.get(section, {})}
    in_use = _in_use(project, merged, kept, original.node_modules) - taken
    for section in SECTIONS:
        own = {name: each for name, each in (old.get(section) or {}).items() if name in in_use}
        theirs = {name: _from_the_top(each) for name, each in new.get(section, {}).items()}
        merged[section] = dict(sorted((own | theirs).items()))
    notes = _port_overrides(merged, new.get("overrides", {}), original.package_manager)
    engines = merged.get("engines")
    if isinstance(engines, dict) and is_too_old(str(engines.get("node", ""))):
        merged["engines"] = engines | {"node": ">=20.19"}
    # Vite reads CommonJS packages otherwise with it, so it is as the React app was verified.
    if "type" in new:
        merged["type"] = new["type"]
    elif not any(_is_own_module(path, project) for path in kept):
        merged.pop("type", None)

    fields = {key: value for key, value in merged.items() if value != {}}
    text = json.dumps(fields, indent=_indent(project), ensure_ascii=False) + "\n"
    return Merged(text.encode(), sorted({*project.dependencies} - taken - in_use), notes)


def _in_use(
    project: Project, manifest: dict[str, Any], kept: list[str], installed: Path | None
) -> set[str]:
    """The packages that the scripts, the hooks, the settings or the team's other code name."""
    texts = [
        json.dumps({key: manifest[key] for key in ("scripts", *_HOOK_FIELDS) if key in manifest}),
        *(project.files.peek(path) for path in kept if _may_name_packages(path)),
    ]
    words = {word for text in texts for word in re.findall(r"[@\w][\w@./-]*", text)}
    words |= {"/".join(word.split("/")[: 1 + word.startswith("@")]) for word in words}
    words |= {found[1] for path in kept if (found := _SETTINGS_FILE.fullmatch(path))}
    return {
        name
        for name in project.dependencies
        if not (name == "vue" or project.is_vue_library(name) or _OLD_TOOLS.search(name))
        and words & {name, *_commands_of(name, installed)}
    }


def _may_name_packages(path: str) -> bool:
    is_code = path.endswith(SCRIPTS) and not is_test(path) and not path.endswith(".min.js")
    return is_code or (bool(_RUNS_TOOLS.search(path)) and "lock" not in path)


def _commands_of(package: str, installed: Path | None) -> list[str]:
    manifest = installed / package / "package.json" if installed else None
    found = json.loads(manifest.read_bytes()).get("bin") if manifest and manifest.is_file() else {}
    return [*found] if isinstance(found, dict) else []


def _from_the_top(version: str) -> str:
    return re.sub(r"^file:\.\./", "file:", version)


def _for_jsx(staged: Any) -> Any:
    text = re.sub(r"vue-cli-service lint", "eslint --fix", json.dumps(staged))
    text = text.replace("*.vue", "*.{jsx,tsx}")
    return json.loads(re.sub(r"(?<=[{,])vue(?=[,}])", "jsx,tsx", text))


def _port_overrides(manifest: dict[str, Any], overrides: dict[str, str], manager: str) -> list[str]:
    """The old ones were chosen for another tree of packages."""
    pnpm = dict(manifest.get("pnpm") or {})
    old = [
        manifest.pop("overrides", {}),
        manifest.pop("resolutions", {}),
        pnpm.pop("overrides", {}),
    ]
    if manager == "pnpm":
        manifest["pnpm"] = pnpm | ({"overrides": overrides} if overrides else {})
    else:
        manifest["resolutions" if manager == "yarn" else "overrides"] = overrides
    gone = sorted({name for each in old for name in each} - {*overrides})
    return [f"package.json no longer overrides {', '.join(gone)}."] if gone else []


def _is_own_module(path: str, project: Project) -> bool:
    is_script = path.endswith(".js") and not is_test(path)
    return is_script and bool(re.search(r"(?m)^(import|export)\b", project.files.peek(path)))


def _indent(project: Project) -> str:
    found = re.search(r'(?m)^([ \t]+)"', project.read("package.json"))
    return found[1] if found else "  "
