"""Converts Vue apps, and counts errors, shapes and lines of their `.vue` files."""

import argparse
import subprocess
import tempfile
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from v2r.migrators.compiler import compile_project
from v2r.migrators.project import load_project

PRETTIER = Path(__file__).parents[2] / "node_modules/.bin/prettier"


def formatted_lines(files: Mapping[str, str]) -> int:
    """With Prettier's defaults. A file that it cannot parse is counted as it is."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{n}{Path(name).suffix}") for n, name in enumerate(files)]
        for path, text in zip(paths, files.values(), strict=True):
            path.write_text(text, encoding="utf-8")
        subprocess.run([PRETTIER, "--no-config", "--write", "."], cwd=folder, capture_output=True)
        return sum(len(path.read_bytes().splitlines()) for path in paths)


def measure(app: Path, *, show_errors: bool) -> Counter[str]:
    project = load_project(app)
    results = [each for each in compile_project(project).values() if each.source.endswith(".vue")]
    clean = [each for each in results if not each.errors]
    if show_errors:
        for error in (error for each in results for error in each.errors):
            print(f"{app.name}/{error}")
    output = {path: text for each in clean for path, text in each.files.items()}
    return Counter(
        files=len(results),
        clean=len(clean),
        classless=sum(each.shape in ("function", "hooks") for each in clean),
        before=formatted_lines({each.source: project.read(each.source) for each in clean}),
        after=formatted_lines(output),
    )


def row(name: str, counts: Counter[str]) -> str:
    shares = [
        f"{counts[key]} ({counts[key] / counts['files']:.1%})" for key in ("clean", "classless")
    ]
    ratio = counts["after"] / max(counts["before"], 1)
    return f"| {name} | {counts['files']} | {' | '.join(shares)} | {ratio:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apps", nargs="+", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the errors first")
    options = parser.parse_args()
    counts = {app.name: measure(app, show_errors=options.errors) for app in options.apps}
    counts["All"] = sum(counts.values(), Counter())
    print(
        "| App | Files | No error | No model class | Lines, after / before |\n" + "|---" * 5 + "|"
    )
    print("\n".join(row(name, each) for name, each in counts.items()))


if __name__ == "__main__":
    main()
