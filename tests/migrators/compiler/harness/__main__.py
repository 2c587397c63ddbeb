"""Compares samples or whole apps by hand, and keeps the generated code to read."""

import argparse
import json
import sys
import tempfile
import textwrap
import traceback
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

from tests.migrators.compiler.generated import GENERATORS
from tests.migrators.compiler.harness.bench import Bench, CaseError, open_bench
from tests.migrators.compiler.harness.cases import (
    KEEPING,
    Case,
    keeping,
    load_app,
    load_sample,
    sample_names,
)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", default=["*"], help="samples, seeds (changes-7) or app folders")
    add("--out", type=Path, default=Path(tempfile.gettempdir(), "v2r-samples"))
    add("--url", action="append", help="of an app, take only this scenario")
    add("--keep", choices=KEEPING, help="keep these components as Vue, on the bridge")
    add("--vue-only", action="store_true", help="compare the original with itself")
    add("--show", action="store_true", help="print what the original does")
    add("--dev", action="store_true", help="build for development, and count React's warnings")
    add("--brief", action="store_true", help="one line for each problem")
    return parser


def _cases(pattern: str, urls: list[str] | None) -> list[Case]:
    if Path(pattern, "scenarios.json").exists():
        app = load_app(Path(pattern))
        return [replace(app, scenarios={url: app.scenarios[url] for url in urls or app.scenarios})]
    kind, _, seed = pattern.partition("-")
    if kind in GENERATORS and seed.isdigit():
        return [GENERATORS[kind](int(seed))]
    names = [name for name in sample_names() if fnmatch(name, pattern)]
    return [load_sample(name) for name in names] or sys.exit(f"No sample is named {pattern}.")


def _problems(bench: Bench, case: Case, options: argparse.Namespace) -> list[str]:
    if options.show:
        for trace in bench.original(case).values():
            for each in trace.checkpoints:
                told = {key: each.state[key] for key in ("text", "controls", "logs", "errors")}
                print(each.label, json.dumps(told, ensure_ascii=False))
    if not options.vue_only:
        return bench.compare(case)
    return bench.differences(case, bench.original(case), bench.build_vue(case))


def main() -> int:
    options = _parser().parse_args()
    cases = [case for name in options.names for case in _cases(name, options.url)]
    cases = [keeping(each, options.keep) for each in cases] if options.keep else cases
    failed = []
    with open_bench(options.out) as bench:
        bench.node_env = "development" if options.dev else "production"
        for case in cases:
            try:
                problems = _problems(bench, case, options)
            except CaseError as error:
                problems = [str(error)]
            except Exception:
                problems = [traceback.format_exc(limit=-4)]
            print("FAIL" if problems else "ok  ", case.name, flush=True)
            for problem in problems:
                shown = " ".join(problem.split())[:240] if options.brief else problem
                print(textwrap.indent(shown, "    "), flush=True)
            failed += [case.name] if problems else []
    print(f"{len(cases) - len(failed)} of {len(cases)} match. The code is in {options.out}.")
    if failed:
        print("Failed:", *failed)
    return int(bool(failed))


sys.exit(main())
