"""A component's own name, and its default export."""

from functools import partial

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import words
from v2r.migrators.js import syntax

_BUILT_IN = words("Array Date Error Map Number Object Promise Set String Symbol")


def claim_name(component: Component, module: Module) -> str:
    # A class component's own name goes to the function that replaces it.
    module.taken.discard(syntax.text(syntax.field(component.definition.node, "name")))
    wanted = module.app.name_of(component)
    return module.claim(*[wanted] * (wanted not in _BUILT_IN), f"{wanted}Component")


def export_default(component: Component, module: Module, code: str) -> str:
    if name := component.definition.registered_as:
        code = f"{module.helper('Runtime')}.component({syntax.text(name)}, {code})"
    return f"export default {code};"


def export_wrapped(
    view: View, function: str, wrapper: str, argument: str, *, as_type: bool = False
) -> str:
    """`function` is its parameters and body. With `as_type`, the name stands for the class too."""
    name, export = view.own_name, partial(export_default, view.component, view.module)
    if not view.is_recursive and not as_type:
        return f"function {name}{function}\n\n{export(view.call(wrapper, name, argument))}"
    # One that renders itself must render the wrapper.
    inner = view.module.claim(f"{name}View")
    lines = [
        f"function {inner}{function}\n",
        f"const {name} = {view.call(wrapper, inner, argument)};",
    ]
    lines += [f"type {name} = {argument};"] if as_type else []
    return "\n".join([*lines, export(name)])
