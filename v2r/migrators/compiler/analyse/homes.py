"""Where each member lives in a component that has no class.

Without a class, members are the locals of a function that runs again for each render. So nothing
that runs later than its render may read a prop or a piece of React state: it would see an old one.
"""

import re
from contextlib import suppress
from typing import Literal

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.purity import cannot_throw, is_pure
from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.parse.definition import Member, returned
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import outermost
from v2r.migrators.js.syntax import text

Home = Literal["constant", "state", "field", "derived", "getter", "inline", "call"]
"""For data: a `const`, `useState`, or a field of the observable. For a computed value: a `const` of
each render, a getter of the observable, its expression at each use, or a function."""

_PATH = re.compile(r"""[\w$][\w$.\[\]'"/-]+(\('[\w/]+'\)[\w$.]*)?""")


class NeedsModelError(Exception):
    """Says why."""


def require(holds: object, reason: str) -> None:
    if not holds:
        raise NeedsModelError(reason)


def stays_here(use: Use) -> bool:
    """Whether the template only looks into the value, or gives it to an element."""
    element = use.element
    if element is None:
        return False
    handed = [e.value for e in element.directives if e.name not in ("show", "html", "text")]
    is_looked_into = syntax.field(use.parent, "object") == outermost(use.node)
    if not is_looked_into and not is_native(tag_of(element)):
        props = (each for each in element.attributes if each.name not in ("class", "style"))
        handed += [each.bound.node for each in props if each.bound]
    return not any(each and use.node in syntax.walk(each) for each in handed)


def place_members(component: Component) -> dict[str, Home]:
    definition, timing = component.definition, Timing(component)
    members = {*definition.data, *definition.computed, *definition.methods}
    for member in definition.data.values():
        reads = {use.name for use in component.uses_in(member) if not use.is_later}
        require(not reads & members, "its data is made by its own members")
    rendered = {use.name for each in timing.reached_from([None]) for use in component.uses_in(each)}
    # A function renders for any new prop, and would then show what Vue had not noticed.
    is_unnoticed = any(_writes_unseen(use, component) for use in component.uses)
    require(definition.props.keys() <= rendered or not is_unnoticed, "it adds keys unnoticed")
    changing = [name for name in definition.data if not _is_constant(name, component)]
    if timing.allows_react_state(changing):
        with suppress(NeedsModelError):
            return _place(component, timing, changing, "state")
    return _place(component, timing, changing, "field")


def _is_constant(name: str, component: Component) -> bool:
    definition = component.definition
    is_written = any(use.is_write or use.is_bound for use in component.uses_of(name))
    kind = syntax.unwrap(definition.data[name].node).type
    is_watched = any(each.path == name for each in definition.watchers)
    return kind in ("string", "number", "true", "false") and not is_written and not is_watched


def _place(
    component: Component, timing: Timing, changing: list[str], home: Home
) -> dict[str, Home]:
    homes: dict[str, Home] = {
        n: home if n in changing else "constant" for n in component.definition.data
    }
    # Readers first: a value can be a `const` of the render only if all its readers are.
    for name in reversed(timing.computed_order()):
        homes[name] = _home_of_computed(
            component.definition.computed[name], component, homes, timing
        )
    require(not timing.has_stale_reads(homes), "a callback would see an old prop")
    require(not timing.has_unstable_callbacks(), "a method's identity matters")
    return homes


def _home_of_computed(
    member: Member, component: Component, homes: dict[str, Home], timing: Timing
) -> Home:
    definition, uses = component.definition, component.uses_of(member.name)
    is_written = member.setter or any(use.is_write or use.is_bound for use in uses)
    is_watched = any(each.path.partition(".")[0] == member.name for each in definition.watchers)
    states = (name for name, home in homes.items() if home == "state")
    reads_locals = timing.depends_on(member.name, {*definition.props, *states})
    needs_no_cache = (
        not is_written and not is_watched and _is_repeatable(member, component, reads_locals)
    )
    derived = [definition.computed[name] for name, home in homes.items() if home == "derived"]
    only_renders = all(use.owner in (None, *derived) and not use.is_later for use in uses)
    # A `const` is worked out in every render, where Vue might never have asked for it.
    is_harmless = cannot_throw(member.node, component) and (
        member.is_mapped or not timing.reads_computed(member)
    )
    if needs_no_cache and only_renders and (is_harmless or any(map(_always_runs, uses))):
        return "derived"
    if member.is_mapped and not is_written:
        return "inline"
    if not reads_locals:
        return "getter"
    require(needs_no_cache, "a computed value needs its cache")
    return "call"


def _is_repeatable(member: Member, component: Component, trusts_imports: bool) -> bool:
    """Whether working it out again gives a value that nothing can tell from the last."""
    if _PATH.fullmatch(text(returned(member.node))):
        return True
    trusts_imports = trusts_imports and _calls_pure_imports(member, component)
    uses = component.uses_of(member.name)
    is_plain = all(component.kind(use.node) in PRIMITIVES for use in uses)
    is_only_shown = all(use.owner is None and stays_here(use) for use in uses)
    pure = is_pure(member.node, component, trusts_imports=trusts_imports)
    return pure and (is_plain or is_only_shown)


def _writes_unseen(use: Use, component: Component) -> bool:
    """By index, to a key that the data does not start with, or with `delete`."""
    data, inner = component.definition.data.get(use.name), use.parent
    if data is None or syntax.field(inner, "object") != outermost(use.node):
        return False
    is_known = text(syntax.field(inner, "property")) in syntax.members(data.node)
    is_deleted = text(syntax.field(inner.parent, "operator")) == "delete"
    return is_deleted or (Use("", inner, None).is_write and not is_known)


def _calls_pure_imports(member: Member, component: Component) -> bool:
    """Whether each import in it is a function that is called with arguments, for its result."""
    for node in syntax.walk(member.node):
        if node.type == "identifier" and text(node) in component.source.imports:
            call, around, *_ = syntax.ancestors(node)
            is_called = syntax.field(call, "function") == node and syntax.arguments(call)
            if not is_called or around.type == "expression_statement":
                return False
    return True


def _always_runs(use: Use) -> bool:
    element = use.element
    if element is None or use.owner is not None or element.is_else:
        return False
    guards = ("ternary_expression", "binary_expression", *syntax.FUNCTIONS)
    around = (each for each in syntax.ancestors(use.node) if each.type in guards)
    if any(syntax.items(each)[0] != use.node for each in around):
        return False
    head = element.loop.source if element.loop else element.condition
    own = [] if head and use.node in syntax.walk(head) else [element]
    return not any(map(_is_optional, [*own, *element.ancestors]))


def _is_optional(element: Element) -> bool:
    is_lazy = element.tag == "slot" or (element.slot and element.slot.parameters)
    return bool(element.condition or element.is_else or element.loop or is_lazy)
