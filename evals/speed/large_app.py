"""A default run of an admin app of 50 pages, against the release and against a second run."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from evals.speed.admin_app import admin_app, source, url
from evals.speed.measuring import Cost, Row, cost
from evals.speed.release import COMMIT, install_release
from evals.speed.subject import ROOT, Subject, commit

_PAGES, _COMPARED_PAGES = 50, 5
# The JSON of `v2r compare` does not count checkpoints. Both versions have this function.
_COMPARE = """
import sys
from pathlib import Path
from v2r.flows.compare import compare_builds
from v2r.specs.spec import Spec
vue, react, *urls = sys.argv[1:]
_, pages = compare_builds(Path(vue), Path(react), urls, {}, Spec(), 1, lambda _: None)
assert all(page.status == "verified" for page in pages), [page.reason for page in pages]
print(sum(page.checkpoints for page in pages))
"""


@dataclass(frozen=True)
class _Migrated:
    app: Path
    spent: Cost
    run: dict[str, Any]


def checkpoint(subject: Subject) -> Iterator[Row]:
    """Both versions explore and compare the same two builds, of one page of each kind."""
    run = _migrated(subject, _COMPARED_PAGES).run
    given = [run["vue_dist"], run["react_dist"], *(f"/#{url(n)}" for n in range(_COMPARED_PAGES))]

    def milliseconds(version: Subject) -> float:
        python = version.programs / "python"
        spent = cost(python, "-c", _COMPARE, *given, cwd=version.folder, env=version.env)
        return spent.cpu / int(spent.output) * 1000

    ours, theirs = map(milliseconds, (subject, _released(subject)))
    yield Row(f"Each compared checkpoint, against {COMMIT}", ours, theirs, "CPU ms", 0.5)


def default(subject: Subject) -> Iterator[Row]:
    ours, theirs = (_migrated(e, _PAGES).spent.wall for e in (subject, _released(subject)))
    yield Row(f"A default run of {_PAGES} pages, against {COMMIT}", ours, theirs, "s", 1)


def change(subject: Subject) -> Iterator[Row]:
    first = _migrated(subject, _PAGES)
    page = first.app / source(1)
    page.write_text(page.read_text(encoding="utf-8").replace("Save<", "Keep<"), encoding="utf-8")
    commit(first.app)
    seconds = subject.v2r("migrate", first.app).wall
    work = f"Migrating again after a change to one page of {_PAGES}"
    yield Row(work, seconds, first.spent.wall, "s", 0.15)


@cache
def _released(subject: Subject) -> Subject:
    programs = install_release(ROOT, subject.folder / "release")
    return Subject(subject.folder / "release", programs)


@cache
def _migrated(version: Subject, pages: int) -> _Migrated:
    """A page that fails is cut short, and would flatter the time."""
    assert version.small  # It has the same packages, so neither version pays for an install.
    app = admin_app(version, f"admin-{pages}", pages)
    spent = version.v2r("migrate", app, "--json")
    run = json.loads(spent.output)
    if [page["status"] for page in run["pages"]] != ["verified"] * pages:
        sys.exit(f"Not all {pages} pages of the admin app are verified: {run['report']}")
    return _Migrated(app, spent, run)
