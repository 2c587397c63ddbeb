"""What is expected to become of each library, before anything is installed."""

import json
from collections.abc import Mapping
from contextlib import suppress

from v2r.migrators.libraries.licences import refusal
from v2r.migrators.libraries.ways import ASKED, NEED_NO_VUE, NOT_INSTALLED, libraries_in, way_asked
from v2r.migrators.project import Project
from v2r.specs.libraries import LibraryOutcome, Way


def expected_ways(project: Project, asked: Mapping[str, Way]) -> list[LibraryOutcome]:
    licences, found = _locked_licences(project), []
    for name in (name for name, use in libraries_in(project).items() if use.is_reached):
        outcome = _expected(name, licences.get(name), project, asked)
        about = {"version": project.manifest.locked.get(name), "licence": licences.get(name)}
        found.append(outcome.model_copy(update=about))
    return found


def why_no_kit(name: str, project: Project) -> str | None:
    kits = (each for each in project.kits.too_new if each.package == name)
    return next((f"The {e.name} kit follows {e.since} and later releases." for e in kits), None)


def _expected(
    name: str, licence: str | None, project: Project, asked: Mapping[str, Way]
) -> LibraryOutcome:
    manifest = project.manifest
    kits = (each for each in project.kits.available if each.package == name)
    if name in NEED_NO_VUE:
        return LibraryOutcome(name=name, way="package")
    if way_asked(name, asked) == "bridge":
        return LibraryOutcome(name=name, way="bridge", why=ASKED)
    if any(each.major is None or manifest.major(name) in (None, each.major) for each in kits):
        return LibraryOutcome(name=name, way="kit", why="What the kit lacks is translated.")
    if name in project.build.externals and name not in project.dependencies:
        return LibraryOutcome(name=name, way="bridge", why=NOT_INSTALLED)
    is_excused = asked.get(name) == "translation"
    if why := licence and not is_excused and refusal(licence):
        return LibraryOutcome(name=name, way="bridge", why=why)
    unchecked = None if licence or is_excused else "Its licence is checked once it is installed."
    return LibraryOutcome(name=name, way="translation", why=why_no_kit(name, project) or unchecked)


def _locked_licences(project: Project) -> dict[str, str]:
    """Only npm's lockfile has them."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        locked = json.loads((project.root / "package-lock.json").read_bytes())["packages"]
        named = {path: each.get("license") for path, each in locked.items()}
        return {p.removeprefix("node_modules/"): e for p, e in named.items() if isinstance(e, str)}
    return {}
