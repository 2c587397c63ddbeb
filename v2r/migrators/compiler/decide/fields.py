"""A home for each data field: the first that behaves as Vue's does."""

from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.traits import Trait
from v2r.migrators.compiler.analyse.uses import SPELLING
from v2r.migrators.compiler.decide.copies import copy_at
from v2r.migrators.compiler.decide.decisions import Copy, Home
from v2r.migrators.compiler.decide.subject import Subject, is_statement, root_of
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, declared_names, is_local
from v2r.migrators.js.syntax import FUNCTIONS, items, text
from v2r.specs.plain import Obstacle

_CHEAP = ("string", "number", "true", "false", "null", "undefined", *IDENTIFIERS)
_RUNS_ONCE = "Its `data` has statements, which must run exactly once."
_CALLS = ("call_expression", "new_expression", "await_expression")


@dataclass
class Fields:
    homes: dict[str, Home] = field(default_factory=dict)
    copies: dict[Node, Copy] = field(default_factory=dict)
    obstacles: list[Obstacle] = field(default_factory=list)
    """One for each field that must be observable."""


def place_fields(subject: Subject, starts: dict[str, Node]) -> Fields:
    found = Fields(dict.fromkeys(subject.undeclared, "ref"))
    for each in subject.definition.data_statements[:1]:
        found.obstacles.append(subject.obstacle("acts-in-render", each.node, _RUNS_ONCE))
    for name, member in subject.definition.data.items():
        value = items(starts[name])[1] if name in starts else member.node
        obstacle = _of_statements(member, subject) or _acts(member, subject)
        home = None if obstacle else _simple_home(member, value, subject, starts.get(name))
        if not (home or obstacle):
            obstacle = _against_state(member, subject, found.copies)
        found.homes[name] = home or ("observable" if obstacle else "state")
        found.obstacles += [obstacle] if obstacle else []
    return found


def _of_statements(member: Member, subject: Subject) -> Obstacle | None:
    """The observable's function runs them, and so holds all that is made of their variables."""
    statements = subject.definition.data_statements
    declared = {name for each in statements for name in declared_names(each.node)}
    if declared.isdisjoint(syntax.names_in(member.node)):
        return None
    return subject.obstacle("acts-in-render", statements[0].node, _RUNS_ONCE)


def _acts(member: Member, subject: Subject) -> Obstacle | None:
    """StrictMode works out a state's first value twice."""
    nodes = syntax.walk(member.node, lambda each: each.type not in FUNCTIONS)
    calls = () if member.node.type in FUNCTIONS else (e for e in nodes if e.type in _CALLS)
    if not any(subject.traits(each) & Trait.ACTS for each in calls):
        return None
    why = f"The first value of `{member.name}` must be made exactly once."
    return subject.obstacle("acts-in-render", member.node, why)


def may_be_changed(name: str, subject: Subject) -> bool:
    """Whether other names may change, in place, an object that a field or a prop holds."""
    component, prop = subject.component, subject.definition.props.get(name)
    uses = component.uses_of(name)
    declared = subject.definition.data.get(name)
    if declared and declared.is_function and not any(e.is_write or e.is_bound for e in uses):
        return False
    if prop and prop.types and {*prop.types} <= {"String", "Number", "Boolean", "Function"}:
        return False
    is_primitive = uses and component.kind(uses[0].node) in PRIMITIVES
    return not is_primitive and subject.aliases.is_changed(component, name)


def change_in_place(name: str, subject: Subject, at: Node) -> Obstacle:
    cause = subject.aliases.cause(subject.component, name)
    if cause is None:
        why = f"`{name}` may hold an object that Vue or a package changes in place."
        return subject.obstacle("changed-in-place", at, why)
    why = f"This may change, in place, an object that `{name}` holds and shares."
    file = "" if cause.source is subject.component.source else cause.source.path
    return Obstacle(
        code="changed-in-place", line=cause.source.line(cause.node), message=why, file=file
    )


