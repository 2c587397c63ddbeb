"""Which kits a run uses."""

from v2r.migrators.kits import Kit, Kits, built_in_kits, find_kits
from v2r.migrators.libraries.ways import way_asked
from v2r.migrators.project import Project
from v2r.specs.spec import Spec


def kits_of(spec: Spec, project: Project) -> Kits:
    """A release that is older than its kit is translated, unless the spec asks for the kit."""
    found = find_kits(built_in_kits() if spec.kits is None else spec.kits, project.root).available
    ways = {kit: way_asked(kit.package, spec.libraries) for kit in found}
    unasked = [kit for kit, way in ways.items() if way is None]
    outdated = tuple(kit for kit in unasked if kit.is_newer_than(_version(kit, project)))
    used = (e for e in found if ways[e] == "kit" or (e in unasked and e not in outdated))
    return Kits(tuple(used), too_new=outdated)


def _version(kit: Kit, project: Project) -> str:
    return project.manifest.locked.get(kit.package) or project.dependencies.get(kit.package, "")
