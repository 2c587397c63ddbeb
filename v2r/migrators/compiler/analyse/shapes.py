"""Chooses the simplest shape that behaves as the original does."""

import re
from dataclasses import dataclass, field

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.directives import needs_context
from v2r.migrators.compiler.analyse.homes import (
    Home,
    NeedsModelError,
    place_members,
    require,
    stays_here,
)
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.analyse.uses import Use, tested_slot
from v2r.migrators.compiler.names import camelize, listener_prop, slot_prop, words
from v2r.migrators.compiler.parse.definition import Member, Prop, returned
from v2r.migrators.scaffold.names import is_identifier
from v2r.migrators.syntax import text
from v2r.specs.translation import Shape

LIFECYCLE_HOOKS = ("created", "mounted", "activated", "deactivated", "beforeDestroy", "destroyed")
_TRANSLATED = words("$emit $refs $router $route $store $set $delete $nextTick $style")
_NEED_A_MODEL = words("""$attrs $listeners $slots $scopedSlots $el $parent $children $options $data
    $props $on $off $once $watch $forceUpdate $destroy $mount $createElement $vnode $isServer""")
_PLAIN_OPTIONS = words("props components directives filters model")


@dataclass
class Plan:
    shape: Shape
    homes: dict[str, Home] = field(default_factory=dict)
    reason: str = ""
    """Why it needs a model."""


def choose_shape(component: Component, app: App, *, demoted: bool) -> Plan:
    try:
        require(not demoted and not app.needs_models, "every component needs one")
        _check_definition(component, app)
        _check_template(component, app)
        for use in component.uses:
            _check_use(use, component, app)
        homes = place_members(component)
    except NeedsModelError as error:
        return Plan("model", reason=str(error))
    definition = component.definition
    is_stateful = {*homes.values()} & {"state", "field", "getter"} or component.uses_of("$refs")
    return Plan(
        "hooks" if is_stateful or definition.hooks or definition.watchers else "function", homes
    )


def _check_definition(component: Component, app: App) -> None:
    definition = component.definition
    require(not component.is_reached and not component.is_inherited, "other code reaches into it")
    require(not definition.bases, "it has mixins")
    require(definition.template is not None, "it has a render function")
    require(not definition.options.keys() - _PLAIN_OPTIONS, "it has other options")
    require(definition.is_expanded and not definition.data_function, "some members are computed")
    require(definition.hooks.keys() <= {*LIFECYCLE_HOOKS}, "it has other hooks")
    tables = (definition.props, definition.data, definition.computed, definition.methods)
    names = [name for table in tables for name in table]
    require(len(names) == len({*names}), "two members share a name")
    require(all(is_identifier(n) and n[0] not in "_$" for n in names), "a member's name is unusual")
    require(
        not definition.declarations
        or all(use.name in names or use.name[:1] == "$" for use in component.uses),
        "it has plain fields",
    )
    for method in definition.methods.values():
        require(
            method.is_function or _is_plain_import(method, component, app), "a method is wrapped"
        )
    for prop in definition.props.values():
        _check_prop(prop, component)
    for watcher in definition.watchers:
        watched = watcher.path.partition(".")[0]
        is_handled = (
            watcher.handler.type in syntax.FUNCTIONS
            or syntax.string_value(watcher.handler) in definition.methods
        )
        require(is_handled, "a watcher's handler is computed")
        require(
            watched in (*definition.data, *definition.computed, "$route", "$store"),
            "it watches a prop",
        )
    events = [listener_prop(each) for each in {*component.emitted} if each]
    require(len(events) == len({*events}) and not {*events} & {*names}, "two events share a name")


def _is_plain_import(method: Member, component: Component, app: App) -> bool:
    origin = app.origin(text(method.node), component.source)
    declared = origin and origin[0].declaration(origin[1])
    return bool(
        declared
        and declared.type in syntax.FUNCTIONS
        and not re.search(r"\bthis\b", text(declared))
    )


