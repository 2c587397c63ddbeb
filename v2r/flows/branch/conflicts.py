"""Sends the merge conflicts that nobody has dealt with to review."""

import shlex

from v2r.flows.branch.commits import is_built_from
from v2r.flows.branch.history import APP_FOLDER, History
from v2r.flows.migration.units.coder import Draft
from v2r.migrators.diagnostics import diagnostic
from v2r.specs.translation import Diagnostic


def judge_conflicts(history: History, draft: Draft) -> list[Diagnostic]:
    """The browser may never exercise what a conflict left out, so its pages need a person."""
    code = {f"{APP_FOLDER}/{each}": each for each in history.generated() if is_built_from(each)}
    found = []
    for conflict, path in history.open_conflicts().items():
        fields = {"path": path, "command": shlex.join(conflict.command)}
        if output := code.get(path):
            found.append(
                diagnostic("merge-conflict", draft.source_of(output) or output, 1, **fields)
            )
        else:
            found.append(diagnostic("merge-conflict-aside", path, 1, **fields))
    return found