def _simple_home(member: Member, value: Node, subject: Subject, start: Node | None) -> Home | None:
    """For a field whose changes nothing follows, or that never changes."""
    name, component = member.name, subject.component
    uses = [use for use in component.uses_of(name) if use.parent != start]
    is_written = any(use.is_write or use.is_bound for use in uses)
    is_changed = subject.aliases.own_changes(component, name) or may_be_changed(name, subject)
    local = {each.name for each in subject.definition.data_locals} & syntax.names_in(value)
    is_own = not local and not any(map(component.member_at, syntax.walk(value)))
    is_inert = is_own and _is_inert(value, subject)
    if is_written or is_changed:
        return "ref" if is_inert and name not in subject.followed else None
    if name in map(root_of, subject.definition.watchers):
        return None
    if not is_inert:
        return "once"
    if syntax.unwrap(value).type in _CHEAP:
        return "constant"
    # An import may not have run yet when this module does.
    has_import = any(
        _is_named(e) and text(e) in component.source.imports for e in syntax.walk(value)
    )
    return "once" if has_import else "module"


def _is_named(node: Node) -> bool:
    return node.type in IDENTIFIERS and not is_local(text(node), node)


def _is_inert(value: Node, subject: Subject) -> bool:
    """Whether it gives the same, and does nothing, whenever it is worked out."""
    nodes = (
        [] if value.type in FUNCTIONS else [*syntax.walk(value, lambda e: e.type not in FUNCTIONS)]
    )
    calls = (each for each in nodes if each.type in _CALLS)
    if any(text(syntax.field(each, "function")) != "require" for each in calls):
        return False
    return all(subject.traits(each) == Trait.NONE for each in nodes if each.type in IDENTIFIERS)


def _against_state(member: Member, subject: Subject, copies: dict[Node, Copy]) -> Obstacle | None:
    name, component = member.name, subject.component
    if may_be_changed(name, subject):
        return change_in_place(name, subject, member.node)
    own: dict[Node, Copy] = {}
    for use in component.uses_of(name):
        if use.is_write and not is_statement(use.parent):
            why = f"The result of a write to `{name}` is used."
            return subject.obstacle("write-as-value", use.node, why)
        if use.parent.type.endswith("pattern") and use.node.type == "member_expression":
            return subject.obstacle("write-as-value", use.node, f"A pattern writes to `{name}`.")
        if use.node in subject.change_at:
            copy = copy_at(use, subject)
            if isinstance(copy, str):
                return subject.obstacle("changed-in-place", use.node, f"`{name}` {copy}.")
            own[copy.node] = copy
    for node in subject.aliases.own_changes(component, name):
        if node not in own:
            return subject.obstacle("changed-in-place", node, f"`{name}` is changed in place.")
    copies |= own
    return None


def first_values(subject: Subject) -> dict[str, Node]:
    """The assignments that open `created`, and give what the field could have started with."""
    definition, component = subject.definition, subject.component
    created = definition.hooks.get("created")
    found: dict[str, Node] = {}
    if created is None or subject.creators[0] is not created or "provide" in definition.hooks:
        return found
    watched = subject.timing.run_by(
        definition.computed.get(root_of(e)) for e in definition.watchers
    )
    names = {use.name for each in watched if each for use in component.uses_in(each)}
    names |= {*map(root_of, definition.watchers)}
    for statement in items(syntax.field(created.node, "body")):
        write = next(iter(items(statement)), statement)
        name = component.member_at(syntax.field(write, "left")) or ""
        if write.type != "assignment_expression" or name not in definition.data.keys() - names:
            break
        value = items(write)[1]
        read = {component.member_at(e) for e in syntax.walk(value)} - {None, SPELLING}
        is_free = not any(
            e.type in IDENTIFIERS and is_local(text(e), e) for e in syntax.walk(value)
        )
        is_pure = not subject.traits(value) & Trait.ACTS
        is_pure &= not syntax.contains(value, "await_expression", *FUNCTIONS)
        is_simple = read <= {*definition.props, "$route", "$store"} and is_free and is_pure
        if not is_simple or name in found or not _is_inert(definition.data[name].node, subject):
            break
        found[name] = write
    return found
