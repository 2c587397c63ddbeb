"""The commands that open no browser, by CPU time."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from evals.speed.measuring import Cost, Row, cost
from evals.speed.subject import ROOT, SEMANTICS, Subject
from v2r.records.runs import Records
from v2r.reports.html import Report

_ROUNDS = 5


def usual_cpu(work: Callable[[], Cost]) -> float:
    """The median, after a first round that fills the caches."""
    work()
    return median(work().cpu for _ in range(_ROUNDS))


def convert(subject: Subject) -> Iterator[Row]:
    out, prettier = subject.folder / "converted", ROOT / "node_modules/.bin/prettier"
    ours = usual_cpu(partial(subject.v2r, "convert", SEMANTICS, "--out", out))
    theirs = usual_cpu(partial(cost, prettier, "--no-config", "--write", ".", cwd=out))
    yield Row("`convert`, against Prettier on its output", ours, theirs, "CPU s", 3)


def start(subject: Subject) -> Iterator[Row]:
    imports = "import typer; from pydantic import BaseModel"
    python = usual_cpu(partial(cost, sys.executable, "-c", imports))
    for arguments, most in ((["--help"], 2), (["status"], 3), (["plan", subject.small], 10)):
        ours = usual_cpu(partial(subject.v2r, *arguments))
        work = f"`{arguments[0]}`, against importing Typer and pydantic"
        yield Row(work, ours, python, "CPU s", most)


def report(subject: Subject) -> Iterator[Row]:
    assert subject.small
    records = Records(subject.folder / "home")
    run = records.load(records.entries()[0].id)

    def writing(size: int) -> float:
        pages = [run.pages[0].model_copy(update={"id": f"page-{n}"}) for n in range(size)]
        grown = run.model_copy(update={"pages": pages, "plan": None})
        with TemporaryDirectory(dir=subject.folder) as folder:
            started = time.process_time()
            Report.of(grown).write(Path(folder))
            return time.process_time() - started

    writing(1)
    rounds = [(writing(2000), writing(200)) for _ in range(_ROUNDS)]
    large, small = map(median, zip(*rounds, strict=True))
    yield Row("A report of 2000 pages, against 200", large, small, "CPU s", 11)
