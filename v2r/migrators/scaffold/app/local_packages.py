"""Copies of the packages that the original took from its own repository."""

import json

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.scaffold.app.draft import LOCAL_FOLDER, Draft


def copy_local_packages(draft: Draft) -> None:
    """With them, the React app installs and builds wherever it is put."""
    known = draft.build.local_packages if draft.build else {}
    missing = {each.name for each in draft.build.missing_packages} if draft.build else set()
    queue = [name for name in draft.packages if name in known]
    for name in queue:
        draft.local_packages.append(name)
        if name not in missing:
            line = draft.project.manifest.line_of(name)
            draft.diagnostics.append(
                diagnostic("local-package", "package.json", line, package=name)
            )
        for file in sorted(known[name].rglob("*")):
            path = file.relative_to(known[name]).as_posix()
            if file.is_file() and "/." not in f"/{path}":
                draft.files[f"{LOCAL_FOLDER}/{name}/{path}"] = file
        manifest = known[name] / "package.json"
        fields = json.loads(manifest.read_bytes()) if manifest.is_file() else {}
        for needed, wanted in (fields.get("dependencies") or {}).items():
            draft.specifiers.setdefault(needed, "package.json")
            draft.ranges.setdefault(needed, wanted)
            if needed in known and needed not in queue:
                queue.append(needed)
