"""What sort of value an expression has, where that is certain. Plain JSX needs to know."""

from collections.abc import Callable
from typing import Literal

from tree_sitter import Node

from v2r.migrators.compiler.names import words
from v2r.migrators.js.syntax import field, items, text, unwrap

Kind = Literal["boolean", "string", "number", "text", "null", "array", "object", "flag", "unknown"]
"""`text` is a string, a number or nothing. `flag` is a prop that is declared Boolean."""
Lookup = Callable[[Node], Kind]

PRIMITIVES = frozenset({"boolean", "string", "number", "text", "null"})
TEXTS = frozenset({"string", "number", "text"})

_LITERALS: dict[str, Kind] = {
    **dict.fromkeys(("string", "template_string"), "string"),
    **dict.fromkeys(("number", "update_expression"), "number"),
    **dict.fromkeys(("true", "false"), "boolean"),
    **dict.fromkeys(("null", "undefined"), "null"),
    "array": "array",
    "object": "object",
}
_RESULTS: dict[Kind, frozenset[str]] = {
    "string": words("""String join toFixed toUpperCase toLowerCase trim toString toLocaleString
        padStart padEnd charAt substring substr stringify encodeURIComponent toLocaleDateString"""),
    "number": words("Number parseInt parseFloat indexOf findIndex getTime getFullYear"),
    "boolean": words("Boolean includes startsWith endsWith some every test isArray isNaN"),
    "array": words("split"),
}
_COMPARISONS = words("== === != !== < <= > >= in instanceof")


def join(*kinds: Kind) -> Kind:
    found = set(kinds)
    if len(found) == 1:
        return kinds[0]
    return "text" if found and found <= TEXTS | {"null"} else "unknown"


def kind_of(node: Node, lookup: Lookup) -> Kind:
    node = unwrap(node)
    operator = text(field(node, "operator"))
    if node.type in _LITERALS:
        return _LITERALS[node.type]
    if node.type == "unary_expression":
        by_operator: dict[str, Kind] = {"!": "boolean", "typeof": "string", "void": "null"}
        return by_operator.get(operator, "number")
    if node.type == "ternary_expression":
        return join(*(kind_of(each, lookup) for each in items(node)[1:]))
    if node.type in ("binary_expression", "augmented_assignment_expression"):
        return _of_operation(node, operator, lookup)
    if node.type == "call_expression":
        return _of_call(node, lookup)
    if text(field(node, "property")) == "length" and "?." not in text(node):
        return "text"
    return lookup(node)


def _of_operation(node: Node, operator: str, lookup: Lookup) -> Kind:
    if operator in _COMPARISONS:
        return "boolean"
    operator = operator.removesuffix("=")
    if operator not in ("+", "&&", "||", "??"):
        return "number"
    left, right = items(node)
    # Not by recursion down the left side, as a sum can be very long.
    sides = [kind_of(right, lookup)]
    while operator == "+" and left.type == "binary_expression" and text(left.children[1]) == "+":
        left, right = items(left)
        sides.append(kind_of(right, lookup))
    sides.append(kind_of(left, lookup))
    if operator != "+":
        return join(*sides)
    return "string" if "string" in sides else "number" if {*sides} == {"number"} else "text"


def _of_call(node: Node, lookup: Lookup) -> Kind:
    function = field(node, "function")
    target, name = field(function, "object"), text(field(function, "property") or function)
    if (known := lookup(node)) != "unknown":
        return known
    if text(target) == "Math":
        return "number"
    if text(target) == "Object" and name in ("keys", "values", "entries"):
        return "array"
    if target and name in ("filter", "map", "slice", "concat", "sort", "reverse", "replace"):
        kind = kind_of(target, lookup)
        return kind if kind in ("array", "string") else "unknown"
    is_builtin = (
        (target and unwrap(target).type != "this") or name[:1].isupper() or name.startswith("parse")
    )
    found = (kind for kind, names in _RESULTS.items() if name in names)
    return next(found, "unknown") if is_builtin and "?." not in text(function) else "unknown"
