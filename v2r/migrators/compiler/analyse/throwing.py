"""Whether code may be run where Vue would not have asked for it."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.names import words
from v2r.migrators.js.syntax import arguments, field, text, unwrap, walk

_PURE_GLOBALS = words("""Array Boolean Infinity JSON Math NaN Number Object String
    decodeURIComponent encodeURIComponent isFinite isNaN parseFloat parseInt undefined""")
_MAY_THROW = words("throw_statement object_pattern array_pattern spread_element")
_ALWAYS_THERE = words(
    "$route $route.params $route.query $route.meta $store $store.state $store.getters"
)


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
