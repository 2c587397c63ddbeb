"""`new Vue(…)`: the start of the app, or a model with no component, such as an event bus."""

import re

from tree_sitter import Node

from v2r.migrators import syntax
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template.jsx import object_of
from v2r.migrators.compiler.names import spellings
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.compiler.parse.scopes import IDENTIFIERS
from v2r.migrators.syntax import arguments, field, items, key_name, members, text


def create_root(
    creation: Node, mount_point: Node | None, module: Module, rule: syntax.Rule
) -> str | None:
    """With a `mount_point`, the code stands for the call of `$mount` too; None if it cannot."""
    options = next(iter(arguments(creation)), None)
    target = mount_point or members(options).get("el")
    if options and target and (app := _app_component(options, module)):
        used = (
            ("el", "render", "template", "components")
            if "template" in members(options)
            else ("el", "render")
        )
        rest = [syntax.rewrite(e, rule) for e in items(options) if key_name(e) not in used]
        settings = f", {{ {', '.join(rest)} }}" if rest else ""
        return f"{module.helper('mountApp')}(<{app} />, {syntax.rewrite(target, rule)}{settings})"
    if mount_point:
        return None

    def with_components(node: Node) -> str | None:
        inner = items(node)[0] if node.type == "spread_element" and node.parent == options else None
        if inner and module.app.component_behind(text(inner), module.source):
            return f"extends: {syntax.rewrite(inner, rule)}"
        return None if node == options and node.id not in module.source.inline else rule(node)

    code = syntax.rewrite(options, with_components) if options else ""
    if options and module.app.component_behind(text(options), module.source):
        code = object_of([("extends", code)])
    return f"{module.helper('createModel')}({code or ''})"


def _app_component(options: Node, module: Module) -> str | None:
    """The one component that a root does nothing but render."""
    given, shown = members(options), None
    if not module.has_jsx or "..." in (text(each)[:3] for each in items(options)):
        return None
    if "render" in given and (call := returned(given["render"])) and len(arguments(call)) == 1:
        shown = arguments(call)[0]
    elif tag := re.fullmatch(
        r"\s*<([\w-]+)\s*(/>|>\s*</\1>)\s*", syntax.string_value(given.get("template")) or ""
    ):
        listed = members(given.get("components"))
        shown = next((listed[each] for each in spellings(tag[1]) if each in listed), None)
    origin = shown and shown.type in IDENTIFIERS and module.app.origin(text(shown), module.source)
    is_component = origin and origin[0].path.endswith(".vue")
    return text(shown) if is_component and text(shown)[0].isupper() else None


def mounted_creation(call: Node) -> tuple[Node, Node] | None:
    """The parts of `new X(…).$mount(target)`."""
    callee = field(call, "function")
    creation = field(callee, "object")
    if creation and text(field(callee, "property")) == "$mount" and arguments(call):
        return syntax.unwrap(creation), arguments(call)[0]
    return None
