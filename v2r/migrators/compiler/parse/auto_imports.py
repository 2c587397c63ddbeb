"""Names that scripts use without importing them, because the original build did it."""

from itertools import takewhile

from tree_sitter import Node

from v2r.migrators.js import lines, syntax
from v2r.migrators.js.imports import import_statement
from v2r.migrators.js.scopes import free_names
from v2r.migrators.project import Project


def with_auto_imports(root: Node, path: str, project: Project) -> str | None:
    """The script with these after its opening imports, and marks of its lines. None for none."""
    names = free_names(root, among=project.build.provided) if project.build.provided else []
    found = {name: each for name in names if (each := project.auto_import(name, path))}
    if not found:
        return None
    added = "\n".join(import_statement(e.specifier, {name: e.name}) for name, e in found.items())
    opening = [*takewhile(lambda each: each.type == "import_statement", syntax.items(root))]
    if not opening:
        return f"{added}\n\n{lines.mark(syntax.line(root))}{syntax.text(root)}"
    last, whole = opening[-1], root.text or b""
    end = last.end_byte - root.start_byte
    back = lines.mark(last.end_point[0] + 1)
    return f"{whole[:end].decode()}\n{added}{back}{whole[end:].decode()}"