def _check_prop(prop: Prop, component: Component) -> None:
    require(prop.is_understood, "a prop's definition is computed")
    require(not prop.name.endswith("Slot"), "a prop is named like a slot")
    uses = component.uses_of(prop.name)
    require(not any(use.is_write or use.is_bound for use in uses), "it writes to a prop")
    if "Boolean" in prop.types:
        for site in component.sites:
            given = [
                a.bound.node
                for a in site.element.attributes
                if a.bound and camelize(a.name) == prop.name
            ]
            kinds = {site.user.kind(each, site.element) for each in given}
            require(not kinds & {"string", "text"}, "a string is cast to a Boolean prop")
    if prop.default is None or component.kind(prop.default) in PRIMITIVES:
        return
    require("this" not in text(prop.default), "a prop's default reads the component")
    # A default that is made anew for each render must not be kept, changed or compared.
    is_function = prop.types == ["Function"] and all(use.is_call for use in uses)
    made = returned(prop.default) if prop.default.type in syntax.FUNCTIONS else None
    is_literal = made is not None and syntax.unwrap(made).type in ("array", "object")
    is_shown = all(use.owner is None and stays_here(use) for use in uses)
    require(is_function or (is_literal and is_shown), "a prop's default is an object")


def _check_template(component: Component, app: App) -> None:
    for element in component.elements:
        name = element.attribute("name")
        if element.tag == "slot":
            is_static = not (name and name.bound)
            require(
                is_static and is_identifier(slot_prop(element.static("name") or "default")),
                "a slot's name is computed",
            )
        if ref := element.attribute("ref"):
            in_loop = any(each.loop for each in (element, *element.ancestors))
            twins = [each for each in component.elements if each.static("ref") == ref.static]
            require(not ref.bound and not in_loop and len(twins) == 1, "it has a list of refs")
        require(
            not any(needs_context(each, component, app) for each in element.directives),
            "a directive reads the component",
        )


def _check_use(use: Use, component: Component, app: App) -> None:
    name = use.name
    require(name, "`this` is passed on")
    if slot := tested_slot(use):
        require(is_identifier(slot_prop(slot)), "a slot's name is unusual")
        return
    require(name not in _NEED_A_MODEL, f"it uses {name}")
    if component.definition.declares(name) or name in component.definition.visible_imports:
        require(not (use.is_write and name in component.definition.methods), "a method is replaced")
        return
    require(name.startswith("$") and not use.is_write, f"{name} is not declared")
    if name == "$emit":
        require(use.is_call and None not in component.emitted, "an event's name is computed")
        require(
            all(is_identifier(listener_prop(str(e))) for e in component.emitted),
            "an event's name is unusual",
        )
    elif name == "$refs":
        wanted = text(syntax.field(use.parent, "property")) or syntax.string_value(
            syntax.field(use.parent, "index")
        )
        require(
            wanted and any(each.static("ref") == wanted for each in component.elements),
            "a ref's name is computed",
        )
        require(
            not Timing(component).runs_in(use.owner, "beforeDestroy", "destroyed"),
            "a ref outlives its element",
        )
    elif name not in _TRANSLATED:
        # The root model stands in for this one, which a member that looks at `this` would notice.
        pattern = rf"prototype\.{re.escape(name)}\s*=\s*(async\s+)?function[\s\S]{{0,400}}?\bthis\b|prototype,\s*['\"]{re.escape(name)}['\"][\s\S]{{0,200}}?\bthis\b(?!\.\$root)"
        require(not app.mentions(pattern), f"{name} reads the component")
        require(
            name not in ("$v", "$validator", "$apollo", "$bvToast", "$bvModal"),
            f"{name} belongs to the component",
        )
        require(
            not (name in ("$t", "$tc") and app.mentions(r"<i18n[\s>]|\bi18n\s*:\s*\{")),
            "messages may be local",
        )
