"""Chooses the simplest shape that behaves as the original does, and where each member lives in it.

Without a class, members are the locals of a function that runs again for each render. So nothing
that runs later than its render may read a prop or a piece of React state: it would see an old one.
"""

import re
from dataclasses import dataclass, field
from typing import Literal

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.directives import needs_context
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.purity import cannot_throw, is_pure
from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.analyse.uses import Use, tested_slot
from v2r.migrators.compiler.names import camelize, listener_prop, slot_prop, words
from v2r.migrators.compiler.parse.definition import Member, Prop, returned
from v2r.migrators.compiler.parse.scopes import outermost
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.scaffold.names import is_identifier
from v2r.migrators.syntax import text
from v2r.specs.translation import Shape

Home = Literal["constant", "state", "field", "derived", "getter", "inline", "call"]
"""For data: a `const`, `useState`, or a field of the observable. For a computed value: a `const` of
each render, a getter of the observable, its expression at each use, or a function."""

LIFECYCLE_HOOKS = ("created", "mounted", "activated", "deactivated", "beforeDestroy", "destroyed")
_TRANSLATED = words("$emit $refs $router $route $store $set $delete $nextTick $style")
_NEED_A_MODEL = words("""$attrs $listeners $slots $scopedSlots $el $parent $children $options $data
    $props $on $off $once $watch $forceUpdate $destroy $mount $createElement $vnode $isServer""")
_PLAIN_OPTIONS = words("props components directives filters model")


class NeedsModelError(Exception):
    """Says why."""


@dataclass
class Plan:
    shape: Shape
    homes: dict[str, Home] = field(default_factory=dict)
    reason: str = ""
    """Why it needs a model."""


def choose_shape(component: Component, app: App, *, demoted: bool) -> Plan:
    try:
        _require(not demoted and not app.needs_models, "every component needs one")
        _check_definition(component, app)
        _check_template(component, app)
        for use in component.uses:
            _check_use(use, component, app)
        homes = _place(component)
    except NeedsModelError as error:
        return Plan("model", reason=str(error))
    definition = component.definition
    is_stateful = {*homes.values()} & {"state", "field", "getter"} or component.uses_of("$refs")
    return Plan(
        "hooks" if is_stateful or definition.hooks or definition.watchers else "function", homes
    )


def _require(holds: object, reason: str) -> None:
    if not holds:
        raise NeedsModelError(reason)


