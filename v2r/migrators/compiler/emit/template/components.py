"""The props and listeners that a tag passes to a component."""

import re
from collections.abc import Collection, Iterator
from itertools import chain

from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.library_tags import props_like_listeners
from v2r.migrators.compiler.analyse.passing import takes_model
from v2r.migrators.compiler.analyse.sites import root_elements
from v2r.migrators.compiler.emit.template.attributes import asset_url, computed_name, react_name
from v2r.migrators.compiler.emit.template.bindings import bind_any, write_back
from v2r.migrators.compiler.emit.template.events import handlers_by_event, listener_key
from v2r.migrators.compiler.emit.template.handlers import (
    Handler,
    gives_promise,
    in_sequence,
    make_handler,
)
from v2r.migrators.compiler.emit.template.jsx import Tag
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import (
    SVG_TAGS,
    camelize,
    event_name,
    hyphenate,
    listener_prop,
    object_of,
    passed_as,
)
from v2r.migrators.compiler.parse.template import Attribute, Element, Listener
from v2r.migrators.js.names import is_identifier, quote

Heard = Iterator[tuple[str, Handler]]


def add_props(visit: Visit) -> None:
    view, element, tag, target = visit.view, visit.element, visit.tag, visit.target.component
    for each in element.directives:
        if each.name == "bind" and each.value:
            tag.defaults.append(view.call("toProps", view.code(each.value, element)))
    addresses = view.module.app.project.build.asset_attributes.get(element.tag, [])
    for attribute in visit.attributes:
        if attribute.dynamic_name:
            tag.additions.append(view.call("toProps", computed_name(view, attribute, element)))
        elif attribute.bound:
            tag.add(prop_name(attribute.name, target), view.value(attribute.bound, element))
        elif attribute.static and attribute.name in addresses:
            tag.add(
                prop_name(attribute.name, target), asset_url(view, attribute.static, attribute.line)
            )
        elif attribute.is_bare and (visit.target.is_bridged or _is_no_flag(attribute, visit)):
            # Only a Boolean prop takes it as true, and Vue knows which are.
            tag.add(prop_name(attribute.name, target), "''")
        else:
            tag.add(prop_name(attribute.name, target), _static_value(attribute, target))
    bare = [prop_name(each.name, target) for each in visit.attributes if each.is_bare]
    if bare and view.app.libraries and "is" in dict(tag.props):
        # They are true for the app's plain components, and empty for a library's.
        tag.add("bareAttrs", quote(" ".join(bare)))


def _is_no_flag(attribute: Attribute, visit: Visit) -> bool:
    """For a tag that is looked up as it renders: none of the likely components casts it."""
    is_named = visit.target.is_looked_up and not visit.target.component
    likely = visit.view.app.named_like(visit.element.tag) if is_named else []
    props = (each.definition.props.get(camelize(attribute.name)) for each in likely)
    return bool(likely) and not any(each and "Boolean" in each.types for each in props)


def add_origin(visit: Visit) -> None:
    """For a component whose tag is looked at, or that asks whose template names it."""
    view, element, target = visit.view, visit.element, visit.target.component
    if target and target.is_inspected and view.app.reads("tag"):
        visit.tag.add("writtenAs", quote(element.tag))
    if view.access.model and view.app.asks_for_its_writer(element, view.component):
        visit.tag.add("writtenIn", view.access.model)


def prop_name(written: str, target: Component | None) -> str:
    name = camelize(written)
    if target and name in target.definition.props:
        return passed_as(name)
    if target and _keeps_its_spelling(written, target):
        # The runtime takes a prop in camel case for an attribute with hyphens.
        is_svg = any(each.tag in SVG_TAGS for each in root_elements(target))
        is_exact = is_svg or not target.is_plain or written.lower() in target.definition.props
        return f"attr-{written}" if is_exact else written.lower()
    if re.match(r"(data|aria)-(?!current-value)", written):
        return written
    is_respelt = target and target.is_plain and written in ("tabindex", "readonly")
    return passed_as(react_name(written) if is_respelt else name)


def _keeps_its_spelling(written: str, target: Component) -> bool:
    """Whether it has capitals, and is certain to be an attribute that React has no name for."""
    definition, lower = target.definition, written.lower()
    has_more_props = definition.bases or definition.leftovers.keys() & {"", "props"}
    is_known = react_name(lower) != lower or written == "viewBox"
    return written != lower and not (has_more_props or is_known or definition.is_functional)


