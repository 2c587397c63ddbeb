"""Migrates small apps with their libraries translated, then bridged. Exits 1 if a figure misses."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evals.libraries.leaks import VISITS, growth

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


def migrate(app: Path, way: str) -> Any:
    """With no kit, so that Element goes that way too."""
    spec = app.with_name(f"{way}.yaml")
    spec.write_text(json.dumps({"kits": [], "libraries": {"*": way}}))
    command = [str(Path(sys.executable).with_name("v2r")), "migrate", str(app), "--json"]
    environment = os.environ | {"V2R_HOME": str(app.with_name("home"))}
    done = subprocess.run(
        [*command, "--spec", str(spec)], env=environment, capture_output=True, text=True
    )
    if not done.stdout:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def measure(library: str, way: str, folder: Path) -> tuple[bool, int]:
    """Whether all went as it should, and the bytes of the bundle's scripts."""
    run = migrate(assemble(library, folder / way), way)
    missed = [each for each in run["pages"] if each["status"] != "verified"]
    for page in missed:
        print(f"{library}, {way}, {page['route']}: {page['reason']}", file=sys.stderr)
    if not run["react_dist"]:
        return False, 0
    dist, has_vue = Path(run["react_dist"]), bool(run["vue_kept_by"])
    size, gained = sum(each.stat().st_size for each in dist.rglob("*.js")), growth(dist, library)
    verified = f"{len(run['pages']) - len(missed)} of {len(run['pages'])}"
    row = [library, way, verified, "yes" if has_vue else "no", size // 1000, *gained.values()]
    print(f"| {' | '.join(map(str, row))} |", flush=True)
    # A leak would add at least one for each visit.
    return not missed and has_vue == (way == "bridge") and max(gained.values()) < VISITS / 2, size


def compare(library: str, folder: Path) -> bool:
    translates, size = measure(library, "translation", folder)
    bridges, bridged_size = measure(library, "bridge", folder)
    return translates and bridges and size <= bridged_size


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.libraries", description=__doc__)
    parser.add_argument("--only", action="append", choices=LIBRARIES)
    parser.add_argument("--keep", type=Path, help="keep the apps and their runs in this folder")
    args = parser.parse_args()
    print("| App | Way | Pages verified | Vue | Scripts, kB | Nodes gained | Listeners gained |")
    print("|---" * 7 + "|")
    with TemporaryDirectory(prefix="v2r-eval-") as temporary:
        folder = (args.keep or Path(temporary)).resolve()
        met = [compare(library, folder) for library in args.only or LIBRARIES]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
