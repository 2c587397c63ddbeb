"""Measures the verifier on Vue apps and mutated copies. Exit status 1 means a missed target."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from evals.verifier import agreement, blind_spots, false_alarms, faults
from evals.verifier.subjects import ROOT, SOURCES, App

_PARTS = ["faults", "false-alarms", "agreement", "blind-spots"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.verifier", description=__doc__)
    parser.add_argument("--only", choices=_PARTS)
    parser.add_argument("--app", type=Path, action="append", help="use this app, not our own")
    parser.add_argument("--rounds", type=int, default=5, help="faults or comparisons for each page")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="keep builds and baselines in this folder")
    args = parser.parse_args()
    parts = [args.only] if args.only else _PARTS
    with TemporaryDirectory(prefix="v2r-eval-") as temporary:
        scratch = (args.keep or Path(temporary)).resolve()
        given = [app.resolve() for app in args.app or []]
        apps = [App(source, scratch / source.name) for source in given or SOURCES]
        met = True
        if "faults" in parts:
            outcomes = [e for app in apps for e in faults.measure(app, args.rounds, args.seed)]
            met &= faults.report(outcomes)
        if "false-alarms" in parts:
            verdicts = [each for app in apps for each in false_alarms.measure(app, args.rounds)]
            met &= false_alarms.report(verdicts)
        if "agreement" in parts:
            sources = given or sorted(e.parent for e in ROOT.glob("tests/apps/*/scenarios.json"))
            results = [agreement.measure(e, scratch / f"{e.name}-migrated") for e in sources]
            met &= agreement.report(results)
        if "blind-spots" in parts:
            met &= blind_spots.measure(scratch / "blind-spots")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
