"""Speed targets, each a ratio within this run. Exit status 1 means that one was missed."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from v2r.flows.demo import example_repository
from v2r.flows.runs import find_run
from v2r.reports.html import Report
from v2r.specs.run import Run


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def python(*arguments: str | Path) -> float:
    command = [sys.executable, *arguments]
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True))


def report(run: Run, size: int, folder: Path) -> float:
    pages = [run.pages[0].model_copy(update={"id": f"page-{n}"}) for n in range(size)]
    grown = run.model_copy(update={"pages": pages, "plan": None})
    return seconds(lambda: Report.of(grown).write(folder / str(size)))


def main() -> int:
    app = example_repository()
    with TemporaryDirectory(prefix="v2r-bench-") as home:
        os.environ["V2R_HOME"] = home
        first, again = (python("-m", "v2r.cli", "migrate", app) for _ in range(2))
        status = python("-m", "v2r.cli", "status")
        prefect = python("-c", "from prefect import flow")
        small, large = (report(find_run(None), size, Path(home)) for size in (50, 500))
    shutil.rmtree(app.parent)
    rows = [
        ("Running again, against the first run", again, first, 0.7),
        ("`v2r status`, against importing Prefect", status, prefect, 0.5),
        ("A report of 500 pages, against one of 50", large, small, 15),
    ]
    print("| Measure | Seconds | Ratio | At most |\n|---|---|---|---|")
    for name, measured, base, most in rows:
        print(f"| {name} | {measured:.1f} / {base:.1f} | {measured / base:.2f} | {most} |")
    return int(any(measured / base > most for _, measured, base, most in rows))


if __name__ == "__main__":
    sys.exit(main())
