"""Directives that become a component around the element: custom ones and `v-once`."""

from v2r.migrators.compiler.analyse.directives import (
    BUILT_IN_DIRECTIVES,
    bound_path,
    needs_context,
    needs_expression,
    needs_name,
)
from v2r.migrators.compiler.emit.template.assets import directive_named
from v2r.migrators.compiler.emit.template.jsx import Piece, Tag, object_of
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.parse.template import Directive, Element
from v2r.migrators.js.names import quote


def wrap(view: View, element: Element, tag: Tag) -> Tag:
    """The first directive is innermost, so that its hooks run first."""
    for directive in element.directives:
        if directive.name not in BUILT_IN_DIRECTIVES:
            tag = _around(view, tag, _custom(view, directive, element))
    return tag


def once(view: View, element: Element, piece: Piece) -> Piece:
    """In a loop, Vue keeps it only if the row has a key, and only for as long as the row."""
    row = next((each for each in element.ancestors if each.loop), None)
    if not element.directive("once") or (row and not row.attribute("key")):
        return piece
    content = f"() => ({piece.code})"
    if row:
        return Tag(view.module.helper("Once"), children=[Piece(content)]).write(view.module)
    marked = [each for each in view.component.elements if each.directive("once")]
    return Piece(view.call("renderOnce", str(marked.index(element)), content))


def _around(view: View, inner: Tag, outer: Tag) -> Tag:
    outer.props += [each for each in inner.props if each[0] == "key"]
    inner.props = [each for each in inner.props if each[0] != "key"]
    outer.children = [inner.write(view.module)]
    return outer


def _custom(view: View, directive: Directive, element: Element) -> Tag:
    tag = Tag(view.module.helper("Directive"))
    tag.add("use", directive_named(directive.name, view.access, view.script, view.keeps))
    if needs_name(directive, view.component, view.app):
        tag.add("as", quote(directive.name))
    if directive.value:
        tag.add("value", f"({view.code(directive.value, element)})")
    if directive.dynamic_name:
        tag.add("arg", view.code(directive.dynamic_name, element))
    elif directive.argument:
        tag.add("arg", quote(directive.argument))
    if directive.modifiers:
        tag.add("modifiers", object_of([(each, "true") for each in directive.modifiers]))
    if directive.value and needs_expression(directive, view.component, view.app):
        tag.add("expression", quote(directive.source))
    path = view.access.model and bound_path(directive, element, view.component, view.app)
    if path:
        tag.add("boundTo", quote(path))
    if view.access.model and (path or needs_context(directive, view.component, view.app)):
        tag.add("context", view.access.model)
    return tag
