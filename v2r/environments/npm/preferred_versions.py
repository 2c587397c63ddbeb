"""A first lockfile for the React app, so that its libraries get the packages that they had."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

Entries = dict[str, dict[str, Any]]


def preferred_versions(manifest: Mapping[str, Any], modules: Path) -> dict[str, Any] | None:
    """`modules` is the original's. npm keeps each version that fits, and replaces the others."""
    direct = manifest.get("devDependencies", {}) | manifest.get("dependencies", {})
    top: Entries = {}
    queue: list[tuple[Path, dict[str, Any], tuple[Path, ...]]] = []
    for name, wanted in manifest.get("dependencies", {}).items():
        folder = _find(name, modules.parent)
        if folder and _read(folder).get("version") == wanted:
            top[name] = {"version": wanted}
            queue.append((folder, top[name], ()))
    for importer, entry, around in queue:
        fields = _read(importer)
        needed = fields.get("dependencies") or {}
        # From this list npm learns what the lockfile lacks.
        entry["requires"] = needed | (fields.get("optionalDependencies") or {})
        for name, wanted in needed.items():
            folder = _find(name, importer)
            # An address may have given a version that no registry has.
            if not folder or folder in around or re.search(r"[:/]", str(wanted)):
                continue
            version = _read(folder).get("version")
            if top.get(name, {}).get("version") != version:
                is_taken = name in top or name in direct
                place = entry.setdefault("dependencies", {}) if is_taken else top
                place[name] = {"version": version}
                queue.append((folder, place[name], (*around, importer)))
    # The oldest format, because npm fills in what it leaves out.
    return {"lockfileVersion": 1, "dependencies": top} if top else None


def _find(name: str, importer: Path) -> Path | None:
    folders = (home / "node_modules" / name for home in (importer, *importer.parents))
    return next((each.resolve() for each in folders if (each / "package.json").is_file()), None)


def _read(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / "package.json").read_bytes()))
