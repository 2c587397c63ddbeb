"""`require` calls. One becomes an import wherever running the module earlier changes nothing."""

import re

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler.chunk_names import chunk_comment
from v2r.migrators.compiler.emit.bundler.contexts import port_computed
from v2r.migrators.compiler.emit.bundler.specifiers import Request, port_request
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import import_statement
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import (
    Edit,
    Parts,
    arguments,
    bare_text,
    field,
    items,
    string_value,
    text,
)
from v2r.migrators.project.requests import callee

_DECLARATIONS = ("lexical_declaration", "variable_declaration")
_BRANCHES = frozenset(
    {"statement_block", "if_statement", "ternary_expression", "binary_expression", "switch_body"}
    | syntax.FUNCTIONS
)


def is_require(node: Node | None) -> bool:
    """Bundles and `require.ensure` callbacks have a `require` of their own, as a parameter."""
    if node is None or node.type != "call_expression" or callee(node) != "require":
        return False
    owners = (each for each in syntax.ancestors(node) if each.type in syntax.FUNCTIONS)
    return bool(arguments(node)) and not any(
        "require" in map(text, items(field(each, "parameters"))) and not _is_ensured(each)
        for each in owners
    )


def port_require_statement(node: Node, module: Module) -> str | None:
    """A top-level `require('x')` or `const x = require('x')`, as an import in the same place."""
    if node.parent != module.source.root or len(items(node)) != 1:
        return None
    only = items(node)[0]
    name, value = field(only, "name"), field(only, "value") if node.type in _DECLARATIONS else only
    takes_default = text(field(value, "property")) == "default"
    call = field(value, "object") if takes_default else value
    if call is None or not is_require(call) or not (written := string_value(arguments(call)[0])):
        return None
    request = port_request(written, call, module)
    if not _can_hoist(call, request, module):
        return None
    if node.type == "expression_statement":
        return f"import {quote(request.specifier)};"
    if name and name.type == "identifier" and not _is_assigned(text(name), module):
        export = _export(request, takes_default, text(name), module)
        return import_statement(request.specifier, {text(name): export}) if export else None
    parts = items(name) if name and name.type == "object_pattern" else []
    is_plain = all(re.fullmatch(r"[\w$]+(\s*:\s*[\w$]+)?", text(each)) for each in parts)
    if parts and is_plain and request.kind in ("module", "package") and not takes_default:
        return f"import {bare_text(name).replace(':', ' as ')} from {quote(request.specifier)};"
    return None


def required(path: str, line: int, module: Module) -> str:
    """The value of the `require` that the build made of an address in a template."""
    request = port_request(path, line, module)
    if request.kind in ("data", "component"):
        return module.require(request.specifier)
    return f"require({quote(request.specifier)})" + ".default" * (request.kind == "commonjs")


def port_require(node: Node, module: Module) -> Edit | None:
    """A call, or the `.default` of one."""
    takes_default = node.type == "member_expression" and text(field(node, "property")) == "default"
    call = field(node, "object") if takes_default else node
    if call is None or not is_require(call):
        return None
    first, *others = arguments(call)
    if first.type == "array":
        return _amd(items(first), others, module)
    written = string_value(first)
    if written is None:
        return port_computed(first, module, lazy=False, takes_default=takes_default)
    request = port_request(written, call, module)
    export = _export(request, takes_default, "", module)
    if export and _can_hoist(call, request, module):
        return module.require(request.specifier, export)
    return f"require({quote(request.specifier)})" + (".default" if export == "default" else "")


