"""A library's tag as a component of its kit, whose props, events and slots are known."""

from v2r.migrators.compiler.emit.template.attributes import asset_url, computed_name
from v2r.migrators.compiler.emit.template.bindings import write_back
from v2r.migrators.compiler.emit.template.components import add_events, prop_name
from v2r.migrators.compiler.emit.template.slots import add_slots
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import camelize, hyphenate, listener_prop
from v2r.migrators.compiler.parse.template import Attribute, Element
from v2r.migrators.js.names import quote
from v2r.migrators.kits import KitTag


def fill_kit_tag(visit: Visit) -> None:
    view, element, tag, mapped = visit.view, visit.element, visit.tag, visit.target.mapped
    assert mapped
    for each in element.directives:
        if each.name == "bind" and each.value:
            tag.defaults.append(_spread(view, view.code(each.value, element), mapped))
    for attribute in visit.attributes:
        if attribute.dynamic_name:
            tag.additions.append(_spread(view, computed_name(view, attribute, element), mapped))
        else:
            tag.add(prop_name(attribute.name, None), _value(view, element, attribute, mapped))
        if attribute.bound:
            tag.props += view.access.more_props(element, attribute.name, attribute.bound.node)
    bound = []
    if (model := element.directive("model")) and model.value:
        tag.add(camelize(mapped.model.prop), view.code(model.value, element))
        bound.append((mapped.model.event, write_back(view, model.value, element, model)))
    # React's spelling would let a listener of an event that is never emitted pass for another.
    spelt = {*map(listener_prop, mapped.events), *map(camelize, mapped.props)}
    unheard = [
        each
        for each in element.listeners
        if each.event not in mapped.events and listener_prop(each.event) in spelt
    ]
    add_events(view, element, tag, None, bound=bound, unheard=unheard)
    add_slots(view, element, tag, None, visit.writer, known=mapped.slots)


def _spread(view: View, code: str, mapped: KitTag) -> str:
    props = view.call("toProps", code)
    if not mapped.flags:
        return props
    listed = f"[{', '.join(quote(camelize(each)) for each in mapped.flags)}]"
    flags = view.module.hoist(listed, f"flagsOf{mapped.component}")
    return f"{view.module.helper('withFlags', '@v2r/kit')}({props}, {flags})"


def _value(view: View, element: Element, attribute: Attribute, mapped: KitTag) -> str:
    if attribute.bound:
        return view.value(attribute.bound, element)
    name, value = hyphenate(attribute.name), attribute.static or ""
    if value and attribute.name in view.app.project.build.asset_attributes.get(element.tag, []):
        return asset_url(view, value, attribute.line)
    return "true" if name in mapped.flags and value in ("", name) else quote(value)