def _static_value(attribute: Attribute, target: Component | None) -> str:
    value = attribute.static or ""
    prop = target and target.definition.props.get(camelize(attribute.name))
    if prop and "Boolean" in prop.types:
        prefers_string = "String" in prop.types[: prop.types.index("Boolean")]
        is_true = value in ("", hyphenate(prop.name)) and not prefers_string
        return "true" if is_true else quote(value)
    return "true" if attribute.is_bare and target is None else quote(value)


def add_component_events(visit: Visit) -> None:
    add_events(visit.view, visit.element, visit.tag, visit.target.component)


def add_events(
    view: View,
    element: Element,
    tag: Tag,
    target: Component | None,
    *,
    bound: list[tuple[str, Handler]] | None = None,
    unheard: Collection[Listener] = (),
) -> None:
    """`bound` is given by a caller that has dealt with `v-model`."""
    events: dict[str, list[Handler]] = {}
    found = (
        _model(view, element, tag, target) if bound is None else bound,
        _listeners(view, element, target, unheard),
        _synced(view, element),
    )
    for event, handler in chain(*found):
        events.setdefault(event, []).append(handler)
    declared = props_like_listeners(view.app, view.component, element) if events else set()
    _write_events(view, events, tag, target, declared)
    if native := [each for each in element.listeners if "native" in each.modifiers]:
        tag.add("nativeOn", handlers_by_event(view, native, element))
    for spread in element.directives:
        if spread.value and spread.name == "on":
            tag.additions.append(object_of([("listeners", view.code(spread.value, element))]))
        elif spread.value and spread.name == "bind" and "sync" in spread.modifiers:
            tag.additions.append(view.call("syncEach", view.code(spread.value, element)))


def _model(view: View, element: Element, tag: Tag, target: Component | None) -> Heard:
    model = element.directive("model")
    if model is None or model.value is None:
        return
    prop, event = target.definition.model if target else ("", "")
    if target and takes_model(target):
        tag.add(passed_as(prop), view.code(model.value, element))
        yield event, write_back(view, model.value, element, model)
    else:
        bind_any(view, model, element, tag)


def _listeners(
    view: View, element: Element, target: Component | None, unheard: Collection[Listener]
) -> Heard:
    for listener in element.listeners:
        if "native" in listener.modifiers or listener in unheard:
            continue
        if target and (emitted := _misspelt(listener.event, target)):
            names = {"tag": element.tag, "emitted": emitted, "event": listener.event}
            view.module.report("unheard-event", listener.line, **names)
            continue
        wanted = "event" if {"stop", "prevent"} & {*listener.modifiers} else "value"
        handler = make_handler(view, listener, element, wanted)
        # A model or a library's component reports a rejection. A plain function only calls.
        may_be_plain = target and not view.app.needs_models
        if may_be_plain and gives_promise(view, listener):
            code = view.call("reporting", handler.write(view))
            handler = Handler("...args", [f"{code}(...args)"], code, takes_more=True)
        yield listener_key(view, listener, element), handler


def _synced(view: View, element: Element) -> Heard:
    for each in element.attributes:
        if "sync" in each.modifiers and each.bound:
            name = each.dynamic_name and view.code(each.dynamic_name, element)
            event = f"[`update:${{{name}}}`]" if name else f"update:{camelize(each.name)}"
            yield event, write_back(view, each.bound.node, element, None)


def _misspelt(event: str, target: Component) -> str | None:
    """The event that React's spelling would confuse with this one. Vue tells them apart."""
    if event in target.emitted or None in target.emitted or not target.is_plain:
        return None
    return next((e for e in target.emitted if e and listener_prop(e) == listener_prop(event)), None)


def _write_events(
    view: View,
    events: dict[str, list[Handler]],
    tag: Tag,
    target: Component | None,
    declared: set[str],
) -> None:
    emitted = target.emitted if target and target.is_plain else []
    taken = {*dict(tag.props), *(target.definition.props if target else declared)}
    by_name = []
    for event, handlers in events.items():
        prop, code = listener_prop(event), in_sequence(view, handlers)
        is_heard = event_name(prop) == event or event in emitted
        if is_heard and is_identifier(prop) and prop not in taken:
            tag.add(prop, code)
        else:
            by_name.append((event, code))
    if by_name:
        tag.add("listeners", object_of(by_name))
