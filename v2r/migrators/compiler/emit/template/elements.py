"""One element or component, with all that is written on its tag."""

from v2r.migrators.compiler.analyse.sites import root_elements
from v2r.migrators.compiler.emit.template import wrappers
from v2r.migrators.compiler.emit.template.attributes import SPECIAL_ATTRIBUTES, add_attributes
from v2r.migrators.compiler.emit.template.bindings import bind_control
from v2r.migrators.compiler.emit.template.components import add_events, add_props
from v2r.migrators.compiler.emit.template.events import add_listeners
from v2r.migrators.compiler.emit.template.jsx import Tag, object_of
from v2r.migrators.compiler.emit.template.kit_tags import fill_kit_tag
from v2r.migrators.compiler.emit.template.slots import Writer, add_slots
from v2r.migrators.compiler.emit.template.styles import add_classes, add_style
from v2r.migrators.compiler.emit.template.tags import resolve_tag
from v2r.migrators.compiler.emit.template.text import text_piece
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import hyphenate, words
from v2r.migrators.compiler.parse.expressions import Expression
from v2r.migrators.compiler.parse.template import Attribute, Element
from v2r.migrators.js.names import quote

_VOID = words("area base br col embed hr img input link meta param source track wbr")


def build_tag(view: View, element: Element, writer: Writer) -> Tag:
    if element.attribute("inline-template"):
        view.module.report("inline-template", element.line)
    target = resolve_tag(view, element)
    tag = Tag(target.name, props=[*target.props], line=element.line)
    forwarded = (
        view.forwarded if view.forwarded and element in root_elements(view.component) else {}
    )
    if key := element.attribute("key"):
        tag.add("key", view.attribute(key, element))
    if ref := element.attribute("ref"):
        in_loop = any(each.loop for each in (element, *element.ancestors))
        tag.refs.append(view.access.ref(view.attribute(ref, element), in_loop=in_loop))
    if element in view.name_their_slot and element.slot:
        tag.add("slot", quote(element.slot.name))
    add_classes(view, element, tag, forwarded.get("className"))
    add_style(view, element, tag, forwarded.get("style"), shows=not _is_shown_by_parent(element))
    attributes = [
        e for e in element.attributes if e.name not in SPECIAL_ATTRIBUTES or e.dynamic_name
    ]
    if target.is_element:
        _fill_element(view, element, tag, attributes, writer)
    elif target.mapped:
        fill_kit_tag(view, element, tag, target.mapped, attributes, writer)
        _fill_from_directives(view, element, tag, is_element=False)
    else:
        add_props(view, element, tag, target.component, attributes, is_bridged=target.is_bridged)
        if target.component and target.component.is_inspected and view.app.reads("tag"):
            tag.add("writtenAs", quote(element.tag))
        if view.access.model and view.app.asks_for_its_writer(element, view.component):
            tag.add("writtenIn", view.access.model)
        add_events(view, element, tag, target.component)
        add_slots(view, element, tag, target.component, writer, is_bridged=target.is_bridged)
        _fill_from_directives(view, element, tag, is_element=False)
    for child in filter(_is_shown_by_parent, element.elements):
        show = child.directive("show")
        tag.add("show", view.code(show.value, child) if show and show.value else "false")
    if "..." in forwarded:
        tag.add("...", forwarded["..."])
    return wrappers.wrap(view, element, tag)


def _is_shown_by_parent(element: Element) -> bool:
    """A transition applies `v-show` itself, since it must hide the element only at its end."""
    parent = element.parent
    is_only_child = (
        parent and hyphenate(parent.tag) == "transition" and parent.elements == [element]
    )
    return bool(is_only_child and element.directive("show") and not element.loop)


def _fill_element(
    view: View, element: Element, tag: Tag, attributes: list[Attribute], writer: Writer
) -> None:
    model = element.directive("model")
    if model and model.value and tag.name in ("input", "select", "textarea"):
        taken = bind_control(view, model, element, tag)
        attributes = [each for each in attributes if each not in taken]
    add_attributes(view, element, tag, attributes)
    add_listeners(view, element, tag)
    tag.children = [] if tag.name in _VOID else writer.children(element, lambda _: True)
    _fill_from_directives(view, element, tag, is_element=True)
    if tag.name == "textarea":
        shown = [each for each in tag.children if each.kind != "comment"]
        tag.children = []
        if shown and not model:
            tag.add("defaultValue", shown[0].as_value)


def _fill_from_directives(view: View, element: Element, tag: Tag, *, is_element: bool) -> None:
    for directive in element.directives:
        if directive.name not in ("text", "html") or directive.value is None:
            continue
        content = text_piece(view, [Expression(directive.value)], element)
        tag.children = []
        if tag.name in _VOID:
            continue
        if directive.name == "text":
            tag.children = [content]
        elif is_element:
            tag.add("dangerouslySetInnerHTML", object_of([("__html", content.code)]))
        else:
            markup = object_of([("innerHTML", content.code)])
            tag.add("inheritedAttrs", markup)
