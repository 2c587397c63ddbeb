"""What components provide and inject, where their options list it."""

from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.parse.definition import Definition, returned
from v2r.migrators.js import syntax
from v2r.migrators.js.names import is_identifier
from v2r.migrators.js.scopes import IDENTIFIERS
from v2r.migrators.js.syntax import items, key_name, string_value, text, unwrap

_SIMPLE = (*syntax.LITERALS, *IDENTIFIERS)


@dataclass(frozen=True)
class Injection:
    key: str
    default: str = "undefined"


def provided_by(definition: Definition) -> dict[str, Node] | None:
    """By key. None if they cannot be listed."""
    given = definition.hooks.get("provide") or definition.options.get("provide")
    if given is None:
        return {}
    found = returned(given.node) if given.is_function else unwrap(given.node)
    entries = items(found) if found and found.type == "object" else None
    if entries is None or any(each.type == "method_definition" for each in entries):
        return None
    values = syntax.members(found)
    # The values of an object are made once, for all instances.
    is_own = given.is_function or all(each.type in _SIMPLE for each in values.values())
    is_named = all(is_identifier(key_name(each) or "") for each in entries)
    return values if is_own and is_named else None


def injected_by(definition: Definition) -> dict[str, Injection] | None:
    """By the name that each has in the component. None if they cannot be listed."""
    given = definition.options.get("inject")
    listed = unwrap(given.node) if given else None
    if listed and listed.type not in ("array", "object"):
        return None
    found = {}
    for each in items(listed):
        name = string_value(each) or key_name(each) or ""
        injection = _injection(name, syntax.member_value(each))
        if injection is None or not is_identifier(name) or definition.declares(name):
            return None
        found[name] = injection
    return found


def _injection(name: str, value: Node) -> Injection | None:
    if value.type != "object":
        return Injection(key) if (key := string_value(value)) else None
    parts = syntax.members(value)
    key = string_value(parts["from"]) if "from" in parts else name
    default = parts.get("default")
    is_literal = default is None or default.type in syntax.LITERALS
    is_known = key and is_literal and len(parts) == len(items(value))
    return Injection(str(key), text(default) or "undefined") if is_known else None
