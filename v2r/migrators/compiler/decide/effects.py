"""Where an effect can stand for a watcher or a hook.

Vue runs `created` and watchers before it renders, parents first. An effect runs after the render,
children first. So there is one more render, which must be harmless, and the order must not matter.
"""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.timing import Owner
from v2r.migrators.compiler.analyse.uses import Use, is_later
from v2r.migrators.compiler.decide.subject import CREATION, REMOVAL, Subject, has_option, root_of
from v2r.migrators.compiler.decide.values import accesses_from, at_path, given_to
from v2r.migrators.compiler.graphs import reachable, reversed_edges, spread_bits
from v2r.migrators.compiler.names import hyphenate, words
from v2r.migrators.compiler.parse.definition import Watcher, returned
from v2r.migrators.compiler.parse.template import Element, all_elements
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import is_local, root_identifier
from v2r.migrators.js.syntax import field, items, key_read, text
from v2r.specs.plain import Obstacle

_NEED_AN_INSTANCE = ("beforeUpdate", "updated", "activated", "deactivated")
_ONLY_SHOWN = words("class data disabled loading style title total")
_MEASURES = words("""querySelector querySelectorAll getElementById getElementsByClassName
    getElementsByTagName getBoundingClientRect scrollTop scrollHeight offsetHeight offsetWidth""")


def obstacles(subject: Subject, starts: dict[str, Node]) -> Iterator[Obstacle]:
    definition, timing = subject.definition, subject.timing
    for hook in definition.hooks_named(*_NEED_AN_INSTANCE):
        yield subject.obstacle("hook", hook.node, f"It has `{hook.name}`.")
    for each in definition.watchers:
        is_deep = has_option(each, "deep") and root_of(each) in definition.computed
        if is_deep or any(syntax.key_name(e) not in ("deep", "immediate") for e in each.options):
            yield subject.obstacle("watcher", each.handler, f"`{each.path}` is watched in depth.")
    sources = _Sources(subject)
    yield from _of_writes(subject.creators, subject, sources, starts, is_first=True)
    shown = [each for each in definition.watchers if sources.of_watcher(each) & sources.shown]
    yield from _of_writes(shown, subject, sources, starts, is_first=False)
    early = [*definition.watchers, *subject.creators]
    for use in timing.uses_run_by(early):
        if use.name in ("$refs", "$el"):
            why = f"It uses `{use.name}` before Vue would have rendered."
            yield subject.obstacle("effect-order", use.node, why)
    for use in timing.uses_run_by(definition.watchers):
        if subject.writes(use) and sources.bits.get(use.name, 0) & sources.watched:
            why = f"A watcher writes to `{use.name}`, on which a watcher depends."
            yield subject.obstacle("effect-order", use.node, why)
    yield from _of_order(early, subject)


class _Sources:
    """The fields, props and services on which things depend, as bits."""

    def __init__(self, subject: Subject) -> None:
        definition, component = subject.definition, subject.component
        names = [*definition.data, *definition.props, "$route", "$store", "$i18n"]
        self.bits = {name: 1 << place for place, name in enumerate(names)}
        own: dict[Owner, int] = dict.fromkeys(subject.timing.owners, 0)
        for use in component.uses:
            own[use.owner] |= self.bits.get(use.name, 0)
        self._of_owner = spread_bits(own, subject.timing.mentioning)
        self._computed = definition.computed
        self.watched = self.shown = 0
        for each in definition.watchers:
            self.watched |= self.of_watcher(each)
        for use in subject.rendered:
            self.shown |= self.of_name(use.name) if use.owner is None else 0

    def of_name(self, name: str) -> int:
        member = self._computed.get(name)
        return self._of_owner[member] if member else self.bits.get(name, 0)

    def of_watcher(self, watcher: Watcher) -> int:
        return self.of_name(root_of(watcher))


def _of_writes(
    owners: list[Owner] | list[Watcher],
    subject: Subject,
    sources: _Sources,
    starts: dict[str, Node],
    *,
    is_first: bool,
) -> Iterator[Obstacle]:
    uses = subject.timing.uses_run_by(owners)
    writes = [e for e in uses if subject.writes(e) and e.parent != starts.get(e.name)]
    delicate = 0
    for use in subject.rendered if writes else ():
        delicate |= sources.of_name(use.name) if _is_delicate(use, subject) else 0
    for use in writes:
        is_same = is_first and use.name not in starts and _keeps_its_value(use, subject)
        if sources.bits.get(use.name, 0) & delicate and not is_same:
            when = "created" if is_first else "watcher"
            why = f"A render before this write to `{use.name}` could fail, or mislead a child."
            yield subject.obstacle(f"{when}-write", use.node, why)


def _keeps_its_value(use: Use, subject: Subject) -> bool:
    declared = subject.definition.data.get(use.name)
    if declared is None or use.parent.type != "assignment_expression":
        return False
    return (
        text(items(use.parent)[1])
        == text(declared.node)
        in ("true", "false", "[]", "null", "0", "''")
    )


