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
        output = code.get(path)
        source = output and draft.source_of(output)
        if source and _only_v2r_changed(source, history.sources_changed_for(conflict)):
            found.append(diagnostic("merge-conflict-upgrade", source, 1, **fields))
        elif output:
            found.append(diagnostic("merge-conflict", source or output, 1, **fields))
        else:
            found.append(diagnostic("merge-conflict-aside", path, 1, **fields))
    return found


def _only_v2r_changed(source: str, changed: list[str] | None) -> bool:
    """Then the kept text lacks nothing of the Vue app's. Other components are only imported."""
    return changed is not None and all(e.endswith(".vue") and e != source for e in changed)
