"""Writes the pages' scenarios as Playwright tests that run without v2r."""

import json
from collections.abc import Mapping
from pathlib import Path

from v2r.baselines.browser.served_scripts import SCRIPT_EDITS, page_script
from v2r.baselines.export.answer_files import answer_file
from v2r.baselines.recording import Recording
from v2r.environments.secrets.masking import LABEL
from v2r.specs.answers import MADE_UP_USER
from v2r.specs.evidence import Moment, Scenario, Verdict
from v2r.specs.logins import ANONYMOUS

_FOLDER = "e2e"
_COPIED = ("package.json", "playwright.config.js", "replay.js", "answers.js", "in-page.js")
_MOST_LINES = 8
_IMPORTS = "import { test } from '@playwright/test';\nimport { replay } from './replay.js';\n"


def with_moments(recording: Recording) -> Scenario:
    """The scenario, with the lines of text that each step brought or took away."""
    moments = []
    before: list[str] = []
    for checkpoint in recording.checkpoints:
        now = before if checkpoint.left_page else checkpoint.aspects["text"]
        moments.append(
            Moment(
                ms=checkpoint.pause.elapsed,
                at=checkpoint.aspects["url"][0],
                shows=_only_in(now, before),
                hides=_only_in(before, now),
            )
        )
        before = now
    update = {"viewport": recording.viewport, "moments": moments}
    of_traffic = {name: getattr(recording, name) for name in ("used_backend", "data", "made_up")}
    return recording.scenario.model_copy(update=update | of_traffic)


def _only_in(lines: list[str], others: list[str]) -> list[str]:
    """The last ones, because a page's own text follows its menus."""
    known = set(others)
    news = (line for line in dict.fromkeys(lines) if line.strip() and line not in known)
    return [line for line in news if not LABEL.search(line)][-_MOST_LINES:]


def playwright_files(verdicts: Mapping[str, Verdict]) -> dict[str, str]:
    """Path in the React app -> text, for verdicts by page id. An unverified page gets no test."""
    tests = {
        f"{page}.e2e.js": _IMPORTS
        + "".join(_test(page, verdict, *each) for each in enumerate(verdict.scenarios, 1))
        for page, verdict in verdicts.items()
        if verdict.status != "unverified" and verdict.scenarios
    }
    if not tests:
        return {}
    source = Path(__file__).with_name(_FOLDER)
    files = {name: (source / name).read_text(encoding="utf-8") for name in _COPIED}
    for page, verdict in verdicts.items():
        if f"{page}.e2e.js" in tests and (answers := answer_file(verdict.scenarios)):
            files[f"answers/{page}.json"] = answers
    files["world.txt"] = page_script()
    edits = [
        (pattern, replacement.replace(r"\g<0>", "$&")) for pattern, replacement in SCRIPT_EDITS
    ]
    files["world.json"] = json.dumps({"edits": edits}, indent=2) + "\n"
    files[".gitignore"] = "logins\nnode_modules\ntest-results\n"
    return {f"{_FOLDER}/{name}": text for name, text in (files | tests).items()}


def _test(page: str, verdict: Verdict, number: int, scenario: Scenario) -> str:
    assert scenario.viewport
    title = f"{scenario.url}: {'explored' if scenario.explored else 'scripted'} visit {number}"
    title += f" as {scenario.persona}" if scenario.persona else ""
    title += f", with the outcome {scenario.outcome}" if scenario.outcome else ""
    settings = {
        "url": scenario.url,
        "viewport": scenario.viewport._asdict(),
        "acceptDialogs": scenario.explored,
    }
    if scenario.persona == MADE_UP_USER and scenario.made_up:
        settings["loggedIn"] = True
    elif scenario.persona not in (None, ANONYMOUS):
        settings["persona"] = scenario.persona
    if scenario.made_up:
        settings["answers"] = page
    if scenario.outcome:
        settings |= {"outcome": scenario.outcome, "outcomeFrom": scenario.outcome_from}
    if scenario.cdn_files:
        settings["cdn"] = scenario.cdn_files
    rows = [
        ({"step": step} if step else {}) | moment.model_dump(exclude_defaults=True)
        for step, moment in zip([None, *scenario.steps], scenario.moments, strict=True)
    ]
    if scenario.used_backend or (scenario.data and not scenario.made_up):
        waiver = "  test.fixme(true, 'The page reads from a backend. Answer it in replay.js.');\n"
    elif verdict.unstable:
        waiver = "  test.fixme(true, 'The page differs from one visit to the next.');\n"
    else:
        waiver = ""
    return (
        f"\ntest({_js(title)}, async ({{ page, baseURL }}) => {{\n{waiver}"
        f"  await replay(page, baseURL, {_js(settings)}, [\n"
        + "".join(f"    {_js(row)},\n" for row in rows)
        + "  ]);\n});\n"
    )


def _js(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
