"""The app's own CommonJS modules, which become ES modules with a default export."""

import re
from functools import lru_cache

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import field, items, text
from v2r.migrators.project import Project
from v2r.migrators.project.files import language

_EXPORTS = re.compile(r"(?<![\w$.])(module\.exports|exports)\b")
_HAS_OWN_THIS = (syntax.FUNCTIONS - {"arrow_function"}) | {"class_body"}


@lru_cache(maxsize=4096)
def is_commonjs(path: str, project: Project) -> bool:
    """One that was compiled from an ES module is left for the bundler, which knows its kind."""
    code = project.files.peek(path)
    if path.endswith(".vue") or not _EXPORTS.search(code) or "__esModule" in code:
        return False
    root = syntax.parse(code, language(path))
    return all(each.type != "export_statement" for each in items(root)) and bool(_uses(root))


def as_es_module(code: str, lang: str) -> str:
    root = syntax.parse(code, lang)
    uses = _uses(root)
    if not uses:
        return code
    for statement in items(root) if len(uses) == 1 else []:
        assignment = next(iter(items(statement)), None)
        if field(assignment, "left") == uses[0] and text(uses[0]) == "module.exports":
            value = f"export default {text(field(assignment, 'right'))};"
            return syntax.rewrite(root, {statement: value}.get)
    outer_this = {
        each: "module.exports"
        for each in syntax.walk(root, lambda node: node.type not in _HAS_OWN_THIS)
        if each.type == "this"
    }
    opening = "const module = { exports: {} };\nvar exports = module.exports;\n\n"
    return f"{opening}{syntax.rewrite(root, outer_this.get)}\n\nexport default module.exports;\n"


def _uses(root: Node) -> list[Node]:
    return [
        each
        for each in syntax.walk(root)
        if (each.type == "identifier" and text(each) == "exports")
        or (each.type == "member_expression" and each.text == b"module.exports")
    ]
