"""Whether a component without a model can do without `observer` too."""

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.directives import BUILT_IN_DIRECTIVES
from v2r.migrators.compiler.analyse.passing import Passed
from v2r.migrators.compiler.analyse.purity import is_pure
from v2r.migrators.compiler.analyse.sites import may_leave_slot_empty
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.expressions import Expression
from v2r.migrators.compiler.parse.template import Element, Text

_PLAIN_TYPES = {"String", "Number", "Boolean"}


def needs_observer(component: Component, app: App, passed: Passed) -> bool:
    """It does if the runtime must stand between it and its parent, or it may read reactive data."""
    definition = component.definition
    is_looked_up = component.is_routed or component.is_shown_bare or app.names_matter
    if is_looked_up or passed.obstacles or passed.lazy_slots:
        return True
    if definition.hooks or definition.watchers or any(map(_calls_out, component.elements)):
        return True
    if not all(prop.types and {*prop.types} <= _PLAIN_TYPES for prop in definition.props.values()):
        return True
    members = [*definition.computed.values(), *definition.methods.values()]
    for member in members:
        is_rendered = any(use.owner in (None, *members) for use in component.uses_of(member.name))
        if is_rendered and not (member.is_function and is_pure(member.node, component)):
            return True
    return not all(definition.declares(use.name) or _is_harmless(use) for use in component.uses)


def _is_harmless(use: Use) -> bool:
    """For any later `$emit`, an observer keeps the listeners current and contains their errors."""
    is_direct = not isinstance(use.owner, Member) and not use.is_later
    return use.name in ("$style", "$slots") or (use.name == "$emit" and is_direct)


def _calls_out(element: Element) -> bool:
    """To a filter, a directive, the router, or the memory of `v-once`."""
    texts = (each for each in element.children if isinstance(each, Text))
    shown = [
        *(part for each in texts for part in each.parts),
        *(a.bound for a in element.attributes),
    ]
    has_filter = any(isinstance(each, Expression) and each.filters for each in shown)
    if element.directive("once") or may_leave_slot_empty(element):
        return True
    return has_filter or any(each.name not in BUILT_IN_DIRECTIVES for each in element.directives)
