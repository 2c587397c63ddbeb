"""Whether a component without a model can do without `observer` too."""

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.directives import BUILT_IN_DIRECTIVES
from v2r.migrators.compiler.analyse.passing import Passed
from v2r.migrators.compiler.analyse.purity import is_pure
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.expressions import Expression
from v2r.migrators.compiler.parse.template import Element, Text


def needs_observer(component: Component, app: App, passed: Passed) -> bool:
    """It does if it may read reactive data, or if the runtime must stand between it and its parent."""
    definition = component.definition
    if (
        component.is_routed
        or component.is_shown_bare
        or passed.is_irregular
        or passed.lazy_slots
        or app.names_matter
    ):
        return True
    if definition.hooks or definition.watchers or definition.filters:
        return True
    plain_types = {"String", "Number", "Boolean"}
    if not all(prop.types and {*prop.types} <= plain_types for prop in definition.props.values()):
        return True
    members = [*definition.computed.values(), *definition.methods.values()]
    rendered = [
        m
        for m in members
        if any(use.owner is None or use.owner in members for use in component.uses_of(m.name))
    ]
    if not all(each.is_function and is_pure(each.node, component) for each in rendered):
        return True
    for use in component.uses:
        # An observer keeps listeners current, and contains their errors.
        is_direct_emit = (
            use.name == "$emit" and not isinstance(use.owner, Member) and not use.is_later
        )
        if not definition.declares(use.name) and not is_direct_emit and use.name != "$style":
            return True
    return any(_calls_out(each) for each in component.elements)


def _calls_out(element: Element) -> bool:
    """Through a filter or a directive."""
    texts = (each for each in element.children if isinstance(each, Text))
    shown = [
        *(part for each in texts for part in each.parts),
        *(a.bound for a in element.attributes),
    ]
    has_filter = any(isinstance(each, Expression) and each.filters for each in shown)
    return has_filter or any(each.name not in BUILT_IN_DIRECTIVES for each in element.directives)
