"""Holds a finished run against a task's graders. None of them asks a model."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from v2r.environments.process import children as processes
from v2r.records.repairs import RepairRecords
from v2r.reports.traces import repairs_in
from v2r.specs.globs import matches_any
from v2r.specs.run import PageResult, Run
from v2r.specs.scores import Trial
from v2r.specs.suite import Graders

_LONGEST_COMMAND = 4 * 3600


def graded(run: Run, graders: Graders, folder: Path, home: Path) -> Trial:
    """`folder` is where the graders' commands run, and `home` is the run's V2R_HOME."""
    pages = [page for page in run.pages if page.status != "skipped"]
    verified = [page for page in pages if page.status == "verified"]
    repairs = repairs_in(RepairRecords(home).spans(run.id).all())
    violations, usd = sum(len(each.denials) for each in repairs), sum(each.usd for each in repairs)
    failures = _failing_pages(pages, graders)
    if violations > graders.max_violations:
        failures.append(f"The policy denied {violations} tool calls.")
    if graders.max_usd is not None and usd > graders.max_usd:
        failures.append(f"It cost ${usd:.2f}, and may cost ${graders.max_usd:.2f}.")
    if graders.max_time and run.seconds > graders.max_time.total_seconds():
        failures.append(f"It took {run.seconds:.0f} s, and may take {graders.max_time}.")
    places = {
        "V2R_APP_DIR": run.app_dir,
        "V2R_VUE_DIST": run.original and run.original.dist,
        "V2R_REACT_DIST": run.react_dist,
    }
    variables = {name: str(place or "") for name, place in places.items()}
    return Trial(
        failures=[*failures, *failing_commands(graders, folder, home, variables)],
        pages=[page.route for page in pages],
        verified=[page.route for page in verified],
        free_of_vue=[page.route for page in verified if not page.bridged],
        handed_to_people=[page.route for page in pages if page.needs_attention],
        violations=violations,
        tokens=sum(each.tokens for each in repairs),
        usd=usd,
        seconds=run.seconds,
        folder=home,
    )


def failing_commands(
    graders: Graders, folder: Path, home: Path, variables: Mapping[str, str]
) -> list[str]:
    env = {**os.environ, **variables, "V2R_HOME": str(home), "V2R_PYTHON": sys.executable}
    failures = []
    for command in graders.commands:
        shell, log = ["/bin/sh", "-c", command], home / "commands.log"
        done = processes.run(shell, cwd=folder, log=log, env=env, timeout=_LONGEST_COMMAND)
        if not done.ok:
            failures.append(f"`{command}` failed: {done.tail(1)} See {log}.")
    return failures


def _failing_pages(pages: list[PageResult], graders: Graders) -> list[str]:
    """A glob that names no page fails, or a route that was lost would pass."""
    failures = [
        f"No page matches {glob}."
        for glob in graders.verified
        if not any(matches_any([glob], page.route) for page in pages)
    ]
    for page in (each for each in pages if matches_any(graders.verified, each.route)):
        if page.status != "verified":
            reason = next(iter((page.reason or "").splitlines()), "")
            failures.append(f"{page.route} is {page.status}: {reason}")
        elif graders.free_of_vue and page.bridged:
            failures.append(f"{page.route} still runs {', '.join(page.bridged)}.")
    return failures
