"""The last pass over every generated module: what the old bundler understood, said to Vite."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler import contexts, imports, requires
from v2r.migrators.compiler.emit.bundler.auto_imports import add_auto_imports
from v2r.migrators.compiler.emit.bundler.commonjs import as_es_module, is_commonjs
from v2r.migrators.compiler.emit.bundler.constants import port_constant
from v2r.migrators.compiler.emit.bundler.lint_comments import port_comment
from v2r.migrators.compiler.emit.bundler.module import Module, import_statement, with_statements
from v2r.migrators.js import syntax
from v2r.migrators.project import Project
from v2r.migrators.project.files import language
from v2r.migrators.project.layout import output_path
from v2r.migrators.project.requests import callee
from v2r.specs.translation import Diagnostic


@dataclass(frozen=True)
class Ported:
    code: str
    diagnostics: list[Diagnostic]


def _port_computed_import(call: Node, module: Module) -> str | None:
    request = next(iter(syntax.arguments(call)), None)
    if request is None or callee(call) not in ("import", "System.import"):
        return None
    is_url = "webpackIgnore" in syntax.text(call) or "@vite-ignore" in syntax.text(call)
    if is_url:
        return f"import(/* @vite-ignore */ {module.port(request)})"
    return contexts.port_computed(request, module, lazy=True)


_RULES: dict[str, list[Callable[[Node, Module], str | None]]] = {
    "import_statement": [imports.port_statement],
    "export_statement": [imports.port_statement],
    "expression_statement": [requires.port_require_statement],
    "lexical_declaration": [requires.port_require_statement],
    "variable_declaration": [requires.port_require_statement],
    "arrow_function": [requires.port_lazy_factory],
    "function_expression": [requires.port_lazy_factory],
    "member_expression": [requires.port_require, port_constant],
    "call_expression": [
        requires.port_require,
        requires.port_ensure,
        imports.port_dynamic_import,
        _port_computed_import,
        contexts.port_context,
        contexts.port_glob,
    ],
}


def port_module(code: str, source: str, project: Project) -> Ported:
    lang = language(output_path(source, project))
    code = add_auto_imports(code, lang, source, project)
    if is_commonjs(source, project):
        code = as_es_module(code, lang)
    module = Module(source, project, syntax.parse(code, lang))
    module.rule = partial(_port_node, module)
    code = module.port(module.root)
    added = [import_statement(*request, local) for request, local in module.imports.items()]
    code = with_statements(code, lang, added)
    if module.constants:
        code = with_statements(code, lang, ["", *module.constants], below_styles=True)
    return Ported(code, module.diagnostics)


def _port_node(module: Module, node: Node) -> str | None:
    if node.type == "comment":
        return port_comment(syntax.text(node))
    ported = (rule(node, module) for rule in _RULES.get(node.type, ()))
    return next((each for each in ported if each is not None), None)
