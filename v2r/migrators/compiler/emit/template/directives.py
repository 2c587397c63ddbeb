"""Custom directives: a ref where that is enough, or else a component around the element."""

from v2r.migrators.compiler.analyse.directives import (
    BUILT_IN_DIRECTIVES,
    bound_path,
    global_directive,
    is_translated,
    kit_component_for,
    needs_context,
    needs_expression,
    needs_name,
    suits_a_ref,
)
from v2r.migrators.compiler.emit.template.assets import directive_named, imported_asset
from v2r.migrators.compiler.emit.template.jsx import Tag
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import object_of
from v2r.migrators.compiler.parse.template import Directive, Element
from v2r.migrators.js.names import quote
from v2r.migrators.libraries.names import COMPONENTS


def add_directives(visit: Visit) -> None:
    """The first directive is innermost, so that its hooks run first."""
    view, element = visit.view, visit.element
    for directive in (each for each in element.directives if each.name not in BUILT_IN_DIRECTIVES):
        if found := kit_component_for(directive, view.component, view.app):
            holder, dot, part = found[1].partition(".")
            name = view.module.helper(holder, found[0].specifier) + dot + part
            visit.tag = around(view, visit.tag, Tag(name, _binding(view, directive, element)))
        elif not view.access.model and suits_a_ref(directive, element, view.component, view.app):
            visit.tag.refs.append(_as_ref(view, directive, element))
        else:
            visit.tag = around(view, visit.tag, _custom(view, directive, element))


def _as_ref(view: View, directive: Directive, element: Element) -> str:
    if found := global_directive(directive, view.component, view.app):
        definition = imported_asset(found, directive.name, view.module)
    else:
        definition = directive_named(directive.name, view.access, view.script, view.keeps)
    binding = _binding(view, directive, element)
    return view.call("directive", definition, object_of(binding) if binding else "")


def _binding(view: View, directive: Directive, element: Element) -> list[tuple[str, str]]:
    binding = []
    if directive.value:
        binding.append(("value", view.operand(directive.value, element)))
    if directive.dynamic_name:
        binding.append(("arg", view.code(directive.dynamic_name, element)))
    elif directive.argument:
        binding.append(("arg", quote(directive.argument)))
    if directive.modifiers:
        binding.append(("modifiers", object_of([(each, "true") for each in directive.modifiers])))
    return binding


def around(view: View, inner: Tag, outer: Tag) -> Tag:
    outer.props += [each for each in inner.props if each[0] == "key"]
    inner.props = [each for each in inner.props if each[0] != "key"]
    outer.children = [inner.write(view.module)]
    return outer


def _custom(view: View, directive: Directive, element: Element) -> Tag:
    of_a_library = is_translated(directive, view.component, view.app)
    helper = ("LibraryDirective", COMPONENTS) if of_a_library else ("Directive", "@v2r")
    tag = Tag(view.module.helper(*helper))
    tag.add("use", directive_named(directive.name, view.access, view.script, view.keeps))
    if needs_name(directive, view.component, view.app):
        tag.add("as", quote(directive.name))
    tag.props += _binding(view, directive, element)
    if directive.value and needs_expression(directive, view.component, view.app):
        tag.add("expression", quote(directive.source))
    path = view.access.model and bound_path(directive, element, view.component, view.app)
    if path:
        tag.add("boundTo", quote(path))
    if view.access.model and (path or needs_context(directive, view.component, view.app)):
        tag.add("context", view.access.model)
    return tag
