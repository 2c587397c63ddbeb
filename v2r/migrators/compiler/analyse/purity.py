"""Whether running an expression earlier, or more often, could be told apart."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.names import words
from v2r.migrators.js.scopes import is_local, root_identifier
from v2r.migrators.js.syntax import arguments, field, text, unwrap, walk

_PURE_GLOBALS = words("""Array Boolean Infinity JSON Math NaN Number Object String
    decodeURIComponent encodeURIComponent isFinite isNaN parseFloat parseInt undefined""")
_MUTATORS = words(
    "push pop shift unshift splice sort reverse fill add set delete clear assign random"
)
_MAY_THROW = words("throw_statement object_pattern array_pattern spread_element")
_ALWAYS_THERE = words(
    "$route $route.params $route.query $route.meta $store $store.state $store.getters"
)


def is_pure(function: Node, component: Component, *, trusts_imports: bool = False) -> bool:
    """It changes nothing, and reads only its component's members."""
    for node in walk(field(function, "body") or function):
        callee = field(node, "function")
        if node.type == "identifier" and not is_local(text(node), node):
            is_import = trusts_imports and text(node) in component.source.imports
            if text(node) not in _PURE_GLOBALS and not is_import:
                return False
        elif node.type.endswith("assignment_expression") or node.type == "update_expression":
            if (field(node, "left") or field(node, "argument") or node).type != "identifier":
                return False
        elif callee and text(field(callee, "property")) in _MUTATORS:
            target = field(callee, "object")
            if not target or unwrap(target).type not in ("array", "call_expression"):
                return False
        elif callee and root_identifier(callee).type == "this" and component.member_at(callee):
            return False
    return True


def cannot_throw(function: Node, component: Component) -> bool:
    for node in walk(field(function, "body") or function):
        target = field(node, "object")
        is_parsing = arguments(node) and text(node).startswith(("JSON.", "Object.", "decodeURI"))
        if node.type in _MAY_THROW or is_parsing or (target and not _exists(target, component)):
            return False
    return True


def _exists(node: Node, component: Component) -> bool:
    if (
        unwrap(node).type == "this"
        or text(node).removeprefix("this.") in _ALWAYS_THERE | _PURE_GLOBALS
    ):
        return True
    prop = component.definition.props.get(component.member_at(node) or "")
    is_given = prop and (prop.is_required or text(prop.default) not in ("", "null", "undefined"))
    return bool(is_given) or component.kind(node) in ("string", "number", "array", "object")
