"""The list of packages that need what webpack did for them."""

import json
from typing import Any

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project import Project
from v2r.migrators.project.manifest import REPLACED_PACKAGES
from v2r.migrators.project.resolver import package_name
from v2r.migrators.scaffold.app.draft import KEPT_FOLDER, Draft
from v2r.specs.build_record import BuildRecord

WAYS_FILE = f"{KEPT_FOLDER}/packages.json"


def write_package_ways(draft: Draft) -> None:
    project, record = draft.project, draft.project.record
    if record is None:
        return
    files: dict[str, str] = {}
    scripts: dict[str, dict[str, Any]] = {}
    classic = set()
    for name in _reach([*draft.packages], record):
        package = record.packages[name]
        files |= package.files
        for path, script in package.scripts.items():
            is_asked = name in draft.kept.packages and not script.is_strict
            provided = {each: record.provided[each] for each in script.provided}
            way = {"classic": is_asked or script.needs_sloppy_mode, "provided": provided}
            classic |= {name} if way["classic"] else set()
            if any(way.values()):
                scripts[f"{name}/{path}"] = {key: value for key, value in way.items() if value}
            for specifier, *_ in provided.values():
                draft.note_requests("package.js", f"import {json.dumps(specifier)};")
    ways = {"files": files, "scripts": scripts, "stubs": draft.kept.stubs}
    if any(ways.values()):
        draft.files[WAYS_FILE] = json.dumps(ways, indent=2, sort_keys=True) + "\n"
    if classic:
        names, line = ", ".join(sorted(classic)), max(map(project.manifest.line_of, classic))
        draft.diagnostics.append(
            diagnostic("package-classic", "package.json", line, packages=names)
        )
    for stub in draft.kept.stubs:
        for file, line in _importers(stub, project, record):
            draft.diagnostics.append(diagnostic("package-stub", file, line, package=stub))


def _reach(names: list[str], record: BuildRecord) -> list[str]:
    """Vue and its companions are the runtime's to choose."""
    known = {*record.packages} - {"vue", *REPLACED_PACKAGES}
    found = [name for name in dict.fromkeys(names) if name in known]
    for name in found:
        found += [e for e in record.packages[name].needs if e in known and e not in found]
    return found


def _importers(package: str, project: Project, record: BuildRecord) -> list[tuple[str, int]]:
    found = [
        (source, each.line)
        for source in project.sources
        for each in project.imports(source)
        if not each.target
        and (name := package_name(project.resolver.expand(each.specifier) or each.specifier))
        and package in (name, *_reach([name], record))
    ]
    return found or [("package.json", project.manifest.line_of(package))]
