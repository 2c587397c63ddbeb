"""The unit tests, and the packages that only they need."""

from collections.abc import Mapping

from v2r.migrators.js.names import quote
from v2r.migrators.scaffold.app.draft import Draft
from v2r.migrators.scaffold.app.javascript import literal
from v2r.migrators.unit_tests import port_tests
from v2r.migrators.unit_tests.setup import Setup
from v2r.specs.translation import FileResult

SETUP_FILE = "vitest.setup.js"


def write_unit_tests(draft: Draft, results: Mapping[str, FileResult]) -> None:
    ported = port_tests(draft.project, results)
    draft.diagnostics += ported.diagnostics
    specifiers = dict(draft.specifiers)
    for path, code in ported.files.items():
        draft.files[path] = code
        draft.note_requests(path, code)
    _write_setup(ported.setup, draft)
    needed = {*draft.packages}
    draft.specifiers = specifiers
    draft.tools |= needed & {*draft.project.dependencies} - {*draft.packages}
    if ported.files:
        draft.tools |= {"vitest", "jsdom"}
    if any(each.startswith("@v2r/testing/mount") for each in draft.runtime_names):
        draft.tools.add("@testing-library/dom")


def _write_setup(setup: Setup, draft: Draft) -> None:
    if not (setup.scripts or setup.variables or setup.url):
        return
    path = SETUP_FILE if SETUP_FILE not in draft.files else f"all.{SETUP_FILE}"
    given = literal(setup.variables, 2)
    lines = [
        "import { vi } from 'vitest';",
        "",
        "// Packages that were made for Jest look for it by this name.",
        "globalThis.jest = vi;",
        *([f"Object.assign(globalThis, {given});"] if setup.variables else []),
        *(f"await import({quote(each)});" for each in setup.scripts),
    ]
    draft.files[path] = code = "\n".join(lines) + "\n"
    draft.note_requests(path, code)
    draft.test_settings = {
        "globals": True,
        "setupFiles": [f"./{path}"],
        "environmentOptions": {"jsdom": {"url": setup.url}},
    }
