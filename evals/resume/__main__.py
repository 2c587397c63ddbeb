"""Kills a migration, or fills its disk, in each phase. The same command must then end the same."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.flows.mishaps import PHASES, undergo

MISHAPS = [f"{kind}:{phase}" for phase in PHASES for kind in ("kill", "full")]


def ending(mishaps: list[str], seed: int) -> dict[str, Any]:
    with TemporaryDirectory(prefix="v2r-eval-") as folder:
        return dict(undergo(Path(folder).resolve(), mishaps, seed))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.resume", description=__doc__)
    parser.add_argument("--only", action="append", choices=MISHAPS)
    parser.add_argument("--seed", type=int, default=0, help="for the moment within each phase")
    parser.add_argument("--together", action="store_true", help="all in one migration: quicker")
    args = parser.parse_args()
    expected, missed = ending([], args.seed), 0
    print("| Mishap | Same files and statuses |\n|---|---|")
    chosen = args.only or MISHAPS
    for mishaps in [chosen] if args.together else [[each] for each in chosen]:
        try:
            ended = ending(mishaps, args.seed)
            is_same = all(ended[key] == expected[key] for key in ("files", "pages"))
        except AssertionError as error:
            print(error, file=sys.stderr)
            is_same = False
        missed += not is_same
        print(f"| {', '.join(mishaps)} | {'yes' if is_same else 'NO'} |", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
