"""The props that a function component takes, with their defaults and types."""

from v2r.migrators.compiler.emit.functions import as_expression
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.shapes.members import LocalAccess
from v2r.migrators.compiler.names import capitalize, listener_prop, passed_as
from v2r.migrators.compiler.parse.definition import Prop, returned
from v2r.migrators.js import syntax

_TYPES = {"String": "string", "Number": "number", "Boolean": "boolean"}


def parameters(access: LocalAccess, rule: syntax.Rule, forwarded: dict[str, str]) -> str:
    """`forwarded` holds the local names of what the root element takes; `...` is the rest."""
    rest, declared = forwarded.get("..."), access.component.definition.props.values()
    # What is not named here would end up among the rest.
    taken = (each for each in declared if access.homes[each.name] == "prop")
    props = [each for each in taken if rest or each.name in access.read_names]
    unread = map(listener_prop, filter(None, access.component.emitted)) if rest else ()
    named = {each: each for each in unread} | access.listeners | access.slots | forwarded
    entries = [_prop(each, access, rule) for each in props]
    entries += [p if p == local else f"{p}: {local}" for p, local in named.items() if p != "..."]
    if not entries:
        return rest or ""
    return "{ " + ", ".join([*entries, f"...{rest}"] if rest else entries) + " }"


def _prop(prop: Prop, access: LocalAccess, rule: syntax.Rule) -> str:
    name, local = passed_as(prop.name), access.names[prop.name]
    entry = name if name == local else f"{name}: {local}"
    if prop.comments and not access.module.is_typed:
        entry = f"\n{prop.comments}{entry}"
    if prop.default is None:
        return f"{entry} = false" if "Boolean" in prop.types else entry
    is_factory = prop.default.type in syntax.FUNCTIONS and prop.types != ["Function"]
    made = returned(prop.default) if is_factory else prop.default
    default = as_expression(made, rule) if made else "undefined"
    if made and syntax.unwrap(made).type in ("array", "object", *syntax.FUNCTIONS):
        # Made anew for each render, it would count as a change.
        default = access.module.hoist(default, f"default{capitalize(prop.name)}")
    return entry if default == "undefined" else f"{entry} = {default}"


def props_type(name: str, props: list[Prop], module: Module) -> str:
    lines = [f"interface {name} extends {module.helper('type Props')} {{"]
    for prop in props:
        is_plain = prop.types and all(each in _TYPES for each in prop.types)
        written = prop.annotation or (is_plain and " | ".join(_TYPES[each] for each in prop.types))
        key = passed_as(prop.name) + ("" if prop.is_required else "?")
        lines.append(f"{prop.comments}{key}: {written or module.helper('type Loose')};")
    return "\n".join([*lines, "}"])
