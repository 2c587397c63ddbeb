"""Where a controlled input behaves as `v-model` does."""

from typing import Literal

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.literals import primitive, primitives
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.graphs import reachable
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.template import Element, all_elements
from v2r.migrators.js.scopes import root_identifier
from v2r.migrators.js.syntax import items, text

Control = Literal["text", "checkbox", "radio", "select", "any"]

# React moves the caret of an `email` or `number` field as it writes the `value` attribute.
_KEEP_THEIR_TEXT = (None, "text", "search", "tel", "url", "password")
_TELL_OF_A_CHANGE = words("input change compositionstart compositionupdate compositionend")


def control_of(element: Element) -> Control:
    kind = element.attribute("type")
    if element.tag != "input":
        return "select" if element.tag == "select" else "text"
    if kind and kind.bound:
        return "any"
    by_type: dict[str | None, Control] = {"checkbox": "checkbox", "radio": "radio"}
    return by_type.get(element.static("type"), "text")


def may_be_controlled(element: Element, component: Component, app: App) -> bool:
    model, control = element.directive("model"), control_of(element)
    assert model and model.value
    modifiers = {*model.modifiers} - ({"number"} if control == "select" else set())
    has_more = modifiers or element.directives != [model] or element.attribute("ref")
    listeners = (each for holder in (element, *element.ancestors) for each in holder.listeners)
    # React tells of a choice during the click, and Vue after it.
    events = _TELL_OF_A_CHANGE | ({"click"} if control in ("checkbox", "radio") else set())
    is_heard = any(each.dynamic_name or each.event in events for each in listeners)
    if has_more or is_heard or app.remembered(_touches_fields):
        return False
    kind, name = component.kind(model.value, element), component.member_at(model.value) or ""
    if control == "checkbox":
        return kind == "boolean"
    if control == "radio":
        return kind == "string" and element.static("value") is not None
    if control == "select":
        return _offers_every_value(element, name, component)
    field = component.member_at(root_identifier(model.value))
    is_text = control == "text" and element.static("type") in _KEEP_THEIR_TEXT
    is_bare = is_text and not element.attribute("value") and not element.children
    return bool(is_bare and field and not _is_followed(field, element, component))


def _touches_fields(app: App) -> bool:
    """React keeps the `value` attribute current, and misses an event that a script makes up."""
    types = (e.static("type") for each in app.sources.values() for e in each.elements)
    scripts = (each.code for each in app.sources.values())
    resets = (call for each in app.sources.values() for call in each.code.calls("reset"))
    return (
        "reset" in types
        or any("form" in text(each).lower() for each in resets)
        or any("dispatchEvent" in e.members and e.strings & {"input", "change"} for e in scripts)
        or app.stylesheets.selects_values
    )


def _is_followed(name: str, element: Element, component: Component) -> bool:
    """Whether the page or a watcher would show the text that Vue holds back during IME input."""
    definition = component.definition
    model = element.directive("model")
    path = text(model.value if model else None)

    def is_meant(use: Use) -> bool:
        """`form.name` is not read by `form.age`."""
        read = (
            text(use.parent).removeprefix("this.") if use.parent.type == "member_expression" else ""
        )
        return use.name != name or path == name or not read or f"{path}.".startswith(f"{read}.")

    def readers(member: str) -> list[str]:
        owners = (use.owner for use in component.uses_of(member) if use.is_read and is_meant(use))
        return [each.name for each in owners if isinstance(each, Member)]

    followers = reachable([name], readers)
    shown = (use for each in followers for use in component.uses_of(each) if use.owner is None)
    is_watched = any(each.path.partition(".")[0] in followers for each in definition.watchers)
    is_shown = any(is_meant(use) and not _is_in_binding(use, element) for use in shown)
    return is_watched or is_shown or bool(definition.hooks_named("updated") or definition.bases)


def _is_in_binding(use: Use, element: Element) -> bool:
    model = element.directive("model")
    return bool(model and model.value and root_identifier(model.value) == use.node)


def options_of(select: Element, component: Component) -> list[str] | list[float] | None:
    """The values that `v-model` can get from it, if they are known, and all strings or numbers."""
    model = select.directive("model")
    found: list[str | float | None] = []
    for each in all_elements(select.children):
        given = each.attribute("value")
        if each.condition or each.is_else or each.attribute("selected") or each.directive("bind"):
            return None
        if each.tag == "option" and given:
            bound = given.bound and not given.bound.filters and given.bound.node
            values = primitives(bound, each, component) if bound else [given.static]
            found += values or [None]
        elif each.tag != "optgroup":
            return None
    if model and "number" in model.modifiers:
        found = [float(e) if isinstance(e, str) and e.isdecimal() else e for e in found]
    elif strings := [each for each in found if isinstance(each, str)]:
        return strings if len({*strings}) == len(found) else None
    numbers = [each for each in found if isinstance(each, float)]
    return numbers if len({*numbers}) == len(found) else None


def _offers_every_value(select: Element, name: str, component: Component) -> bool:
    """For a value that no option has, React shows the first option, and Vue none."""
    declared, offered = component.definition.data.get(name), options_of(select, component)
    if not (declared and offered and component.is_closed) or select.attribute("multiple"):
        return False
    uses = component.uses_of(name)
    writes = (each.parent for each in uses if each.is_write)
    values = [items(e)[1] if e.type == "assignment_expression" else e for e in writes]
    is_bound_once = all(each.element is select for each in uses if each.is_bound)
    return is_bound_once and {*map(primitive, [declared.node, *values])} <= {*offered}
