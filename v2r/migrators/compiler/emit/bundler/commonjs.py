"""The app's own CommonJS modules, which become ES modules with a default export."""

import re
from functools import lru_cache

from tree_sitter import Node

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js import syntax
from v2r.migrators.js.index import Index
from v2r.migrators.js.syntax import ancestors, field, items, text
from v2r.migrators.project import Project
from v2r.migrators.project.files import language

_HAS_OWN_THIS = (syntax.FUNCTIONS - {"arrow_function"}) | {"class_body"}


@lru_cache(maxsize=4096)
def is_commonjs(path: str, project: Project) -> bool:
    """One that was compiled from an ES module is left for the bundler, which knows its kind."""
    code = project.files.peek(path)
    if path.endswith(".vue") or "exports" not in code:
        return False
    root = syntax.parse(code, language(path))
    script = Index([root])
    is_compiled = "__esModule" in script.members | script.strings
    return not (is_compiled or script.of_type("export_statement")) and bool(_uses(root))


def port_export(statement: Node, module: Module) -> syntax.Edit | None:
    """A `module.exports = value` that is the only use of either name."""
    if not module.is_commonjs or statement != _only_export(module.source.root):
        return None
    return ["export default ", field(items(statement)[0], "right") or "", ";"]


def port_this(node: Node, module: Module) -> str | None:
    is_outer = module.is_commonjs and all(e.type not in _HAS_OWN_THIS for e in ancestors(node))
    if not is_outer or _only_export(module.source.root):
        return None
    return "window" if _is_for_its_globals(module) else "module.exports"


def around(module: Module) -> tuple[str, str]:
    """What goes before and after the author's statements."""
    root = module.source.root
    if not module.is_commonjs or not _uses(root) or _only_export(root):
        return "", ""
    if _is_for_its_globals(module):
        return "const module = undefined;\nconst exports = undefined;\n\n", "\n\nexport {};"
    opening = "const module = { exports: {} };\nvar exports = module.exports;\n\n"
    return opening, "\n\nexport default module.exports;"


def _is_for_its_globals(module: Module) -> bool:
    """A UMD script whose exports nobody takes. Babel's added imports had made it an ES module."""
    path, project = module.source.path, module.app.project
    around_uses = [each.parent for each in _uses(module.source.root) if each.parent]
    if not any(each.children[0].type == "typeof" for each in around_uses):
        return False
    # As a global script it would look for its dependencies on `window`.
    if any("require(" in text(e) for e in around_uses[:2] if e.type == "assignment_expression"):
        return False
    requests = [
        (e, got) for e in project.sources for got in project.imports(e) if got.target == path
    ]
    return bool(requests) and all(
        re.search(rf"""\bimport\s*["']{re.escape(request.specifier)}["']""", project.read(importer))
        for importer, request in requests
    )


def _only_export(root: Node) -> Node | None:
    uses = _uses(root)
    if len(uses) != 1 or text(uses[0]) != "module.exports":
        return None
    assignment = uses[0].parent
    statement = assignment.parent if assignment and field(assignment, "left") == uses[0] else None
    return statement if statement and statement.parent == root else None


@lru_cache(maxsize=8)
def _uses(root: Node) -> list[Node]:
    return [
        each
        for each in syntax.walk(root)
        if (each.type == "identifier" and text(each) == "exports")
        or (each.type == "member_expression" and each.text == b"module.exports")
    ]
