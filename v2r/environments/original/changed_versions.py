"""Where an install departs from the app's lockfile, and so from what the team runs."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from v2r.environments.npm.node_modules import Package, all_packages, top_packages
from v2r.environments.original.build_copy import BuildCopy

_MOST_NAMED = 40


def changed_versions(build_copy: BuildCopy, installed: Path) -> list[str]:
    """A note, if there is anything to say. `installed` is the cache's copy of the download."""
    app = build_copy.app
    if not app.manager.lockfile:
        return []
    if not app.locked:
        is_set_aside = not build_copy.manager.lockfile
        return [f"{app.manager.lockfile} cannot be read, so any version may differ."] * is_set_aside
    locked = defaultdict(set)
    for each in app.locked.packages:
        locked[each.name].add(each.version)
    # Remedies replace some packages after the download.
    packages = (*_downloaded(installed), *top_packages(build_copy.install_root / "node_modules"))
    changes = {
        (each.name not in app.dependencies, each.name, each.version)
        for each in packages
        if each.name in locked and each.version not in locked[each.name]
        if each.name not in build_copy.stand_ins and each.manifest.get("name") == each.name
    }
    if not changes:
        return []
    said = [
        f"{name} {version} for {' or '.join(sorted(locked[name]))}"
        for _, name, version in sorted(changes)
    ]
    more = f", and {len(said) - _MOST_NAMED} more" if said[_MOST_NAMED:] else ""
    listed = ", ".join(said[:_MOST_NAMED]) + more
    return [f"The Vue app was built with other versions than {app.manager.lockfile}'s: {listed}."]


def _downloaded(installed: Path) -> Iterator[Package]:
    """Without those that come inside another package, which most lockfiles do not list."""
    packages = list(all_packages(installed / "node_modules"))
    keys = {"bundleDependencies", "bundledDependencies"}
    bundles = {each.folder for each in packages if any(map(each.manifest.get, keys))}
    return (each for each in packages if bundles.isdisjoint(each.folder.parents))
