"""`v-model` on a form control."""

from functools import partial

from v2r.migrators.compiler.analyse.controls import control_of, may_be_controlled, options_of
from v2r.migrators.compiler.emit.template.bindings import (
    modifiers_of,
    place_of,
    setter_of,
    stored,
    write_back,
)
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import camelize, object_of
from v2r.migrators.compiler.parse.template import Directive
from v2r.migrators.js.names import quote


def bind_control(visit: Visit) -> None:
    view, element = visit.view, visit.element
    model = element.directive("model")
    if not (model and model.value and visit.tag.name in ("input", "select", "textarea")):
        return
    options = modifiers_of(model, "lazy", "number", "trim") + _take_values(visit)
    settings = object_of(options) if options else ""
    statement = stored(view, model.value, element, "value")
    if statement is None:
        visit.tag.refs.append(
            view.call("bindInput", *place_of(view, model.value, element), settings)
        )
    elif (
        statement
        and view.access.sets_at_once
        and may_be_controlled(element, view.component, view.app)
    ):
        _control(visit, model)
    else:
        write = write_back(view, model.value, element, None)
        setter = setter_of(view, model.value) or write.write(view)
        helper = "bindText" if control_of(element) == "text" else "bindState"
        visit.tag.refs.append(view.call(helper, view.code(model.value, element), setter, settings))


def _take_values(visit: Visit) -> list[tuple[str, str]]:
    """Takes over the attributes that the binding sets. Gives those that it must know."""
    is_choice = control_of(visit.element) in ("checkbox", "radio", "any")
    options = []
    for each in visit.element.attributes:
        is_own_value = each.name == "value" and each.bound
        if is_choice and (is_own_value or each.name in ("true-value", "false-value")):
            options.append((camelize(each.name), visit.view.attribute(each, visit.element)))
        if is_own_value or each.name == "checked":
            visit.attributes.remove(each)
    return options


def _control(visit: Visit, model: Directive) -> None:
    assert model.value
    view, element, tag = visit.view, visit.element, visit.tag
    store = partial(stored, view, model.value, element)
    value, control = view.code(model.value, element), control_of(element)
    event = view.free_name(element, [model.value], "event", "e")
    if control == "radio":
        own = quote(element.static("value") or "")
        tag.add("checked", f"{value} === {own}")
        tag.add("onChange", f"() => {store(own)}")
    elif control == "checkbox":
        tag.add("checked", value)
        tag.add("onChange", f"({event}) => {store(f'{event}.target.checked')}")
    elif control == "select":
        chosen = f"{event}.target.value"
        is_number = all(isinstance(e, float) for e in options_of(element, view.component) or ())
        view.controlled.add(element)
        tag.add("value", value)
        tag.add("onChange", f"({event}) => {store(f'Number({chosen})' if is_number else chosen)}")
    else:
        is_string = view.kind(model.value, element) == "string"
        tag.add("value", value if is_string else f"{value} ?? ''")
        tag.add("onChange", f"({event}) => {store(f'{event}.target.value')}")
