"""`new Vue(…)`: the start of the app, or a model with no component, such as an event bus."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.analyse.services.entry import owns_body
from v2r.migrators.compiler.analyse.services.places import At
from v2r.migrators.compiler.analyse.services.root import rendered_name, root_options
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import arguments, field, items, key_name, members, text


def create_root(
    creation: Node, mount_point: Node | None, module: Module, rule: syntax.Rule
) -> str | None:
    """With a `mount_point`, the code stands for the call of `$mount` too; None if it cannot."""
    options = next(iter(arguments(creation)), None)
    target = mount_point or members(options).get("el")
    is_root = options and At(options, module.source) in module.app.remembered(root_options)
    unused = services_of(module.app).root_options_left_out if is_root else []
    if options and target and (app := _app_component(options, module)):
        used = ["el", "render"] + ["template", "components"] * ("template" in members(options))
        rest = [syntax.rewrite(e, rule) for e in items(options) if key_name(e) not in used + unused]
        content = f"<{app} />"
        if "router" in unused:
            provider = module.helper("RouterProvider", "react-router/dom")
            content = f"<{provider} router={{{module.data_router}}} />"
        strict = module.helper("StrictMode", "react")
        content = f"<{strict}>{content}</{strict}>"
        # A root that has no options, and that nothing keeps, needs no model.
        is_bare = not rest and _is_unused(creation, is_mounted=bool(mount_point))
        if is_bare and _is_ordinary(creation, target, module):
            create = module.helper("createRoot", "react-dom/client")
            return f"{create}(document.body).render({content})"
        settings = f", {{ {', '.join(rest)} }}" if rest else ""
        mount = module.helper("mountApp", "@v2r/root" if is_bare else "@v2r")
        return f"{mount}({content}, {syntax.rewrite(target, rule)}{settings})"
    if mount_point:
        return None
    given = syntax.rewrite(options, rule) if options and not unused else ""
    if options and unused:
        kept = (
            syntax.rewrite(each, rule) for each in items(options) if key_name(each) not in unused
        )
        given = "{\n" + ",\n".join(kept) + "}"
    return f"{module.helper('createModel')}({given})"


def _is_ordinary(creation: Node, target: Node, module: Module) -> bool:
    """React renders in a later task, so nothing may follow that expects the page."""
    is_last = At(creation, module.source).statement == items(module.source.root)[-1]
    is_possible = is_last and services_of(module.app).is_ordinary
    return is_possible and owns_body(module.app, syntax.string_value(target))


def _is_unused(creation: Node, *, is_mounted: bool) -> bool:
    around = creation.parent
    for _ in range(2 * is_mounted):
        around = around and around.parent
    return around is not None and around.type == "expression_statement"


def _app_component(options: Node, module: Module) -> str | None:
    """The one component that a root does nothing but render."""
    name = rendered_name(options) if module.has_jsx else ""
    origin = module.app.origin(name, module.source)
    return name if origin and origin[0].path.endswith(".vue") and name[0].isupper() else None


def mounted_creation(call: Node) -> tuple[Node, Node] | None:
    """The parts of `new X(…).$mount(target)`."""
    callee = field(call, "function")
    creation = field(callee, "object")
    if creation and text(field(callee, "property")) == "$mount" and arguments(call):
        return syntax.unwrap(creation), arguments(call)[0]
    return None
