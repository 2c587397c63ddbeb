"""The unit tests, and the packages that only they need."""

from collections.abc import Mapping

from v2r.migrators.scaffold.app.draft import Draft
from v2r.migrators.scaffold.unit_tests import port_tests
from v2r.specs.translation import FileResult


def write_unit_tests(draft: Draft, results: Mapping[str, FileResult]) -> None:
    ported = port_tests(draft.project, results)
    draft.diagnostics += ported.diagnostics
    specifiers = dict(draft.specifiers)
    for path, code in ported.files.items():
        draft.files[path] = code
        draft.note_requests(path, code)
    needed = {*draft.packages}
    draft.specifiers = specifiers
    draft.tools |= needed & {*draft.project.dependencies} - {*draft.packages}
    if ported.files:
        draft.tools |= {"vitest", "jsdom"}
    if "@v2r/testing/mount" in draft.runtime_names:
        draft.tools.add("@testing-library/dom")
