"""`key`, `ref`, and the name of the slot that an element is for."""

from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.js.names import quote


def add_key(visit: Visit) -> None:
    if key := visit.element.attribute("key"):
        visit.tag.add("key", visit.view.attribute(key, visit.element))


def add_ref(visit: Visit) -> None:
    view, element = visit.view, visit.element
    if ref := element.attribute("ref"):
        in_loop = any(each.loop for each in (element, *element.ancestors))
        visit.tag.refs.append(view.access.ref(view.attribute(ref, element), in_loop=in_loop))
    visit.tag.refs += view.access.more_refs(element)


def add_slot_name(visit: Visit) -> None:
    if visit.element in visit.view.name_their_slot and visit.element.slot:
        visit.tag.add("slot", quote(visit.element.slot.name))
