"""Migrating `semantics`, by the clock, against installing, building and judging it."""

import time
from collections.abc import Iterator
from unittest.mock import patch

from evals.speed.measuring import Row
from evals.speed.subject import SCENARIOS, Subject
from v2r.flows.compare import compare_builds
from v2r.specs.spec import Spec

_EXPLORED_PAGES = 4


def first(subject: Subject) -> Iterator[Row]:
    floor = subject.floor.seconds
    yield Row("First migration, against the floor", subject.first.wall, floor, "s", 2)


def again(subject: Subject) -> Iterator[Row]:
    assert subject.first
    seconds = subject.on_semantics("migrate", subject.app).wall
    yield Row("The same command, nothing changed", seconds, subject.floor.seconds, "s", 0.1)


def rerun(subject: Subject) -> Iterator[Row]:
    route = next(page["route"] for page in subject.run["pages"] if page["url"] in SCENARIOS)
    seconds = subject.on_semantics("rerun", route, "--run", subject.run["run"]).wall
    yield Row("`rerun` of one page", seconds, subject.floor.seconds, "s", 0.25)


def explore(subject: Subject) -> Iterator[Row]:
    """One page at a time, as the judge goes. Finding the steps and both captures count."""
    dist, urls = subject.floor.dist, [*SCENARIOS][:_EXPLORED_PAGES]
    started = time.perf_counter()
    with patch.dict("os.environ", subject.env):
        _, pages = compare_builds(dist, dist, urls, {}, Spec(), 1, lambda _: None)
    ours = (time.perf_counter() - started) / sum(page.checkpoints for page in pages)
    judges = subject.floor.judge / sum(len(steps) + 1 for steps in SCENARIOS.values())
    yield Row("Exploring, per checkpoint, against the judge", ours, judges, "s", 2)
