"""Chooses the simplest shape that behaves as the original does."""

from dataclasses import dataclass, field

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component, is_async
from v2r.migrators.compiler.analyse.directives import BUILT_IN_DIRECTIVES, needs_context
from v2r.migrators.compiler.analyse.homes import (
    Home,
    NeedsModelError,
    place_members,
    require,
    stays_here,
)
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.analyse.uses import Use, key_read, tested_slot
from v2r.migrators.compiler.names import camelize, hyphenate, listener_prop, slot_prop, words
from v2r.migrators.compiler.parse.definition import Member, Prop, returned
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.names import is_identifier
from v2r.migrators.js.syntax import FUNCTIONS, text
from v2r.specs.translation import Shape

LIFECYCLE_HOOKS = ("created", "mounted", "activated", "deactivated", "beforeDestroy", "destroyed")
_TRANSLATED = words("$emit $refs $router $route $store $set $delete $nextTick $style")
_NEED_A_MODEL = words("""$attrs $listeners $slots $scopedSlots $el $parent $children $options $data
    $props $on $off $once $watch $forceUpdate $destroy $mount $createElement $vnode $isServer""")
_OF_ONE_COMPONENT = words("$apollo $bvModal $bvToast $v $validator")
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
        _check_options(component)
        _check_members(component, app)
        for element in component.elements:
            _check_element(element, component, app)
        for use in component.uses:
            _check_use(use, component, app)
        homes = place_members(component)
    except NeedsModelError as error:
        return Plan("model", reason=str(error))
    has_state = {*homes.values()} & {"state", "field", "getter"} or component.uses_of("$refs")
    has_effects = component.definition.hooks or component.definition.watchers
    return Plan("hooks" if has_state or has_effects else "function", homes)


def _check_options(component: Component) -> None:
    definition = component.definition
    require(not component.is_reached and not component.is_inherited, "other code reaches into it")
    require(not definition.bases, "it has mixins")
    require(definition.template is not None, "it has a render function")
    require(not definition.options.keys() - _PLAIN_OPTIONS, "it has other options")
    require(definition.is_expanded and not definition.data_function, "some members are computed")
    require(definition.hooks.keys() <= {*LIFECYCLE_HOOKS}, "it has other hooks")
    for watcher in definition.watchers:
        is_named = syntax.string_value(watcher.handler) in definition.methods
        require(is_named or watcher.handler.type in FUNCTIONS, "a watcher's handler is computed")
        watchable = (*definition.data, *definition.computed, "$route", "$store")
        require(watcher.path.partition(".")[0] in watchable, "it watches a prop")


def _check_members(component: Component, app: App) -> None:
    definition = component.definition
    names = [*definition.props, *definition.data, *definition.computed, *definition.methods]
    require(all(is_identifier(n) and n[0] not in "_$" for n in names), "a member's name is unusual")
    names += [listener_prop(each) for each in {*component.emitted} if each]
    require(len(names) == len({*names}), "two members or events share a name")
    for method in definition.methods.values():
        is_plain = method.is_function or _is_plain_import(method, component, app)
        require(is_plain, "a method is wrapped")
    for prop in definition.props.values():
        _check_prop(prop, component)


def _is_plain_import(method: Member, component: Component, app: App) -> bool:
    origin = app.origin(text(method.node), component.source)
    declared = origin and origin[0].declaration(origin[1])
    if declared is None or declared.type not in FUNCTIONS:
        return False
    return not syntax.contains(declared, "this")


def _check_prop(prop: Prop, component: Component) -> None:
    require(prop.is_understood, "a prop's definition is computed")
    require(not prop.name.endswith("Slot"), "a prop is named like a slot")
    uses = component.uses_of(prop.name)
    require(not any(use.is_write or use.is_bound for use in uses), "it writes to a prop")
    for site in component.sites if "Boolean" in prop.types else []:
        for given in site.element.attributes:
            if given.bound and camelize(given.name) == prop.name:
                kind = site.user.kind(given.bound.node, site.element)
                require(kind not in ("string", "text"), "a string is cast to a Boolean prop")
    if prop.default is None or component.kind(prop.default) in PRIMITIVES:
        return
    require(not syntax.contains(prop.default, "this"), "a prop's default reads the component")
    # A default that is made anew for each render must not be kept, changed or compared.
    is_function = prop.types == ["Function"] and all(use.is_call for use in uses)
    made = returned(prop.default) if prop.default.type in FUNCTIONS else None
    is_literal = made is not None and syntax.unwrap(made).type in ("array", "object")
    is_literal &= not is_async(prop.default)
    is_shown = all(use.owner is None and stays_here(use) for use in uses)
    require(is_function or (is_literal and is_shown), "a prop's default is an object")


def _check_element(element: Element, component: Component, app: App) -> None:
    if element.tag == "slot" and (name := element.attribute("name")):
        is_fixed = not name.bound and is_identifier(slot_prop(name.static or "default"))
        require(is_fixed, "a slot's name is computed")
    if ref := element.attribute("ref"):
        in_loop = any(each.loop for each in (element, *element.ancestors))
        twins = [each for each in component.elements if each.static("ref") == ref.static]
        require(not ref.bound and not in_loop and len(twins) == 1, "it has a list of refs")
        is_cached = any(hyphenate(each.tag) == "keep-alive" for each in element.ancestors)
        require(not is_cached, "a ref follows the child that is on show")
    for directive in element.directives:
        require(not needs_context(directive, component, app), "a directive reads the component")
        is_given_method = directive.source.strip() in component.definition.methods
        require(directive.name in BUILT_IN_DIRECTIVES or not is_given_method, "a method is kept")
        # A function renders for every new prop, which would call the directive's `update`.
        shown = {use.name for use in component.uses if use.owner is None}
        shows_props = component.definition.props.keys() <= shown
        require(directive.name in BUILT_IN_DIRECTIVES or shows_props, "a directive counts renders")


def _check_use(use: Use, component: Component, app: App) -> None:
    name, definition = use.name, component.definition
    require(name, "`this` is passed on")
    if slot := tested_slot(use):
        require(is_identifier(slot_prop(slot)), "a slot's name is unusual")
        return
    require(name not in _NEED_A_MODEL, f"it uses {name}")
    if definition.declares(name) or name in definition.visible_imports:
        require(not (use.is_write and name in definition.methods), "a method is replaced")
        return
    require(name.startswith("$") and not use.is_write, f"{name} is not declared")
    if name == "$emit":
        require(use.is_call and None not in component.emitted, "an event's name is computed")
        props = (listener_prop(str(each)) for each in component.emitted)
        require(all(map(is_identifier, props)), "an event's name is unusual")
    elif name == "$refs":
        wanted = key_read(use.parent)
        is_known = wanted and any(each.static("ref") == wanted for each in component.elements)
        require(is_known, "a ref's name is computed")
        is_late = Timing(component).runs_in(use.owner, "beforeDestroy", "destroyed")
        require(not is_late, "a ref outlives its element")
    elif name not in _TRANSLATED:
        require(not _depends_on_its_holder(name, app), f"{name} reads the component")


def _depends_on_its_holder(name: str, app: App) -> bool:
    """The root model stands in for a plugin's `this`, which some members would notice."""
    if name in ("$t", "$tc"):
        return app.facts.has_local_messages
    return name in _OF_ONE_COMPONENT or name in app.facts.members_reading_their_holder
