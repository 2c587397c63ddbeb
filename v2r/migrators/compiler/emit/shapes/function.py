"""The `function` and `hooks` shapes: the whole component as one function."""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.contexts import provided_by
from v2r.migrators.compiler.decide import Decisions
from v2r.migrators.compiler.emit.contexts import context_of
from v2r.migrators.compiler.emit.functions import as_expression
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.shapes.body import Body
from v2r.migrators.compiler.emit.shapes.custom_hooks import take_out_hooks
from v2r.migrators.compiler.emit.shapes.declarations import Declaration, Declarations
from v2r.migrators.compiler.emit.shapes.effects import write_effects
from v2r.migrators.compiler.emit.shapes.exports import claim_name, export_default, export_wrapped
from v2r.migrators.compiler.emit.shapes.members import LocalAccess
from v2r.migrators.compiler.emit.shapes.signature import parameters, props_type
from v2r.migrators.compiler.emit.template.jsx import Piece, Tag
from v2r.migrators.compiler.emit.template.structure import write_markup, write_template
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import object_of
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote


def write_function(
    component: Component, decisions: Decisions, module: Module, script: syntax.Rule
) -> str:
    name = claim_name(component, module)
    access = LocalAccess(module, component, None, decisions=decisions)
    view, rule = View(access, script, name), access.rule_around(script)
    markup, forwarded = (
        (write_template(view), {}) if decisions.sorts_attributes else write_markup(view)
    )
    body = _body(access, script, markup)
    given, declared = parameters(access, rule, forwarded), ""
    body = take_out_hooks(body, access, given)
    if given and module.is_typed and not component.definition.props:
        given += f": {module.helper('type Props')}"
    elif given and module.is_typed:
        type_name = module.claim(f"{name}Props", f"{name}Inputs")
        given += f": {type_name}"
        declared = props_type(type_name, [*component.definition.props.values()], module)
    function = f"({given}) {{\n{body.code}\n}}"
    if decisions.is_observed:
        exported = export_wrapped(view, function, "observer", _options(view, decisions, script))
    elif component.definition.registered_as:
        registered = export_default(component, module, name)
        exported = f"function {name}{function}\n\n{_names(view)}\n\n{registered}"
    else:
        exported = f"export default function {name}{function}\n\n{_names(view)}"
    # Whoever holds a class component by a ref may name it as that ref's type.
    if module.is_typed and component.is_reached:
        exported = f"type {name} = {module.helper('type Loose')};\n\n{exported}"
    return f"{declared}\n\n{exported}".strip()


def _body(access: LocalAccess, script: syntax.Rule, markup: str) -> Body:
    options = access.component.definition.options
    if asked := access.decisions.mixin_options:
        given = object_of([(name, as_expression(options[name].node, script)) for name in asked])
        access.leading[access.mixed_in] = access.hook("useGlobalMixins", given)
    declarations = Declarations(access, script)
    fields, rest = declarations.in_order()
    effects = [*write_effects(access, declarations.rule)]
    if provided := provided_by(access.component.definition):
        declaration, markup = _provide(provided, markup, access, declarations.rule)
        rest.append(declaration)
    leading = [Declaration(e, f"const {e} = {code};") for e, code in access.leading.items()]
    return Body(leading, fields, rest, effects, f"return ({markup});", access.decisions.is_observed)


def _provide(
    values: dict[str, Node], markup: str, access: LocalAccess, rule: syntax.Rule
) -> tuple[Declaration, str]:
    """Vue takes the values once, before `created`."""
    module, name = access.module, access.variables.claim("provided", "providedValues")
    entries = object_of([(key, as_expression(each, rule)) for key, each in values.items()])
    made = f"{module.helper('useState', 'react')}(() => ({entries}))"
    inner = Piece(markup, "element" if markup.startswith("<") else "expression")
    for key in reversed(values):
        tag = Tag(context_of(key, module), [("value", f"{name}.{key}")], children=[inner])
        inner = tag.write(module)
    return Declaration(name, f"const [{name}] = {made};", is_function=True), inner.code


def _is_name_asked(view: View) -> bool:
    """As by a loop that registers each component under its own name."""
    return view.component.is_open and view.app.facts.reads_names


def _may_be_kept_by_name(view: View) -> bool:
    """A `<keep-alive>` looks at the name of its own child, which a slot may bring."""
    component, app = view.component, view.app
    holders = (site.element.parent for site in component.sites)
    in_a_slot = any(not e or e.tag == "template" or not is_native(tag_of(e)) for e in holders)
    return app.names_matter and (component.is_routed or component.is_open or in_a_slot)


def _names(view: View) -> str:
    name, lines = view.component.definition.name, []
    if name and (_may_be_kept_by_name(view) or _is_name_asked(view)):
        lines.append(f"{view.own_name}.displayName = {quote(name)};")
    if name and _is_name_asked(view):
        lines.append(f"Object.defineProperty({view.own_name}, 'name', {{ value: {quote(name)} }});")
    return "\n".join(lines)


def _options(view: View, decisions: Decisions, rule: syntax.Rule) -> str:
    definition, options = view.component.definition, []
    if definition.name and (_is_name_asked(view) or _may_be_kept_by_name(view)):
        options.append(("name", quote(definition.name)))
    kept = ["model", *["props"] * bool(decisions.named("observed-prop"))]
    given = {name: definition.options[name] for name in kept if name in definition.options}
    options += [(name, as_expression(each.node, rule)) for name, each in given.items()]
    if decisions.sorts_attributes:
        inherits = definition.options.get("inheritAttrs")
        options.append(("inheritAttrs", syntax.text(inherits.node) if inherits else "true"))
    return object_of(options) if options else ""
