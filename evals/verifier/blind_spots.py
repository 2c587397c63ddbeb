"""Pages whose faults a verifier easily misses, migrated with no spec and no backend."""

import json
import shutil
from pathlib import Path
from typing import Any

from evals.verifier.commands import commit, git, v2r
from evals.verifier.subjects import ROOT

_SOURCE = ROOT / "evals/verifier/apps/blind-spots"


def measure(scratch: Path) -> bool:
    """Every page must be verified, and with a fault on the React side must need review."""
    app, faulty = scratch / "app", scratch / "faulty"
    shutil.rmtree(scratch, ignore_errors=True)
    faults = json.loads((_SOURCE / "faults.json").read_bytes())
    for folder in (app, faulty):
        shutil.copytree(_SOURCE, folder, ignore=shutil.ignore_patterns("faults.json"))
    for fault in faults:
        file = faulty / fault["file"]
        file.write_text(file.read_text("utf-8").replace(fault["old"], fault["new"]), "utf-8")
    git(app, "init", "--quiet")
    commit(app)
    run = v2r(scratch, "migrate", str(app))
    is_clean = _all_are("verified", run["pages"])

    # The faults are edits to the Vue source, so it is their translation that goes on the branch.
    before, after = (_translation(each, scratch) for each in (app, faulty))
    git(app, "checkout", "--quiet", run["branch"])
    for path in (each for each in after if after[each] != before.get(each)):
        (app / "react" / path).write_bytes(after[path])
    commit(app)
    routes = {fault["route"] for fault in faults}
    pages = [each for each in v2r(scratch, "verify")["pages"] if each["route"] in routes]
    return _all_are("needs_review", pages) and is_clean


def _translation(app: Path, scratch: Path) -> dict[Path, bytes]:
    out = scratch / f"{app.name}-translated"
    v2r(scratch, "convert", str(app), "--out", str(out))
    return {each.relative_to(out): each.read_bytes() for each in out.rglob("*") if each.is_file()}


def _all_are(status: str, pages: list[dict[str, Any]]) -> bool:
    for page in pages:
        if page["reason"] or page["status"] != status:
            print(f"{page['status']}: {page['route']}: {page['reason']}")
    count = sum(page["status"] == status for page in pages)
    print(f"{status}: {count} of {len(pages)}", flush=True)
    return count == len(pages)