def _is_delicate(use: Use, subject: Subject) -> bool:
    """Whether more than the page would notice a render with a value that is about to change."""
    component, element = subject.component, use.element
    if field(use.parent, "index") == use.node and accesses_from(use.parent):
        return True
    steps = accesses_from(use.node)
    if steps and use.name in subject.definition.data and component.kind(use.node) not in PRIMITIVES:
        values = (
            e for each in given_to(use.name, component)[:1] for e in at_path(each, [], component)
        )
        if not all(isinstance(each, Node) for each in values) or steps[1:]:
            return True
    if element is None or use.owner is not None:
        return False
    top = [use.node, *syntax.ancestors(use.node)]
    if element.condition in top or (element.loop and element.loop.source in top):
        inner = (element, *element.branches, *all_elements(element.children))
        return element.condition in top and any(not _is_inert(each, subject.app) for each in inner)
    given = next((e for e in element.attributes if e.bound and e.bound.node in top), None)
    if given and given.name in ("key", "is", "src"):
        return True
    custom = (e for e in element.directives if e.name not in ("show", "loading", "text", "html"))
    if is_native(tag_of(element)):
        return any(each.value in top for each in custom if each.name != "model")
    is_shown = given and given.name in _ONLY_SHOWN and subject.app.kits.kit_for(element)
    return bool(given and not is_shown) or any(each.value in top for each in custom)


def _is_inert(element: Element, app: App) -> bool:
    is_animated = element.parent and hyphenate(element.parent.tag) == "transition"
    return not is_animated and bool(is_native(tag_of(element)) or app.kits.kit_for(element))


def _of_order(early: list[Owner], subject: Subject) -> Iterator[Obstacle]:
    component, last = subject.component, subject.definition.hooks_named(*REMOVAL)
    is_page = not (component.sites or component.is_open)
    is_alone = is_page and component not in subject.app.remembered(_with_code_inside)
    before = subject.timing.run_by(early)
    for owner in subject.timing.run_by([*early, *last]):
        code = owner.handler if isinstance(owner, Watcher) else getattr(owner, "node", None)
        for node in syntax.walk(code) if code else ():
            is_measure = owner in before and node.type == "member_expression"
            if is_measure and key_read(node) in _MEASURES and not _is_put_off(node, code):
                why = "It reads the page before Vue would have rendered."
                yield subject.obstacle("effect-order", node, why)
            elif (
                not is_alone
                and _acts_outside(node, code, component)
                and not _is_put_off(node, code)
            ):
                why = "Other components could notice that this runs in another order."
                yield subject.obstacle("effect-order", node, why)


def _is_put_off(node: Node, code: Node | None) -> bool:
    """A function that has a name of its own may be called at once."""
    function = next((e for e in syntax.ancestors(node) if e.type in syntax.FUNCTIONS), node)
    holder = function.parent or function
    is_named = function.type == "function_declaration" or holder.type == "variable_declarator"
    return is_later(node, function if is_named else code)


def _acts_outside(node: Node, code: Node | None, component: Component) -> bool:
    """A call of another module, of the store or of storage, whose result nothing waits for."""
    call = items(node)[0] if node.type == "expression_statement" and items(node) else None
    if node == code and _is_effect(code, component):
        call = returned(node)
    callee = field(call, "function") if call and call.type == "call_expression" else None
    if callee is None or key_read(callee) in ("then", "catch", "finally"):
        return False
    root = root_identifier(callee)
    if root.type != "identifier":
        return key_read(callee) in ("commit", "$on", "$off") or (
            key_read(callee) == "$emit" and not component.member_at(callee)
        )
    is_known = text(root) in component.source.module_names or text(root).endswith("Storage")
    return is_known and not is_local(text(root), root)


def _is_effect(code: Node, component: Component) -> bool:
    definition = component.definition
    handlers = (each.handler for each in definition.watchers)
    return code in (*handlers, *(each.node for each in definition.hooks.values()))


def _with_code_inside(app: App) -> dict[Component, None]:
    """Those that render, at any depth, a component of the app that has hooks or watchers."""
    everyone = app.components.values()
    inner = {
        user: [child for each in user.elements if (child := app.rendered_by(each, user))]
        for user in everyone
    }
    users = reversed_edges(inner)
    busy = [each for each in everyone if _has_code(each)]
    unknown = [each for each in everyone if any(map(_renders_any, each.elements))]
    return reachable(
        [*unknown, *(user for each in busy for user in users[each])], users.__getitem__
    )


def _has_code(component: Component) -> bool:
    definition = component.definition
    return bool(
        definition.hooks_named(*CREATION, *REMOVAL) or definition.watchers or definition.bases
    )


def _renders_any(element: Element) -> bool:
    return hyphenate(element.tag) == "router-view" or element.attribute("is") is not None