def port_lazy_factory(function: Node, module: Module) -> Parts | None:
    """`resolve => require(['./Page'], resolve)` and its `require.ensure` twin."""
    parameter = field(function, "parameter") or next(
        iter(items(field(function, "parameters"))), None
    )
    call, resolve = _only_expression(function), text(field(parameter, "pattern") or parameter)
    if call is None or call.type != "call_expression" or function.type == "method_definition":
        return None
    first, second = [*arguments(call), None, None][:2]
    request = None
    if is_require(call) and text(second) == resolve and len(items(first)) == 1:
        request = items(first)[0] if first and first.type == "array" else None
    elif callee(call) == "require.ensure" and second and (inner := _only_expression(second)):
        given = next(iter(arguments(inner)), None)
        given = field(given, "object") if text(field(given, "property")) == "default" else given
        if given and callee(inner) == resolve and is_require(given):
            request = arguments(given)[0]
    if request is None or function.type == "function_declaration":
        return None
    return ["() => ", *_lazy(request, module, chunk_comment(call, module.project))]


def port_ensure(call: Node, module: Module) -> Parts | None:
    if callee(call) != "require.ensure" or len(arguments(call)) < 2:
        return None
    callback = arguments(call)[1]
    parameters = field(callback, "parameters") or field(callback, "parameter")
    ported = syntax.parts(callback, {parameters: "()"}) if parameters else [callback]
    return ["Promise.resolve().then(", *ported, ")"]


def _amd(requests: list[Node], callbacks: list[Node], module: Module) -> Parts:
    loads = [_lazy(each, module) for each in requests]
    then: list[Parts] = [[each] for each in callbacks]
    if len(loads) != 1 and then:
        then[0] = ["(loaded) => (", *then[0], ")(...loaded)"]
    promise = loads[0] if len(loads) == 1 else ["Promise.all([", *_listed(loads), "])"]
    return [*promise, ".then(", *_listed(then), ")"] if then else promise


def _listed(values: list[Parts]) -> Parts:
    return [part for each in values for part in (", ", *each)][1:]


def _lazy(request: Node, module: Module, comment: str = "") -> Parts:
    if (written := string_value(request)) is None:
        return port_computed(request, module, lazy=True)
    ported = port_request(written, request, module)
    unwrap = ".then((loaded) => loaded.default)" if ported.kind in ("commonjs", "data") else ""
    return [f"import({comment}{quote(ported.specifier)}){unwrap}"]


def _export(request: Request, takes_default: bool, local: str, module: Module) -> str | None:
    """What `require` gave. For a package that depends on its format, so the bundler decides."""
    if takes_default or request.kind in ("commonjs", "data"):
        return "default"
    if request.kind == "component":
        return "*" if local and module.source.script.has_path(local, "default") else "default"
    if request.kind == "stylesheet":
        return "default" if ".module." in request.specifier else None
    return "*" if request.kind == "module" else None


def _can_hoist(call: Node, request: Request, module: Module) -> bool:
    if request.kind in ("data", "component"):
        return True
    *inner, root = [call, *syntax.ancestors(call)]
    if root != module.source.root or any(each.type in _BRANCHES for each in inner):
        return False
    earlier = (each for each in items(root) if each.end_byte <= inner[-1].start_byte)
    earlier = (each for each in earlier if each not in module.dropped)
    return request.kind == "stylesheet" or not any(map(_has_effects, earlier))


def _has_effects(statement: Node) -> bool:
    return any(
        each.type in ("call_expression", "new_expression", "assignment_expression")
        and not (is_require(each) and (each.parent != statement or len(items(statement)) == 1))
        for each in syntax.walk(statement, lambda node: node.type not in syntax.FUNCTIONS)
        if statement.type != "function_declaration"
    )


def _is_assigned(name: str, module: Module) -> bool:
    writes = module.source.script.of_type(
        "assignment_expression", "augmented_assignment_expression"
    )
    return any(text(field(each, "left")) == name for each in writes)


def _is_ensured(function: Node) -> bool:
    call = function.parent.parent if function.parent else None
    return call is not None and callee(call) == "require.ensure"


def _only_expression(function: Node) -> Node | None:
    body = field(function, "body")
    if body and body.type == "statement_block":
        statements = items(body)
        is_single = len(statements) == 1 and statements[0].type != "if_statement"
        body = next(iter(items(statements[0])), None) if is_single else None
    return syntax.unwrap(body) if body else None
