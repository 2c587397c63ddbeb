"""Measures the verifier on an app that has been migrated. Exit status 1 means a missed target."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from evals.real import faults
from evals.real.runs import Migrated, reopened
from evals.verifier import false_alarms
from v2r.flows.runs import find_run
from v2r.specs.evidence import Verdict
from v2r.specs.plan import PlannedPage

_LEAST_CAUGHT = 0.85
_MORE_THAN_THE_CORES = 4


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.real", description=__doc__)
    parser.add_argument("run", nargs="?", help="a finished run in V2R_HOME; by default the latest")
    parser.add_argument("--faults", type=int, default=0, help="seed this many faults")
    parser.add_argument("--repeats", type=int, default=0, help="compare pages with themselves")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    met = True
    with reopened(find_run(args.run, finished=True)) as app, TemporaryDirectory() as scratch:
        if args.faults:
            caught = sum(faults.measure(app, args.faults, args.seed, Path(scratch)))
            print(f"{caught} of {args.faults} faults were caught")
            met &= caught >= _LEAST_CAUGHT * args.faults
        if args.repeats:
            met &= false_alarms.report(_compare_with_itself(app, args.repeats))
    return int(not met)


def _compare_with_itself(app: Migrated, count: int) -> list[Verdict]:
    """The comparisons keep the cores busy for each other."""

    def compare(page: PlannedPage) -> Verdict:
        verdict = app.compare(page, app.original.build.dist)
        if verdict.status != "verified" or verdict.unstable:
            print(f"{page.route}: {verdict.reason or verdict.unstable}", flush=True)
        return verdict

    with ThreadPoolExecutor(_MORE_THAN_THE_CORES) as pool:
        return [*pool.map(compare, islice(cycle(app.pages), count))]


if __name__ == "__main__":
    sys.exit(main())
