"""Reads the JSON report that Jest and Vitest both write."""

import json
import re
from pathlib import Path

from v2r.specs.builds import CaseResult

_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;]*m")
_MESSAGE_LIMIT = 400


def read_report(report: Path, root: Path) -> list[CaseResult] | None:
    """The tests that ran, or None if the runner left no report."""
    try:
        suites = json.loads(report.read_bytes())["testResults"]
    except (OSError, ValueError, KeyError):
        return None
    results = []
    for suite in suites:
        file = suite["name"].removeprefix(f"{root}/")
        cases = [
            CaseResult(
                file=file,
                title=" > ".join(filter(None, [*case.get("ancestorTitles", []), case["title"]])),
                failure=_brief(case["failureMessages"], root) if failed else None,
            )
            for case in suite["assertionResults"]
            if (failed := case["status"] == "failed") or case["status"] == "passed"
        ]
        if suite["status"] == "failed" and not any(case.failure for case in cases):
            cases.append(CaseResult(file=file, failure=_brief([suite["message"]], root)))
        results += cases
    return results


def _brief(messages: list[str], root: Path) -> str:
    text = _TERMINAL_CODES.sub("", "".join(messages[:1])).split("\n    at ")[0]
    return " ".join(text.replace(f"{root}/", "").split())[:_MESSAGE_LIMIT] or "it failed"
