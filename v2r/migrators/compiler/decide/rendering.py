"""What keeps a component from rendering as a React function does: often, following nothing."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component, is_async
from v2r.migrators.compiler.analyse.contexts import injected_by
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.traits import Trait, Traits
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.decide import services
from v2r.migrators.compiler.decide.computed import Computed, always_runs
from v2r.migrators.compiler.decide.fields import change_in_place, may_be_changed
from v2r.migrators.compiler.decide.subject import Subject
from v2r.migrators.compiler.decide.values import accesses_from, at_path, given_to, key_of
from v2r.migrators.compiler.names import camelize, words
from v2r.migrators.compiler.parse.definition import Member, Prop, returned
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import root_identifier
from v2r.migrators.js.syntax import FUNCTIONS
from v2r.specs.plain import Obstacle

_NOT_DATA = words("$emit $nextTick $set $delete $slots $scopedSlots $style")


def obstacles(subject: Subject, computed: Computed) -> Iterator[Obstacle]:
    definition = subject.definition
    for use in subject.rendered:
        if found := _of_use(use, subject, computed):
            yield subject.obstacle(found[0], use.node, found[1])
    members = (each for each in subject.rendering if isinstance(each, Member))
    for each in (*members, *definition.filters.values()):
        traits = subject.traits(each.node)
        if traits & Trait.FOLLOWS:
            why = f"`{each.name}` reads reactive data of another module."
            yield subject.obstacle("reactive-module", each.node, why)
        elif traits & Trait.ACTS:
            why = f"`{each.name}` runs in each render, and does more than give a value."
            yield subject.obstacle("acts-in-render", each.node, why)
    for name in definition.props:
        uses = subject.component.uses_of(name)
        is_followed = name in subject.followed
        if is_followed and may_be_changed(name, subject):
            at = uses[0].node if uses else definition.options["props"].node
            yield change_in_place(name, subject, at)
    yield from _of_functions_in_data(subject)


def _of_use(use: Use, subject: Subject, computed: Computed) -> tuple[str, str] | None:
    name, definition = use.name, subject.definition
    if not use.is_later and (subject.writes(use) or name in ("$emit", "$refs", "$el")):
        verb = "writes to" if subject.writes(use) else "uses"
        return "acts-in-render", f"It {verb} `{name}` while it renders."
    is_certain = use.owner in computed.certain and always_runs(use)
    if definition.declares(name):
        return _may_throw(_missing(use, subject.component)) if is_certain else None
    if use.is_later or name in (*_NOT_DATA, *services.NAMES):
        return None
    if name in definition.visible_imports or name in (injected_by(definition) or ()):
        return None
    shared = subject.shared(name)
    if shared is None and not name.startswith("$"):
        is_looked_into = any(not _is_optional(each) for each in accesses_from(use.node)[:1])
        return _may_throw(name) if is_certain and is_looked_into else None
    traits = subject.app.remembered(Traits).of(shared.value, shared.source) if shared else None
    if (
        shared
        and shared.is_fixed
        and traits is not None
        and not traits & (Trait.FOLLOWS | Trait.ACTS)
    ):
        return None
    return "plugin", f"It shows `{name}`, which may be reactive."


def _may_throw(path: str) -> tuple[str, str] | None:
    why = f"A render may fail, as `{path}` can be empty. Vue would go on."
    return ("may-throw", why) if path else None


def _is_optional(access: Node) -> bool:
    return any(each.type == "optional_chain" for each in access.children)


def _missing(use: Use, component: Component) -> str:
    """The part of a path that a literal leaves null or out, and that is looked into."""
    steps = accesses_from(use.node)
    keys = [key_of(each) or "" for each in steps]
    origins = [*_origins(use.name, component)]
    for depth, step in enumerate(steps):
        if _is_optional(step):
            continue
        for value, before, holder in origins:
            if False in at_path(value, [*before, *keys[:depth]], holder):
                return ".".join([use.name, *keys[:depth]])
        if not keys[depth]:
            break
    return ""


def _origins(name: str, component: Component) -> Iterator[tuple[Node, list[str], Component]]:
    """The values that a field gets, or that the fields get from which a prop is passed."""
    if name in component.definition.data:
        yield from ((each, [], component) for each in given_to(name, component))
    for site in component.sites if name in component.definition.props else ():
        bound = (e.bound for e in site.element.attributes if camelize(e.name) == name)
        for root in (root_identifier(each.node) for each in bound if each):
            field = site.user.member_at(root) or ""
            use = next((e for e in site.user.uses_of(field) if e.node == root), None)
            if use and field in site.user.definition.data and always_runs(use):
                keys = [key_of(each) or "" for each in accesses_from(root)]
                yield from ((e, keys, site.user) for e in given_to(field, site.user) if all(keys))


def _of_functions_in_data(subject: Subject) -> Iterator[Obstacle]:
    """A child that calls one while it renders is not told that what it read has changed."""
    definition, timing = subject.definition, subject.timing
    for member in definition.data.values():
        for use in subject.component.uses_in(member):
            keys = (syntax.key_name(e) for e in syntax.ancestors(use.node) if e.type == "pair")
            is_kept = use.is_later or timing.is_handed_out(use)
            if not is_kept or next(keys, None) in ("validator", "click", "handler"):
                continue
            callee = timing.callee(use)
            inner = (
                timing.uses_run_by([callee]) if callee and callee not in subject.acting else [use]
            )
            if any(e.is_read and e.name in (*definition.data, *definition.props) for e in inner):
                why = f"A function in `{member.name}` reads members, perhaps while a child renders."
                yield subject.obstacle("function-in-data", use.node, why)


def of_props(subject: Subject) -> Iterator[Obstacle]:
    """Where a parameter with a default does not behave as the prop does."""
    component = subject.component
    for name, prop in subject.definition.props.items():
        for use in component.uses_of(name):
            if use.is_write or use.is_bound:
                yield subject.obstacle("prop-write", use.node, f"It writes to its prop `{name}`.")
        for site in component.sites if "Boolean" in prop.types else []:
            given = (e.bound for e in site.element.attributes if camelize(e.name) == name)
            if any(e and site.user.kind(e.node, site.element) in ("string", "text") for e in given):
                why, file = f"A string is cast to the Boolean prop `{name}`.", site.user.source.path
                yield Obstacle(code="prop-cast", line=site.element.line, message=why, file=file)
        if prop.default and not _can_share_default(prop, subject):
            why = f"The default of `{name}` must be made for each component."
            yield subject.obstacle("prop-default", prop.default, why)


def _can_share_default(prop: Prop, subject: Subject) -> bool:
    assert prop.default
    if prop.default.type not in FUNCTIONS or prop.types == ["Function"]:
        return True
    if not syntax.items(syntax.field(prop.default, "body")) and not returned(prop.default):
        return True
    made = returned(prop.default)
    if made is None or is_async(prop.default):
        return False
    if subject.component.kind(made) in PRIMITIVES and not syntax.contains(made, "call_expression"):
        return True
    has_calls = syntax.contains(made, "call_expression", "new_expression")
    is_imported = not syntax.names_in(made).isdisjoint(subject.component.source.imports)
    return not (has_calls or is_imported or may_be_changed(prop.name, subject))
