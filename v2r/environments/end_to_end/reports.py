"""Reads the JSON reports of Playwright and of Cypress."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from v2r.specs.end_to_end import EndToEndTest, SuiteRun

_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;]*m")
_FRAME_URL = re.compile(rb'"frameUrl":("http://[^"]+")')
_LONGEST_FAILURE = 400


def of_playwright(report: dict[str, Any], app: Path, scratch: Path) -> SuiteRun:
    """Its traces are read only inside `scratch`."""
    root = Path(report["config"]["rootDir"])
    tests = [
        EndToEndTest(
            file=os.path.relpath(root / spec["file"], app),
            line=spec["line"],
            title=" › ".join(filter(None, [test["projectName"], *titles, spec["title"]])),
            failure=_failure(test),
            urls=[url for each in test["results"] for url in _opened(each, scratch)],
        )
        for file in report["suites"]
        for titles, spec in _specs(file, [])
        for test in spec["tests"]
        if test["status"] != "skipped"
    ]
    errors = [_brief(each.get("message", "")) for each in report.get("errors", [])]
    return SuiteRun(tests=tests, problem=errors[0].rstrip(".") if errors else None)


def of_cypress(report: dict[str, Any]) -> SuiteRun:
    tests = [
        EndToEndTest(
            file=run["spec"]["relative"],
            title=" › ".join(test["title"]),
            failure=_brief(test.get("displayError") or "failed")
            if test["state"] == "failed"
            else None,
        )
        for run in report.get("runs", [])
        for test in run.get("tests") or []
        if test["state"] in ("passed", "failed")
    ]
    return SuiteRun(tests=tests, problem=_brief(report.get("message", "")).rstrip(".") or None)


def _specs(suite: dict[str, Any], titles: list[str]) -> Iterator[tuple[list[str], dict[str, Any]]]:
    yield from ((titles, spec) for spec in suite["specs"])
    for inner in suite.get("suites", []):
        yield from _specs(inner, [*titles, inner["title"]])


def _failure(test: dict[str, Any]) -> str | None:
    """One that passes when it is tried again has not failed."""
    if test["status"] != "unexpected":
        return None
    last = test["results"][-1]
    return _brief(last.get("error", {}).get("message") or last["status"])


def _opened(result: dict[str, Any], scratch: Path) -> list[str]:
    traces = (
        Path(e["path"]).resolve() for e in result.get("attachments", []) if e["name"] == "trace"
    )
    urls: list[str] = []
    for trace in (each for each in traces if each.is_relative_to(scratch)):
        try:
            with ZipFile(trace) as archive:
                events = [archive.read(e) for e in archive.namelist() if e.endswith(".trace")]
        except (OSError, BadZipFile):
            continue
        urls += (json.loads(url) for each in events for url in _FRAME_URL.findall(each))
    return [*dict.fromkeys(re.sub("^http://[^/]+", "", url) for url in urls)]


def _brief(message: str) -> str:
    told = re.split(r"\n\s*(?:Call log:|at )", _TERMINAL_CODES.sub("", message))[0]
    return " ".join(told.split())[:_LONGEST_FAILURE]
