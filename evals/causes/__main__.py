"""Makes 20 faults by hand on a branch, and counts those whose line the report names first."""

import argparse
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evals.causes.faults import ROUNDS, Fault
from tests.driving import User, commit
from tests.environments.repositories import git

APP = Path(__file__).with_name("apps") / "depot"
TARGET = 17
_WIDEST_RANGE = 3
_HARMLESS = {
    ".css": ".unused-{0} {{\n  margin: 1px;\n}}\n",
    ".js": "export const reviewed{0} = true;\n",
    ".jsx": "export const reviewed{0} = true;\n",
}


def make_faults(source: Path, faults: list[Fault]) -> list[tuple[str, int]]:
    """Gives the file and line of each. Every file gets a harmless edit too, as a decoy."""
    for number, file in enumerate(sorted(source.rglob("*.*"))):
        file.write_text(f"{file.read_text()}\n{_HARMLESS[file.suffix].format(number)}")
    places = []
    for fault in faults:
        [file] = source.glob(fault.file)
        text = file.read_text()
        [found] = re.finditer(fault.pattern, text)
        file.write_text(text[: found.start()] + fault.replacement + text[found.end() :])
        line = text.count("\n", 0, found.start()) + 1
        places.append((f"react/src/{file.relative_to(source)}", line))
    return places


def first_named(items: list[dict[str, Any]], page: str) -> dict[str, Any] | None:
    findings = (each for item in items for each in item["findings"] if page in each["pages"])
    return next((each["causes"][0] for each in findings if each["causes"]), None)


def measure(folder: Path) -> int:
    user, app, edit = User(folder / "home"), folder / "depot", folder / "edit"
    if not app.exists():
        commit(shutil.copytree(APP, app), {})
        git(app, "tag", "passed", user.json("migrate", app)["commit"])
    hits = 0
    print("| Kind | Fault | Named first | Right |\n|---|---|---|---|")
    for faults in ROUNDS:
        git(app, "worktree", "add", edit, "v2r/depot")
        git(edit, "restore", "--source=passed", "react")
        places = make_faults(edit / "react/src", faults)
        commit(edit, {})
        git(app, "worktree", "remove", edit)
        user.json("verify", status=1)
        items = user.json("review", "list", status=1)["items"]
        for fault, (file, line) in zip(faults, places, strict=True):
            named = first_named(items, fault.page) or {"file": "nothing", "line": 0, "last_line": 0}
            lines = range(named["line"], named["last_line"] + 1)
            is_right = named["file"] == file and line in lines and len(lines) <= _WIDEST_RANGE
            hits += is_right
            told = f"{named['file']}:{named['line']}"
            print(f"| {fault.kind} | {file}:{line} | {told} | {'yes' if is_right else 'NO'} |")
    return hits


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m evals.causes", description=__doc__)
    parser.add_argument("--keep", type=Path, help="keep the repository and the run in this folder")
    args = parser.parse_args()
    with TemporaryDirectory(prefix="v2r-eval-") as temporary:
        hits = measure((args.keep or Path(temporary)).resolve())
    print(f"\n{hits} of {sum(map(len, ROUNDS))} faulty lines named; the target is {TARGET}.")
    return int(hits < TARGET)


if __name__ == "__main__":
    sys.exit(main())
