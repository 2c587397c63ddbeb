"""Joins lockfiles, so that npm need not ask the registry again about packages that it knows."""

from typing import Any

Lockfile = dict[str, Any]


def merged_locks(first: Lockfile, second: Lockfile) -> Lockfile:
    """Where both have a package, `first` gives it, with all that is nested in it.

    npm then drops what nothing needs, and finds another version for whoever lost one.
    """
    kept = {path: entry for path, entry in first.get("packages", {}).items() if path}
    added = {
        path: entry
        for path, entry in second.get("packages", {}).items()
        if path and path.partition("/node_modules/")[0] not in kept
    }
    return {"lockfileVersion": 3, "packages": {"": {}} | added | kept}
