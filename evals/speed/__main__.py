"""Speed, memory and size targets, each a ratio within this run. Exit status 1 means a miss."""

import argparse
import compileall
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from evals.speed import (
    commands,
    failing_app,
    generated_app,
    large_app,
    migrations,
    scaling,
    tangled,
)
from evals.speed.subject import ROOT, Subject

ROWS = {
    "first": migrations.first,
    "again": migrations.again,
    "rerun": migrations.rerun,
    "explore": migrations.explore,
    "checkpoint": large_app.checkpoint,
    "default": large_app.default,
    "change": large_app.change,
    "failing": failing_app.one_cause,
    "convert": commands.convert,
    "components": scaling.components,
    "members": tangled.members,
    "relatives": tangled.relatives,
    "pages": scaling.pages,
    "start": commands.start,
    "report": commands.report,
    "app": generated_app.timing,
    "plain": generated_app.plain_timing,
    "size": generated_app.size,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.speed", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}")
    chosen = parser.parse_args().rows or [*ROWS]
    if unknown := {*chosen} - {*ROWS}:
        parser.error(f"there is no row {min(unknown)}")
    # v2r runs from bytecode, as the libraries do, even where PYTHONDONTWRITEBYTECODE is set.
    compileall.compile_dir(ROOT / "v2r", quiet=1)
    print("| Work | Measured | Against | Ratio | At most | Met |\n|---|---:|---:|---:|---:|---|")
    is_met = True
    with TemporaryDirectory(prefix="v2r-bench-") as folder:
        subject = Subject(Path(folder).resolve())
        for row in (row for name in ROWS if name in chosen for row in ROWS[name](subject)):
            print(row, flush=True)
            is_met &= row.is_met
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
