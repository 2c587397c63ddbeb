"""`new Vue(…)`: the start of the app, or a model with no component, such as an event bus."""

import re

from tree_sitter import Node

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.names import registered_under
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import arguments, field, items, key_name, members, text


def create_root(
    creation: Node, mount_point: Node | None, module: Module, rule: syntax.Rule
) -> str | None:
    """With a `mount_point`, the code stands for the call of `$mount` too; None if it cannot."""
    options = next(iter(arguments(creation)), None)
    target = mount_point or members(options).get("el")
    if options and target and (app := _app_component(options, module)):
        used = ["el", "render"] + ["template", "components"] * ("template" in members(options))
        rest = [syntax.rewrite(e, rule) for e in items(options) if key_name(e) not in used]
        settings = f", {{ {', '.join(rest)} }}" if rest else ""
        # A root that has no options, and that nothing keeps, needs no model.
        is_bare = not rest and _is_unused(creation, is_mounted=bool(mount_point))
        mount = module.helper("mountApp", "@v2r/root" if is_bare else "@v2r")
        strict = module.helper("StrictMode", "react")
        return f"{mount}(<{strict}><{app} /></{strict}>, {syntax.rewrite(target, rule)}{settings})"
    if mount_point:
        return None
    return f"{module.helper('createModel')}({syntax.rewrite(options, rule) if options else ''})"


def _is_unused(creation: Node, *, is_mounted: bool) -> bool:
    around = creation.parent
    for _ in range(2 * is_mounted):
        around = around and around.parent
    return around is not None and around.type == "expression_statement"


def _app_component(options: Node, module: Module) -> str | None:
    """The one component that a root does nothing but render."""
    if not module.has_jsx or any(each.type == "spread_element" for each in items(options)):
        return None
    name = text(_rendered(members(options)))
    origin = module.app.origin(name, module.source)
    return name if origin and origin[0].path.endswith(".vue") and name[0].isupper() else None


def _rendered(options: dict[str, Node]) -> Node | None:
    if "render" in options:
        call = returned(options["render"])
        return arguments(call)[0] if call and len(arguments(call)) == 1 else None
    markup = syntax.string_value(options.get("template")) or ""
    tag = re.fullmatch(r"\s*<([\w-]+)\s*(/>|>\s*</\1>)\s*", markup)
    return registered_under(tag[1], members(options.get("components"))) if tag else None


def mounted_creation(call: Node) -> tuple[Node, Node] | None:
    """The parts of `new X(…).$mount(target)`."""
    callee = field(call, "function")
    creation = field(callee, "object")
    if creation and text(field(callee, "property")) == "$mount" and arguments(call):
        return syntax.unwrap(creation), arguments(call)[0]
    return None
