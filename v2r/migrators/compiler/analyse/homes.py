"""Where each member lives in a component that has no class.

Without a class, members are the locals of a function that runs again for each render. So nothing
that runs later than its render may read a prop or a piece of React state: it would see an old one.
"""

import re
from typing import Literal

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.purity import cannot_throw, is_pure
from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.parse.definition import Member, returned
from v2r.migrators.compiler.parse.scopes import outermost
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.syntax import text

Home = Literal["constant", "state", "field", "derived", "getter", "inline", "call"]
"""For data: a `const`, `useState`, or a field of the observable. For a computed value: a `const` of
each render, a getter of the observable, its expression at each use, or a function."""


class NeedsModelError(Exception):
    """Says why."""


def require(holds: object, reason: str) -> None:
    if not holds:
        raise NeedsModelError(reason)


def stays_here(use: Use) -> bool:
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


def place_members(component: Component) -> dict[str, Home]:
    definition, timing = component.definition, Timing(component)
    for member in definition.data.values():
        reads = {use.name for use in component.uses_in(member) if not use.is_later}
        require(
            not reads & {*definition.data, *definition.computed, *definition.methods},
            "its data is made by its own members",
        )
    rendered = {use.name for each in timing.reached_from([None]) for use in component.uses_in(each)}
    # A function renders for any new prop, and would then show what Vue had not noticed.
    is_unnoticed = any(_writes_unseen(use, component) for use in component.uses)
    require(definition.props.keys() <= rendered or not is_unnoticed, "it adds keys unnoticed")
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
            require(home == "field" or timing.allows_react_state(changing), "")
            _place_computed(component, trial, timing)
            require(not timing.has_stale_reads(trial), "a callback would see an old prop")
            require(not timing.has_unstable_callbacks(), "a method's identity matters")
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
            keeps_identity or all(use.owner is None and stays_here(use) for use in uses)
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
            require(repeatable and not is_watched, "a computed value needs its cache")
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
