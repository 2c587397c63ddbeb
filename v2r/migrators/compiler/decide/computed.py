"""A home for each computed value. Vue works one out only when it is read, and then keeps it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import returned_values
from v2r.migrators.compiler.analyse.kinds import PRIMITIVES
from v2r.migrators.compiler.analyse.promises import PATH
from v2r.migrators.compiler.analyse.throwing import cannot_throw
from v2r.migrators.compiler.analyse.timing import Owner
from v2r.migrators.compiler.analyse.traits import Trait
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.decide.decisions import Home
from v2r.migrators.compiler.decide.subject import Subject, root_of
from v2r.migrators.compiler.graphs import reversed_edges, spread_bits
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import outermost
from v2r.migrators.js.syntax import FUNCTIONS, items, text
from v2r.specs.plain import Obstacle

_GUARDS = ("ternary_expression", "binary_expression", "if_statement", "switch_statement")
_GUARDS += ("try_statement", "for_statement", "for_in_statement", "while_statement")  # type: ignore[assignment]


@dataclass
class Computed:
    subject: Subject
    homes: dict[str, Home] = field(default_factory=dict)
    obstacles: list[Obstacle] = field(default_factory=list)

    def __post_init__(self) -> None:
        subject = self.subject
        for member in subject.timing.computed_order:
            self.homes[member.name] = self._home(member)

    @cached_property
    def certain(self) -> dict[object, None]:
        """The template, and the computed values that each of its renders asks for."""
        subject = self.subject
        watched = {*map(root_of, subject.definition.watchers)}
        found: dict[object, None] = {None: None}
        for member in reversed(subject.timing.computed_order):
            uses = subject.component.uses_of(member.name)
            if member.name in watched or any(e.owner in found and always_runs(e) for e in uses):
                found[member] = None
        return found

    @cached_property
    def traits(self) -> dict[object, int]:
        """Of each method and computed value, with all that it calls."""
        subject = self.subject
        members = (*subject.definition.computed.values(), *subject.definition.methods.values())
        own: dict[object, int] = {each: subject.traits(each.node).value for each in members}
        return spread_bits(own, subject.timing.mentioning)

    @cached_property
    def _may_throw(self) -> dict[object, int]:
        subject = self.subject
        members = (*subject.definition.computed.values(), *subject.definition.methods.values())
        own: dict[object, int] = {e: not cannot_throw(e.node, subject.component) for e in members}
        return spread_bits(own, subject.timing.mentioning)

    @cached_property
    def _writes(self) -> dict[Owner, int]:
        """Whether each changes a member or emits as it runs, itself or through what it calls."""
        subject = self.subject
        own: dict[Owner, int] = dict.fromkeys(subject.timing.owners, 0)
        for use in subject.component.uses:
            own[use.owner] |= not use.is_later and (subject.writes(use) or use.name == "$emit")
        callers = reversed_edges({each: subject.timing.called_by(each) for each in own})
        return spread_bits(own, callers)

    def _home(self, member: Member) -> Home:
        subject, name = self.subject, member.name
        uses = subject.component.uses_of(name)
        if any(e.is_write or e.is_bound for e in uses) and not member.setter:
            return self._getter(member, "is written to, and has no setter")
        if member.is_mapped and "$refs" in text(member.node):
            return "inline"
        is_safe = member in self.certain or not self._may_throw[member]
        traits = Trait(self.traits[member])
        if traits & Trait.ACTS or self._writes.get(member):
            return self._getter(member, "does more than give a value")
        needs_cache = bool(traits & Trait.VARIES) or self._has_identity(member)
        if not needs_cache or (not uses and member not in self.certain):
            is_shown = is_safe and member in subject.rendering
            return "derived" if is_shown else "inline" if member.is_mapped else "function"
        reads = (use.name for use in subject.component.uses_in(member))
        is_made_anew = any(self._is_function(each) for each in reads)
        if is_safe and not is_made_anew and member in subject.rendering:
            return "memo"
        return self._getter(member, "must be kept, but worked out only when it is read")

    def _is_function(self, name: str) -> bool:
        """One that each render makes anew, and so would undo `useMemo`."""
        method = self.subject.definition.methods.get(name)
        is_own = method and method.is_function and self.subject.component.uses_in(method)
        return bool(is_own) or self.homes.get(name) == "function"

    def _getter(self, member: Member, why: str) -> Home:
        found = self.subject.obstacle("computed", member.node, f"`{member.name}` {why}.")
        self.obstacles.append(found)
        return "getter"

    def _has_identity(self, member: Member) -> bool:
        """Whether it makes a new object, which something could tell from the last."""
        component = self.subject.component
        uses, results = component.uses_of(member.name), returned_values(member.node)
        if not any(each and self._may_be_new(each) for each in results):
            return False
        is_watched = any(e.path == member.name for e in self.subject.definition.watchers)
        return is_watched or any(map(self._is_compared, uses))

    def _may_be_new(self, value: Node) -> bool:
        value, component = syntax.unwrap(value), self.subject.component
        if value.type in ("ternary_expression", "binary_expression"):
            is_primitive = component.kind(value) in PRIMITIVES
            sides = items(value)[-2:]
            return not is_primitive and any(map(self._may_be_new, sides))
        is_path = text(value).startswith("this.") and PATH.fullmatch(text(value))
        is_found = syntax.key_read(syntax.field(value, "function") or value) in ("find", "$t")
        return not (is_path or is_found or component.kind(value) in PRIMITIVES)

    def _is_compared(self, use: Use) -> bool:
        if syntax.field(use.parent, "object") == outermost(use.node):
            return False
        if use.element and use.owner is None:
            return not _stays_here(use, use.element)
        is_computed = (
            isinstance(use.owner, Member) and use.owner.name in self.subject.definition.computed
        )
        return is_computed or use.parent.type in ("binary_expression", "assignment_expression")


def _stays_here(use: Use, element: Element) -> bool:
    """Whether the template only shows the value, or gives it to an element."""
    shown = ("show", "html", "text", *(["bind"] if is_native(tag_of(element)) else []))
    handed = [each.value for each in element.directives if each.name not in shown]
    if not is_native(tag_of(element)):
        props = (each for each in element.attributes if each.name not in ("class", "style"))
        handed += [each.bound.node for each in props if each.bound]
    return not any(each and use.node in syntax.walk(each) for each in handed)


def always_runs(use: Use) -> bool:
    """Whether its owner reads it each time that the owner runs."""
    element = use.element
    if use.is_later or (element and (use.owner is not None or element.is_else)):
        return False
    if any(_guards(use.node, is_in_template=element is not None)):
        return False
    if element is None:
        return True
    head = element.loop.source if element.loop else element.condition
    own = [] if head and use.node in syntax.walk(head) else [element]
    return not any(map(_is_optional, [*own, *element.ancestors]))


def _guards(node: Node, *, is_in_template: bool) -> Iterator[Node]:
    functions = int(is_in_template)
    for each in syntax.ancestors(node):
        operator = text(syntax.field(each, "operator"))
        is_guard = each.type in _GUARDS and operator in ("", "&&", "||", "??")
        functions += each.type in FUNCTIONS
        if functions > 1 or (is_guard and (items(each)[0] != node or each.type == "try_statement")):
            yield each
        if each.type == "statement_block":
            before = (e for e in items(each) if e.end_byte <= node.start_byte)
            yield from (e for e in before if e.type == "if_statement" and _leaves(e))
        node = each


def _leaves(statement: Node) -> bool:
    return syntax.contains(statement, "return_statement", "throw_statement")


def _is_optional(element: Element) -> bool:
    is_lazy = element.tag == "slot" or (element.slot and element.slot.parameters)
    return bool(element.condition or element.is_else or element.loop or is_lazy)
