"""A write to React state, as the argument of its setter."""

from collections.abc import Callable

from tree_sitter import Node

from v2r.migrators.compiler.decide.decisions import Copy
from v2r.migrators.compiler.emit.access import Inner
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.names import entry_of, member
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import field, items, key_read, text, unwrap

_ARRAY_COPIES = {
    "push": "[...{list}, {given}]",
    "unshift": "[{given}, ...{list}]",
    "pop": "{list}.slice(0, -1)",
    "shift": "{list}.slice(1)",
    "splice": "{list}.toSpliced({given})",
    "sort": "{list}.toSorted({given})",
    "reverse": "{list}.toReversed()",
}


def new_value(write: Node, old: Callable[[], str], inner: Inner) -> str:
    """What an assignment, or `++`, leaves."""
    operator = text(field(write, "operator"))
    if write.type == "update_expression":
        return f"{old()} {operator[0]} 1"
    value = items(write)[1]
    if write.type == "assignment_expression":
        return inner(value)
    is_simple = unwrap(value).type not in ("binary_expression", "ternary_expression")
    return f"{old()} {operator[:-1]} {inner(value) if is_simple else f'({inner(value)})'}"


def updater(copy: Copy, name: str, module: Module, inner: Inner, bound: str = "") -> str:
    """`name` is for the old value. `bound` is the value that a binding writes."""
    keys: list[str | Node] = [key_read(e) or field(e, "index") or e for e in copy.steps]
    given, old = syntax.arguments(copy.node), name
    for key in keys:
        old = member(old, key) if isinstance(key, str) else f"{old}[{inner(key)}]"
    if copy.action == "$set":
        keys, value = [*keys, given[1]], inner(given[2])
    elif copy.action in _ARRAY_COPIES:
        value = _ARRAY_COPIES[copy.action].format(list=old, given=", ".join(map(inner, given)))
    else:
        value = bound or new_value(copy.node, lambda: old, inner)
    names = [each for each in keys if isinstance(each, str) and not each.isdigit()]
    if len(names) < len(keys) or len(keys) > 2:
        path = ", ".join(quote(each) if isinstance(each, str) else inner(each) for each in keys)
        return f"({name}) => {module.helper('setIn')}({name}, [{path}], {value})"
    return f"({name}) => ({_spread(name, names, value)})"


def _spread(holder: str, keys: list[str], value: str) -> str:
    if not keys:
        return value
    inner = _spread(member(holder, keys[0]), keys[1:], value)
    return f"{{ ...{holder}, {entry_of(keys[0], inner)} }}"
