"""What became of each Vue library, and whether the bundle holds Vue."""

from collections.abc import Mapping
from pathlib import Path

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.libraries.expected import why_no_kit
from v2r.migrators.libraries.licences import licence_of
from v2r.migrators.libraries.ways import NEED_NO_VUE, libraries_in
from v2r.migrators.project import Project
from v2r.migrators.project.installed import Package
from v2r.migrators.project.resolver import package_name
from v2r.specs.build_record import BuiltStyles
from v2r.specs.libraries import LibraryOutcome
from v2r.specs.translation import Diagnostic, FileResult


def outcomes(
    project: Project,
    results: Mapping[str, FileResult],
    translated: Mapping[str, Package],
    bridged: Mapping[str, str],
) -> list[LibraryOutcome]:
    """Of those that the app imports, and of those that came along with their translations."""
    on_bridge = {name for each in results.values() for name in each.libraries}
    code = [text for each in results.values() for text in each.files.values()]
    kits = {e.package for e in project.kits.available if any(e.specifier in each for each in code)}
    packages = {name: project.packages.find(name) for name in libraries_in(project)}
    found = []
    for name, package in sorted((packages | {**translated}).items()):
        about = {"version": package.version, "licence": licence_of(package)} if package else {}
        if name in on_bridge:
            found.append(LibraryOutcome(name=name, way="bridge", why=bridged.get(name), **about))
        elif name in kits:
            why = "What the kit lacks is translated." if name in translated else None
            found.append(LibraryOutcome(name=name, way="kit", why=why, **about))
        elif name in translated:
            why = why_no_kit(name, project)
            found.append(LibraryOutcome(name=name, way="translation", why=why, **about))
        elif name in NEED_NO_VUE:
            found.append(LibraryOutcome(name=name, way="package", **about))
    return found


def bridge_warnings(project: Project, found: list[LibraryOutcome]) -> list[Diagnostic]:
    uses = libraries_in(project)
    return [
        diagnostic("library-bridged", use.file, use.line, library=each.name, why=each.why)
        for each in found
        if each.way == "bridge" and each.why and (use := uses.get(each.name))
    ]


def vue_kept_by(
    project: Project, results: Mapping[str, FileResult], dist: Path | None
) -> list[str] | None:
    """What keeps Vue in the bundle: nothing if the build read no file of it. None with no build."""
    if dist is None or not (file := BuiltStyles.beside(dist)).is_file():
        return None
    built = {*BuiltStyles.model_validate_json(file.read_bytes()).packages}
    if "vue" not in built:
        return []
    reached = [results[path] for path in project.reach(project.entries) if path in results]
    recorded = project.record.packages if project.record else {}
    tied = {name for each in reached for name in each.libraries} - {"vue"}
    tied |= {name for name in built & recorded.keys() if "vue" in recorded[name].needs}
    imports: dict[str, str] = {}
    for path in (each.source for each in reached):
        for each in project.imports(path):
            if not each.target and (name := package_name(each.specifier)) and name in tied:
                imports.setdefault(name, f"{path}:{each.line} imports {name}")
    own = [f"{each.source} still runs as Vue" for each in reached if "vue" in each.libraries]
    return [*own, *imports.values()] or ["An edit or a package of the React app imports vue"]
