"""What the edits by hand on the branch need of the runtime, which a new translation must keep."""

from v2r.flows.branch.history import History
from v2r.migrators.js import syntax
from v2r.migrators.project.files import SCRIPTS, language

_OURS = ("@v2r", "clsx")


def imports_of_edits(history: History) -> list[str]:
    """The statements with which edited and repaired modules import what v2r provides."""
    statements = []
    for path, code in history.edited_on_branch(SCRIPTS).items():
        for statement in syntax.items(syntax.parse(code, language(path))):
            source = syntax.string_value(syntax.field(statement, "source")) or ""
            if source.partition("/")[0] in _OURS:
                statements.append(syntax.text(statement))
    return sorted({*statements})
