"""How many random faults in a real app's components does its run's exploration catch?

Every place at which a fault can be made is as likely as any other, be it reachable or not.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from evals.real.runs import Migrated
from evals.verifier.mutations import Fault, faults_in
from v2r.flows.migration.coverage import Measured, SourceCoverage
from v2r.specs.evidence import Verdict
from v2r.specs.plan import PlannedPage

_MOST_PAGES = 3


@dataclass(frozen=True)
class Seeded:
    fault: Fault
    pages: list[PlannedPage]
    """Those that are compared for it: the ones that come nearest to its line."""
    touched: set[str]
    """The ids of all pages on which its file runs."""

    def meets(self, other: "Seeded") -> bool:
        mine, theirs = ({page.id for page in each.pages} for each in (self, other))
        return bool(mine & other.touched or theirs & self.touched)


def measure(app: Migrated, count: int, seed: int, scratch: Path) -> Iterator[bool]:
    """Whether each was caught. Faults that cannot meet share a build."""
    builds: list[list[Seeded]] = []
    for each in _draw(app, count, seed):
        fitting = (build for build in builds if not any(map(each.meets, build)))
        if build := next(fitting, None):
            build.append(each)
        else:
            builds.append([each])
    with ThreadPoolExecutor(2) as pool:
        for build in builds:
            dist = app.build(_texts(build), scratch / "faulty")
            verdicts = [*pool.map(partial(_first_failure, app, dist), build)]
            for each, verdict in zip(build, verdicts, strict=True):
                if verdict and build[1:] and _has_left(app, each, verdict):
                    # What differs may be the other page's fault, as with a scroll position.
                    verdict = _first_failure(app, app.build(_texts([each]), scratch / "one"), each)
                fault, routes = each.fault, ", ".join(page.route for page in each.pages)
                outcome = (
                    f"caught: {(verdict.reason or '')[:160]}" if verdict else f"missed on {routes}"
                )
                print(f"{fault.file}:{fault.line} {fault.kind}, {outcome}", flush=True)
                yield bool(verdict)


def _draw(app: Migrated, count: int, seed: int) -> Iterator[Seeded]:
    ran, root = _lines_run(app), app.original.project.root
    files = sorted({file for page in app.pages for file in page.uses if file.endswith(".vue")})
    pool = [fault for file in files for fault in faults_in(root, Path(file))]
    for fault in random.Random(seed).sample(pool, count):
        file = fault.file.as_posix()
        users = [page for page in app.pages if file in page.uses]
        nearness = {
            page.id: (
                max((e for e in ran[file, page.id] if e <= fault.line), default=0),
                len(ran[file, page.id]),
                file in page.files,
            )
            for page in users
        }
        pages = sorted(users, key=lambda page: nearness[page.id], reverse=True)
        running = [page for page in pages if ran[file, page.id]] or pages[:1]
        yield Seeded(fault, running[:_MOST_PAGES], {page.id for page in running})


def _lines_run(app: Migrated) -> defaultdict[tuple[str, str], list[int]]:
    """By file and page id, where the functions and branches begin that have run."""
    coverage = SourceCoverage(app.run, app.original, app.repository, print)
    lines: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for page in app.pages:
        if isinstance(measured := coverage.measure(page, app.targets[page.id]), Measured):
            files = filter(None, map(coverage.counted, page.uses))
            for probe in (e for each in files for e in each.probes if e.number in measured.ran):
                lines[probe.file, page.id].append(probe.line)
    return lines


def _texts(build: list[Seeded]) -> dict[str, str]:
    """A linter in the app's build would refuse some faults, such as a lost key."""
    return {each.fault.file.as_posix(): _without_lint(each.fault.text) for each in build}


def _without_lint(text: str) -> str:
    return "<!-- eslint-disable -->" + re.sub(
        r"<script\b[^>]*>", r"\g<0>/* eslint-disable */", text
    )


def _first_failure(app: Migrated, dist: Path, seeded: Seeded) -> Verdict | None:
    verdicts = (app.compare(page, dist) for page in seeded.pages)
    return next((each for each in verdicts if each.status == "needs_review"), None)


def _has_left(app: Migrated, seeded: Seeded, verdict: Verdict) -> bool:
    """Whether the steps up to the difference have been on another page."""
    steps = verdict.difference.steps if verdict.difference else []
    baselines = (app.original.verifier.baseline(app.targets[page.id]) for page in seeded.pages)
    visits = (e for each in baselines for e in each.scenarios if e.steps[: len(steps)] == steps)
    return any(
        len({moment.at.partition("?")[0] for moment in each.moments[: len(steps) + 1]}) > 1
        for each in visits
    )
