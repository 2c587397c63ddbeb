"""Runs each case on real Element UI and on the kit, in Chromium. Exits 1 if one differs."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from evals.kit.cases import find_cases
from evals.kit.comparison import compare, show_dom


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.kit", description=__doc__)
    parser.add_argument("cases", nargs="*", help="a family, or family/case; default: all")
    parser.add_argument("--dom", action="store_true", help="only print Element's DOM at each step")
    parser.add_argument("--strict", action="store_true", help="count any difference in the DOM")
    parser.add_argument("--keep", type=Path, help="keep the builds and the pictures in this folder")
    args = parser.parse_args()
    cases = find_cases(args.cases)
    if not cases:
        parser.error("no such case")
    with TemporaryDirectory(prefix="v2r-eval-") as temporary:
        folder = (args.keep or Path(temporary)).resolve()
        if args.dom:
            print(show_dom(cases, folder))
            return 0
        found = compare(cases, folder, strict=args.strict)
    for name, difference in found.items():
        print(f"DIFFERS {name}: {difference}" if difference else f"same    {name}")
    failed = sum(map(bool, found.values()))
    steps = sum(len(each.steps) for each in cases)
    print(f"{len(found) - failed} of {len(found)} cases are the same, over {steps} steps.")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
