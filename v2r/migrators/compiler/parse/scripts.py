"""Reads a script into a tree whose nodes can tell their lines in the file."""

from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.parse.auto_imports import with_auto_imports
from v2r.migrators.compiler.parse.definition import UNPLACED
from v2r.migrators.compiler.parse.limits import require_shallow
from v2r.migrators.compiler.parse.lint_comments import for_new_lint
from v2r.migrators.js import lines, syntax
from v2r.migrators.project import Project

_PAST_ANY_FILE = 10_000_000


@dataclass
class Placement:
    """Code that was rearranged before it was parsed counts its lines from past the file's end."""

    moved: dict[int, int] = field(default_factory=dict)

    def line(self, counted: int) -> int:
        """The line in the file, or 0 for code that the compiler wrote in the author's place."""
        return 0 if counted >= UNPLACED else self.moved.get(counted, counted)

    def parse(self, marked: str, lang: str, first_line: int) -> Node:
        found = [*map(self.line, lines.marked_lines(marked, first_line))]
        start = _PAST_ANY_FILE + len(self.moved)
        self.moved |= dict(enumerate(found, start))
        return syntax.parse(lines.unmarked(marked), lang, start)

    def parse_elsewhere(self, code: str, lang: str, line: int) -> Node:
        """For the code of another file, which `line` includes."""
        start = _PAST_ANY_FILE + len(self.moved)
        self.moved |= dict.fromkeys(range(start, start + code.count("\n") + 1), line)
        return syntax.parse(code, lang, start)


def require_sound(root: Node, placement: Placement) -> None:
    require_shallow(root, placement.line)
    if error := syntax.first_error(root):
        near = syntax.text(error).strip().partition("\n")[0][:60]
        detail = f"cannot read `{near}`" if near else f"`{error.type}` is missing"
        raise UntranslatableError("syntax-error", placement.line(syntax.line(error)), detail=detail)


def as_built(root: Node, lang: str, path: str, project: Project, placement: Placement) -> Node:
    """With the imports that the build added, and without the old lint's rules."""
    if b"eslint" in (root.text or b""):
        root = syntax.parse(syntax.rewrite(root, for_new_lint), lang, syntax.line(root))
    completed = with_auto_imports(root, path, project)
    return placement.parse(completed, lang, syntax.line(root)) if completed else root
