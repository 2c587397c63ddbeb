"""Measures the verifier on Vue apps and mutated copies. Exit status 1 means a missed target."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from evals.verifier import false_alarms, faults
from evals.verifier.subjects import SOURCES, App


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.verifier", description=__doc__)
    parser.add_argument("--only", choices=["faults", "false-alarms"])
    parser.add_argument("--rounds", type=int, default=5, help="faults or comparisons for each page")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="keep builds and baselines in this folder")
    args = parser.parse_args()
    with TemporaryDirectory(prefix="v2r-eval-") as temporary:
        apps = [App(source, (args.keep or Path(temporary)) / source.name) for source in SOURCES]
        met = True
        if args.only != "false-alarms":
            outcomes = [e for app in apps for e in faults.measure(app, args.rounds, args.seed)]
            met &= faults.report(outcomes)
        if args.only != "faults":
            verdicts = [each for app in apps for each in false_alarms.measure(app, args.rounds)]
            met &= false_alarms.report(verdicts)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
