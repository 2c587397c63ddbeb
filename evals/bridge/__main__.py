"""Migrates one small app for each Vue library. Exit status 1 means a page or a count missed."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evals.bridge.leaks import VISITS, growth

APPS = Path(__file__).with_name("apps")
LIBRARIES = sorted(each.parent.name for each in APPS.glob("*/package.json"))


def assemble(library: str, folder: Path) -> Path:
    app = folder / library
    for part in ("common", library):
        shutil.copytree(APPS / part, app, dirs_exist_ok=True)
    git = ["git", "-c", "user.name=v2r", "-c", "user.email=v2r@example.com"]
    for command in ("init --quiet", "add --all", "commit --quiet --allow-empty --message=App"):
        subprocess.run([*git, *command.split()], cwd=app, check=True)
    return app


def migrate(app: Path) -> Any:
    command = [str(Path(sys.executable).with_name("v2r")), "migrate", str(app), "--json"]
    environment = os.environ | {"V2R_HOME": str(app.with_name("home"))}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if not done.stdout:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def measure(library: str, folder: Path) -> bool:
    run = migrate(assemble(library, folder))
    pages = run["pages"]
    missed = [e for e in pages if e["status"] != "verified" or library not in e["bridged"]]
    for page in missed:
        print(f"{library} {page['route']}: {page['reason'] or 'not bridged'}", file=sys.stderr)
    if not run["react_dist"]:
        return False
    gained = growth(Path(run["react_dist"]))
    counts = " | ".join(map(str, gained.values()))
    print(f"| {library} | {len(pages) - len(missed)} of {len(pages)} | {counts} |", flush=True)
    # A leak would add at least one for each visit.
    return not missed and max(gained.values()) < VISITS / 2


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.bridge", description=__doc__)
    parser.add_argument("--only", action="append", choices=LIBRARIES)
    parser.add_argument("--keep", type=Path, help="keep the apps and their runs in this folder")
    args = parser.parse_args()
    print("| Library | Pages verified | Nodes gained | Listeners gained |")
    print("|---|---|---|---|")
    with TemporaryDirectory(prefix="v2r-eval-") as temporary:
        folder = (args.keep or Path(temporary)).resolve()
        met = [measure(library, folder) for library in args.only or LIBRARIES]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
