"""Packages that other packages import without saying so, and that the original happened to have."""

from v2r.migrators.project.installed import Installed
from v2r.migrators.project.manifest import REPLACED_PACKAGES
from v2r.migrators.scaffold.app.built_ins import STAND_INS
from v2r.migrators.scaffold.app.draft import Draft


def undeclared_packages(own: set[str], draft: Draft) -> set[str]:
    """Those that `own` lead to, which installing `own` would not bring."""
    project, build = draft.project, draft.build
    if project.record is None or build is None:
        return set()
    installed, imports = Installed.of(build), project.record.package_imports
    # Node's modules get their stand-ins elsewhere, unless the app has chosen its own.
    others = {"vue", *REPLACED_PACKAGES} | {*STAND_INS} - {*project.dependencies}
    reached = [*filter(None, map(installed.find, sorted(own - others)))]
    imported: set[str] = set()
    for package in reached:
        for name in {*imports.get(package.name, ())} - others:
            imported.add(name)
            if (found := installed.find(name, package)) and found not in reached:
                reached.append(found)
    brought = {name for each in reached for name in each.manifest.get("dependencies") or {}}
    return (imported & {*build.versions}) - brought - own
