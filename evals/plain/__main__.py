"""Converts Vue apps, and gives their plain shares and commonest obstacles. It installs no app."""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from v2r.migrators.compiler import compile_project
from v2r.migrators.compiler.graphs import reachable, reversed_edges
from v2r.migrators.kits import built_in_kits, find_kits
from v2r.migrators.libraries.ways import libraries_in
from v2r.migrators.plain import plain_share
from v2r.migrators.project import load_project
from v2r.specs.plain import Obstacle, PlainShare, Standing

HEAD = "| App | Components | Vue lines | No class | Plain | Plain, with all that it renders |"


def apps_in(folder: Path) -> list[Path]:
    is_app = (folder / "package.json").exists() or (folder / ".git").exists()
    return [folder] if is_app else sorted(each for each in folder.iterdir() if each.is_dir())


def measure(app: Path, out: Path | None) -> PlainShare:
    nested = (each.parent for each in sorted(app.glob("*/package.json")))
    project = load_project(app if (app / "package.json").exists() else next(nested, app))
    # As a migration starts. Only an install would show that a library must stay on the bridge.
    project.kits = find_kits(built_in_kits(), project.root)
    project.translated = frozenset(libraries_in(project))
    results = compile_project(project)
    for result in results.values() if out else ():
        file = Path(str(out), app.name, result.output)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(result.files.get(result.output, ""), encoding="utf-8")
    return plain_share(project, results)


def plain_throughout(share: PlainShare) -> list[Standing]:
    users = reversed_edges({each.source: each.uses for each in share.components})
    spoilt = reachable((each.source for each in share.others), users.__getitem__)
    return [each for each in share.components if each.source not in spoilt]


def row(name: str, shares: list[PlainShare]) -> str:
    whole = PlainShare(components=[each for share in shares for each in share.components])
    throughout = whole.share_of([each for share in shares for each in plain_throughout(share)])
    counts = f"{len(whole.components)} | {sum(each.lines for each in whole.components):,}"
    return (
        f"| {name} | {counts} | {whole.without_class:.1%} | {whole.plain:.1%} | {throughout:.1%} |"
    )


def kind_of(obstacle: Obstacle) -> str:
    return obstacle.message[:110] if obstacle.code in ("compiler", "lint") else obstacle.code


def obstacle_rows(shares: dict[str, PlainShare], most: int) -> list[str]:
    total = sum(each.lines for share in shares.values() for each in share.components)
    met: Counter[str] = Counter()
    first: Counter[str] = Counter()
    places = defaultdict(list)
    for app, share in shares.items():
        for each in share.others:
            first[kind_of(each.obstacles[0])] += each.lines
            for kind, found in {kind_of(e): e for e in reversed(each.obstacles)}.items():
                met[kind] += each.lines
                places[kind].append(f"{app}/{found.file or each.source}:{found.line}")
    return [
        f"| {kind} | {len(places[kind])} | {lines / total:.1%} | {first[kind] / total:.1%} "
        f"| {places[kind][0]} |"
        for kind, lines in met.most_common(most)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="apps, or folders of apps")
    parser.add_argument("--most", type=int, default=20, help="how many obstacles to list")
    parser.add_argument("--out", type=Path, help="keep the React code and each app's JSON here")
    parser.add_argument("--least", type=float, default=0, help="fail below this plain share")
    options = parser.parse_args()
    shares = {}
    print(f"{HEAD}\n{'|---' * 6}|")
    for app in (each for folder in options.folders for each in apps_in(folder.resolve())):
        share = shares[app.name] = measure(app, options.out)
        print(row(app.name, [share]), flush=True)
        if options.out:
            (options.out / f"{app.name}.json").write_text(share.model_dump_json(indent=1), "utf-8")
    print(row("All", [*shares.values()]))
    print(f"\n| Obstacle | Components | Vue lines | As the first | Example |\n{'|---' * 5}|")
    print("\n".join(obstacle_rows(shares, options.most)))
    if below := [name for name, share in shares.items() if share.plain < options.least]:
        raise SystemExit(f"The plain share is below {options.least:.0%}: {', '.join(below)}")


main()
