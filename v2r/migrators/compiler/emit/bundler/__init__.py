"""What the old bundler understood, said to Vite: requests for other files, and free variables."""

from collections.abc import Callable

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler import commonjs, contexts, imports, public_path, requires
from v2r.migrators.compiler.emit.bundler.constants import port_constant
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js.syntax import Edit

_RULES: dict[str, list[Callable[[Node, Module], Edit | None]]] = {
    "import_statement": [imports.port_statement],
    "export_statement": [imports.port_statement],
    "expression_statement": [commonjs.port_export, requires.port_require_statement],
    "lexical_declaration": [requires.port_require_statement],
    "variable_declaration": [requires.port_require_statement],
    "arrow_function": [requires.port_lazy_factory],
    "function_expression": [requires.port_lazy_factory],
    "member_expression": [requires.port_require, port_constant],
    "identifier": [public_path.port_read],
    "assignment_expression": [public_path.port_assignment],
    "augmented_assignment_expression": [public_path.port_assignment],
    "this": [commonjs.port_this],
    "call_expression": [
        requires.port_require,
        requires.port_ensure,
        imports.port_dynamic_import,
        contexts.port_computed_import,
        contexts.port_context,
        contexts.port_glob,
    ],
}


def port(node: Node, module: Module) -> Edit | None:
    for rule in _RULES.get(node.type, ()):
        if (edit := rule(node, module)) is not None:
            return edit
    return None