def _check_definition(component: Component, app: App) -> None:
    definition = component.definition
    _require(not component.is_reached and not component.is_inherited, "other code reaches into it")
    _require(not definition.bases, "it has mixins")
    _require(definition.template is not None, "it has a render function")
    _require(not definition.options.keys() - _PLAIN_OPTIONS, "it has other options")
    _require(definition.is_expanded and not definition.data_function, "some members are computed")
    _require(definition.hooks.keys() <= {*LIFECYCLE_HOOKS}, "it has other hooks")
    tables = (definition.props, definition.data, definition.computed, definition.methods)
    names = [name for table in tables for name in table]
    _require(len(names) == len({*names}), "two members share a name")
    _require(
        all(is_identifier(n) and n[0] not in "_$" for n in names), "a member's name is unusual"
    )
    _require(
        not definition.declarations
        or all(use.name in names or use.name[:1] == "$" for use in component.uses),
        "it has plain fields",
    )
    for method in definition.methods.values():
        _require(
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
        _require(is_handled, "a watcher's handler is computed")
        _require(
            watched in (*definition.data, *definition.computed, "$route", "$store"),
            "it watches a prop",
        )
    events = [listener_prop(each) for each in {*component.emitted} if each]
    _require(len(events) == len({*events}) and not {*events} & {*names}, "two events share a name")


def _is_plain_import(method: Member, component: Component, app: App) -> bool:
    origin = app.origin(text(method.node), component.source)
    declared = origin and origin[0].declaration(origin[1])
    return bool(
        declared
        and declared.type in syntax.FUNCTIONS
        and not re.search(r"\bthis\b", text(declared))
    )


def _check_prop(prop: Prop, component: Component) -> None:
    _require(prop.is_understood, "a prop's definition is computed")
    _require(not prop.name.endswith("Slot"), "a prop is named like a slot")
    uses = component.uses_of(prop.name)
    _require(not any(use.is_write or use.is_bound for use in uses), "it writes to a prop")
    if "Boolean" in prop.types:
        for site in component.sites:
            given = [
                a.bound.node
                for a in site.element.attributes
                if a.bound and camelize(a.name) == prop.name
            ]
            kinds = {site.user.kind(each, site.element) for each in given}
            _require(not kinds & {"string", "text"}, "a string is cast to a Boolean prop")
    if prop.default is None or component.kind(prop.default) in PRIMITIVES:
        return
    _require("this" not in text(prop.default), "a prop's default reads the component")
    # A default that is made anew for each render must not be kept, changed or compared.
    is_function = prop.types == ["Function"] and all(use.is_call for use in uses)
    made = returned(prop.default) if prop.default.type in syntax.FUNCTIONS else None
    is_literal = made is not None and syntax.unwrap(made).type in ("array", "object")
    is_shown = all(use.owner is None and _stays_here(use) for use in uses)
    _require(is_function or (is_literal and is_shown), "a prop's default is an object")


def _stays_here(use: Use) -> bool:
    """Whether the template only looks into the value, or gives it to an element."""
    element = use.element
    if element is None or any(
        d.value and use.node in syntax.walk(d.value)
        for d in element.directives
        if d.name not in ("show", "html", "text")
    ):
        return False
    is_looked_into = syntax.field(use.parent, "object") == outermost(use.node)
    is_attribute = any(
        a.bound and a.name not in ("class", "style") and use.node in syntax.walk(a.bound.node)
        for a in element.attributes
    )
    return is_looked_into or is_native(tag_of(element)) or not is_attribute


def _check_template(component: Component, app: App) -> None:
    for element in component.elements:
        name = element.attribute("name")
        if element.tag == "slot":
            is_static = not (name and name.bound)
            _require(
                is_static and is_identifier(slot_prop(element.static("name") or "default")),
                "a slot's name is computed",
            )
        if ref := element.attribute("ref"):
            in_loop = any(each.loop for each in (element, *element.ancestors))
            twins = [each for each in component.elements if each.static("ref") == ref.static]
            _require(not ref.bound and not in_loop and len(twins) == 1, "it has a list of refs")
        _require(
            not any(needs_context(each, component, app) for each in element.directives),
            "a directive reads the component",
        )


def _check_use(use: Use, component: Component, app: App) -> None:
    name = use.name
    _require(name, "`this` is passed on")
    if slot := tested_slot(use):
        _require(is_identifier(slot_prop(slot)), "a slot's name is unusual")
        return
    _require(name not in _NEED_A_MODEL, f"it uses {name}")
    if component.definition.declares(name) or name in component.definition.visible_imports:
        _require(
            not (use.is_write and name in component.definition.methods), "a method is replaced"
        )
        return
    _require(name.startswith("$") and not use.is_write, f"{name} is not declared")
    if name == "$emit":
        _require(use.is_call and None not in component.emitted, "an event's name is computed")
        _require(
            all(is_identifier(listener_prop(str(e))) for e in component.emitted),
            "an event's name is unusual",
        )
    elif name == "$refs":
        wanted = text(syntax.field(use.parent, "property")) or syntax.string_value(
            syntax.field(use.parent, "index")
        )
        _require(
            wanted and any(each.static("ref") == wanted for each in component.elements),
            "a ref's name is computed",
        )
        _require(
            not Timing(component).runs_in(use.owner, "beforeDestroy", "destroyed"),
            "a ref outlives its element",
        )
    elif name not in _TRANSLATED:
        # The root model stands in for this one, which a member that looks at `this` would notice.
        pattern = rf"prototype\.{re.escape(name)}\s*=\s*(async\s+)?function[\s\S]{{0,400}}?\bthis\b|prototype,\s*['\"]{re.escape(name)}['\"][\s\S]{{0,200}}?\bthis\b(?!\.\$root)"
        _require(not app.mentions(pattern), f"{name} reads the component")
        _require(
            name not in ("$v", "$validator", "$apollo", "$bvToast", "$bvModal"),
            f"{name} belongs to the component",
        )
        _require(
            not (name in ("$t", "$tc") and app.mentions(r"<i18n[\s>]|\bi18n\s*:\s*\{")),
            "messages may be local",
        )


def _place(component: Component) -> dict[str, Home]:
    definition, timing = component.definition, Timing(component)
    for member in definition.data.values():
        reads = {use.name for use in component.uses_in(member) if not use.is_later}
        _require(
            not reads & {*definition.data, *definition.computed, *definition.methods},
            "its data is made by its own members",
        )
    rendered = {use.name for each in timing.reached_from([None]) for use in component.uses_in(each)}
    # A function renders for any new prop, and would then show what Vue had not noticed.
    is_unnoticed = any(_writes_unseen(use, component) for use in component.uses)
    _require(definition.props.keys() <= rendered or not is_unnoticed, "it adds keys unnoticed")
    homes: dict[str, Home] = {}
    for name, member in definition.data.items():
        is_fixed = not any(use.is_write or use.is_bound for use in component.uses_of(name))
        is_literal = syntax.unwrap(member.node).type in ("string", "number", "true", "false")
        is_watched = any(each.path == name for each in definition.watchers)
        homes[name] = "constant" if is_fixed and is_literal and not is_watched else "field"
    changing = [name for name, home in homes.items() if home == "field"]
    for home in ("state", "field"):
        trial: dict[str, Home] = homes | dict.fromkeys(changing, home)  # type: ignore[arg-type]
        try:
            _require(home == "field" or timing.allows_react_state(changing), "")
            _place_computed(component, trial, timing)
            _require(not timing.has_stale_reads(trial), "a callback would see an old prop")
            _require(not timing.has_unstable_callbacks(), "a method's identity matters")
        except NeedsModelError:
            if home == "field":
                raise
        else:
            return trial
    return homes


def _writes_unseen(use: Use, component: Component) -> bool:
    """By index, to a key that the data does not start with, or with `delete`."""
    data, inner = component.definition.data.get(use.name), use.parent
    if data is None or syntax.field(inner, "object") != outermost(use.node):
        return False
    is_known = text(syntax.field(inner, "property")) in syntax.members(data.node)
    is_deleted = text(syntax.field(inner.parent, "operator")) == "delete"
    return is_deleted or (Use("", inner, None).is_write and not is_known)


def _place_computed(component: Component, homes: dict[str, Home], timing: Timing) -> None:
    definition = component.definition
    # Readers first: a value can be a `const` of the render only if all its readers are.
    for name in reversed(timing.computed_order()):
        member = definition.computed[name]
        uses = component.uses_of(name)
        is_written = member.setter or any(use.is_write or use.is_bound for use in uses)
        is_watched = any(each.path.partition(".")[0] == name for each in definition.watchers)
        of_render = timing.depends_on(
            name, {*definition.props, *(n for n, h in homes.items() if h == "state")}
        )
        readers = [use.owner for use in uses if use.owner is not None]
        only_renders = all(
            isinstance(o, Member)
            and definition.computed.get(o.name) is o
            and homes.get(o.name) == "derived"
            for o in readers
        )
        result = returned(member.node)
        is_path = result is not None and re.fullmatch(
            r"[\w$][\w$.\[\]'\"/-]+(\('[\w/]+'\)[\w$.]*)?", text(result)
        )
        pure = is_path or is_pure(member.node, component)
        keeps_identity = is_path or component.kind(uses[0].node) in PRIMITIVES if uses else True
        repeatable = not is_written and (
            pure
            or (
                of_render
                and is_pure(member.node, component, trusts_imports=True)
                and _calls_pure_imports(member, component)
            )
        )
        repeatable = repeatable and (
            keeps_identity or all(use.owner is None and _stays_here(use) for use in uses)
        )
        is_safe = any(_always_runs(use) for use in uses) or (
            cannot_throw(member.node, component)
            and (member.is_mapped or not timing.reads_computed(member))
        )
        if (
            repeatable
            and only_renders
            and not is_watched
            and is_safe
            and not any(use.is_later for use in uses)
        ):
            homes[name] = "derived"
        elif not is_written and member.is_mapped:
            homes[name] = "inline"
        elif not of_render:
            homes[name] = "getter"
        else:
            _require(repeatable and not is_watched, "a computed value needs its cache")
            homes[name] = "call"


def _calls_pure_imports(member: Member, component: Component) -> bool:
    """An imported function that is only given members, and gives a plain test or text of them."""
    names = [
        e
        for e in syntax.walk(member.node)
        if e.type == "identifier" and text(e) in component.source.imports
    ]
    return all(
        e.parent
        and syntax.field(e.parent, "function") == e
        and syntax.arguments(e.parent)
        and e.parent.parent
        and e.parent.parent.type != "expression_statement"
        for e in names
    )


def _always_runs(use: Use) -> bool:
    element = use.element
    if element is None or use.owner is not None:
        return False
    guards = ("ternary_expression", "binary_expression", *syntax.FUNCTIONS)
    if any(
        each.type in guards and syntax.items(each)[0] != use.node
        for each in syntax.ancestors(use.node)
    ):
        return False
    own = [element.loop.source] if element.loop else [] if element.is_else else [element.condition]
    is_head = any(each and use.node in syntax.walk(each) for each in own)
    return (
        not any(
            _is_optional(each) for each in ([] if is_head else [element]) + [*element.ancestors]
        )
        and not element.is_else
    )


def _is_optional(element: Element) -> bool:
    is_lazy = element.slot is not None and element.slot.parameters is not None
    return bool(
        element.condition or element.is_else or element.loop or is_lazy or element.tag == "slot"
    )
