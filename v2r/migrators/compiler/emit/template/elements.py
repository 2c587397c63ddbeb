"""One element or component. Each construct on its tag has a visitor, in one of these tables."""

from v2r.migrators.compiler.emit.template import (
    attributes,
    components,
    content,
    controls,
    directives,
    events,
    head_tags,
    identity,
    kit_tags,
    root,
    router_tags,
    styles,
)
from v2r.migrators.compiler.emit.template.jsx import Tag
from v2r.migrators.compiler.emit.template.slots import Writer
from v2r.migrators.compiler.emit.template.tags import resolve_tag
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit, Visitor
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.template import Element

_HAVE_THEIR_OWN_VISITOR = words("class style key ref is")

_FIRST: tuple[Visitor, ...] = (
    identity.add_key,
    identity.add_ref,
    identity.add_slot_name,
    styles.add_classes,
    styles.add_style,
)
_OF_AN_ELEMENT: tuple[Visitor, ...] = (
    router_tags.add_link_props,
    controls.bind_control,
    attributes.add_attributes,
    head_tags.keep_in_place,
    events.add_listeners,
    content.add_children,
)
_OF_A_KIT_TAG: tuple[Visitor, ...] = (kit_tags.fill_kit_tag,)
_OF_A_COMPONENT: tuple[Visitor, ...] = (
    components.add_props,
    components.add_origin,
    components.add_component_events,
    content.add_component_slots,
)
_LAST: tuple[Visitor, ...] = (
    content.add_text_or_html,
    content.add_default_text,
    styles.add_show_of_child,
    root.add_rest,
    styles.add_show_of_component,
    directives.add_directives,
)


def build_tag(view: View, element: Element, writer: Writer) -> Tag:
    if element.attribute("inline-template"):
        view.module.report("inline-template", element.line)
    target = router_tags.router_target(view, element) or resolve_tag(view, element)
    tag = Tag(target.name, props=[*target.props], line=element.line)
    given = [
        e for e in element.attributes if e.name not in _HAVE_THEIR_OWN_VISITOR or e.dynamic_name
    ]
    visit = Visit(view, element, target, tag, writer, given)
    own = (
        _OF_AN_ELEMENT if target.is_element else _OF_A_KIT_TAG if target.mapped else _OF_A_COMPONENT
    )
    for visitor in (*_FIRST, *own, *_LAST):
        visitor(visit)
    return visit.tag
