"""What is known about one component from its own code."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.kinds import TEXTS, Kind, join, kind_of
from v2r.migrators.compiler.analyse.uses import Use, all_uses
from v2r.migrators.compiler.names import HTML_TAGS, camelize
from v2r.migrators.compiler.parse.definition import Definition, Member, Prop
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element, all_elements
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import (
    IDENTIFIERS,
    declared_in,
    outermost,
    parameters,
    pattern_names,
)
from v2r.migrators.js.syntax import FUNCTIONS, items, text
from v2r.specs.plain import Obstacle


@dataclass(eq=False)
class Site:
    """One tag that renders a component."""

    user: "Component"
    element: Element


@dataclass(eq=False)
class Component:
    source: Source
    definition: Definition
    sites: list[Site] = field(default_factory=list)
    is_routed: bool = False
    gets_route_props: bool = False
    is_shown_bare: bool = False
    """Rendered by `h(Component)` alone, as the root of an app is."""
    is_open: bool = False
    """Used in ways that analysis cannot list, so it may be passed anything."""
    is_inherited: bool = False
    """Extended, mixed in or mounted by hand."""
    held_by: list[Site] = field(default_factory=list)
    """The tags with a static `ref` that are certain to render it."""
    is_reached_as_parent: bool = False
    """Through the `$parent` of a component inside it."""
    is_reached_otherwise: bool = False
    reached_at: Obstacle | None = None
    """The first code that was found to do either."""
    is_inspected: bool = False
    """Other code looks at its tag among the nodes of a slot."""
    _kinds: dict[str, Kind] = field(default_factory=dict)

    def reach(self, path: str, line: int, why: str, *, as_parent: bool = False) -> None:
        self.is_reached_as_parent |= as_parent
        self.is_reached_otherwise |= not as_parent
        file = "" if path == self.source.path else path
        self.reached_at = self.reached_at or Obstacle(
            code="reached", line=line, message=why, file=file
        )

    @property
    def is_reached(self) -> bool:
        """Whether other code gets hold of its instance."""
        return bool(self.held_by or self.is_reached_as_parent or self.is_reached_otherwise)

    @cached_property
    def uses(self) -> list[Use]:
        return all_uses(self.definition)

    @cached_property
    def elements(self) -> list[Element]:
        return [*all_elements(self.definition.template or [])]

    @cached_property
    def outlets(self) -> list[Element]:
        return [each for each in self.elements if each.tag == "slot"]

    @cached_property
    def held_elements(self) -> dict[str | None, list[Element]]:
        """By the name of their ref, or None where that is computed."""
        found = defaultdict(list)
        for each in self.elements:
            if each.attribute("ref"):
                found[each.static("ref")].append(each)
        return {**found}

    @cached_property
    def _refs_read(self) -> set[str | None]:
        return {syntax.key_read(use.parent) or None for use in self.uses_of("$refs")}

    def reads_ref(self, name: str) -> bool:
        return not self._refs_read.isdisjoint((name, None))

    @cached_property
    def _use_at(self) -> dict[Node, Use]:
        return {use.node: use for use in self.uses}

    @cached_property
    def _uses_by(self) -> dict[object, list[Use]]:
        """By name, and by owner."""
        found: dict[object, list[Use]] = defaultdict(list)
        for use in self.uses:
            found[use.name].append(use)
            found[use.owner].append(use)
        return found

    def uses_of(self, name: str) -> list[Use]:
        return self._uses_by.get(name, [])

    def uses_in(self, owner: object) -> list[Use]:
        return self._uses_by.get(owner, [])

    def member_at(self, node: Node | None) -> str | None:
        use = self._use_at.get(syntax.unwrap(node)) if node else None
        return use.name if use else None

    @cached_property
    def emitted(self) -> list[str | None]:
        """The name in each `$emit`; None where it is computed."""
        calls = (use.parent if use.is_call else None for use in self.uses_of("$emit"))
        firsts = (next(iter(syntax.arguments(call)), None) if call else None for call in calls)
        return [syntax.string_value(each) for each in firsts]

    @cached_property
    def is_plain(self) -> bool:
        """Whether all its props and events are in sight, and it hands no listeners on."""
        names = self.source.names & {"$listeners", "$attrs", "setup", "functional"}
        is_open = names or self.definition.is_functional
        return not (is_open or self.definition.bases or not self.definition.is_expanded)

    @cached_property
    def reads_slots(self) -> bool:
        """Whether it looks slots up by name, and not only through `<slot name="…">`."""
        is_computed = any(
            e.tag == "slot" and e.attribute("name") and not e.static("name") for e in self.elements
        )
        return (
            is_computed
            or not self.is_plain
            or not self.source.names.isdisjoint(("$slots", "$scopedSlots"))
        )

    @cached_property
    def is_closed(self) -> bool:
        """Whether every write to its data is in sight."""
        definition = self.definition
        hidden = definition.bases or not definition.is_expanded or definition.data_function
        escapes = self.uses_of("") or self.uses_of("$data") or "watch" in definition.options
        has_wrapped = any(not each.is_function for each in definition.methods.values())
        return not (hidden or escapes or has_wrapped or self.is_reached or self.is_inherited)

    def kind(self, node: Node, element: Element | None = None) -> Kind:
        return kind_of(node, lambda inner: self._look_up(inner, element))

    def _look_up(self, node: Node, element: Element | None) -> Kind:
        if node.type == "call_expression":
            callee = self.member_at(syntax.field(node, "function")) or ""
            return self._cached(callee) if callee in self.definition.methods else "unknown"
        if (name := self.member_at(node)) and name not in self.definition.methods:
            return self._cached(name)
        for each in [element, *element.ancestors] if element and node.type == "identifier" else []:
            if each.loop and text(node) in each.loop.parameters.names:
                is_item = text(node) in pattern_names(each.loop.parameters.nodes[0])
                counts = each.loop.source.type == "number"
                return "number" if counts else "unknown" if is_item else "text"
            if each.slot and each.slot.parameters and text(node) in each.slot.parameters.names:
                break
        return "unknown"

    def _cached(self, name: str) -> Kind:
        if name not in self._kinds:
            self._kinds[name] = "unknown"
            self._kinds[name] = self._of_member(name)
        return self._kinds[name]

    def _of_member(self, name: str) -> Kind:
        definition = self.definition
        if prop := definition.props.get(name):
            given = self._given_for(prop)
            if prop.types and {*prop.types} <= {"String", "Number"}:
                return "text" if given <= TEXTS | {"null"} else "unknown"
            is_flag = prop.types == ["Boolean"] and given <= {"boolean", "flag", "null"}
            return "flag" if is_flag else "unknown"
        if self.is_inherited:
            return "unknown"
        if name in definition.data:
            return self._of_data(definition.data[name]) if self.is_closed else "unknown"
        member = definition.computed.get(name) or definition.methods.get(name)
        if member is None or not member.is_function or is_async(member.node):
            return "unknown"
        results = [*returned_values(member.node)]
        return join(*(self.kind(each) if each else "null" for each in results))

    def _given_for(self, prop: Prop) -> set[str]:
        """The kinds of all values that it can get. Vue only warns of one of another type."""
        if self.is_open or self.is_inherited or self.gets_route_props:
            return {"unknown"}
        kinds: set[str] = {self.kind(prop.default)} if prop.default else set()
        for user, element in ((each.user, each.element) for each in self.sites):
            is_model = element.directive("model") and self.definition.model[0] == prop.name
            if is_model or element.directive("bind"):
                kinds.add("unknown")
            for each in element.attributes:
                if each.dynamic_name or (camelize(each.name) == prop.name and each.bound):
                    is_plain = each.bound and not (each.dynamic_name or each.bound.filters)
                    kinds.add(
                        user.kind(each.bound.node, element)
                        if each.bound and is_plain
                        else "unknown"
                    )
                elif camelize(each.name) == prop.name:
                    kinds.add("null" if each.is_bare else "string")
        return kinds

    def _of_data(self, member: Member) -> Kind:
        # Assume the first value's kind, then see that every write keeps it.
        kind = self._kinds[member.name] = self.kind(member.node)
        before = len(self._kinds)
        for _ in range(2):
            written = [
                each for use in self.uses_of(member.name) for each in self._written(use, kind)
            ]
            widened = self._kinds[member.name] = join(kind, *written)
            if widened == kind:
                return kind
            while len(self._kinds) > before:  # These rest on the assumption.
                self._kinds.popitem()
            kind = widened
        return "unknown"

    def _written(self, use: Use, kind: Kind) -> Iterator[Kind]:
        if use.is_bound and use.element:
            yield _bound_kind(use.element, kind)
        elif use.is_write:
            is_plain = use.parent.type == "assignment_expression"
            yield self.kind(items(use.parent)[1] if is_plain else use.parent, use.element)
        elif _is_destructured_into(use.node):
            yield "unknown"

    def function_at(self, node: Node | None) -> Node | None:
        """The method, or the function of `setup`, that an expression names."""
        name, setup = self.member_at(node) or "", self.definition.hooks.get("setup")
        method = self.definition.methods.get(name)
        found = (
            method.node if method else setup and declared_in(syntax.field(setup.node, "body"), name)
        )
        return found if found and found.type in FUNCTIONS else None

    def parameter_uses(self, function: Node, index: int) -> list[Node] | None:
        """The mentions of one parameter. None if they cannot be listed."""
        given = parameters(function)
        if "arguments" in syntax.names_in(function) or any(text(e)[:3] == "..." for e in given):
            return None
        if index >= len(given):
            return []
        pattern = syntax.field(given[index], "pattern") or given[index]
        if pattern.type != "identifier":
            return None
        nodes = syntax.walk(syntax.field(function, "body") or function)
        return [each for each in nodes if each.type in IDENTIFIERS and text(each) == text(pattern)]


def is_async(function: Node) -> bool:
    return any(each.type == "async" for each in function.children)


def returned_values(function: Node) -> Iterator[Node | None]:
    """None stands for running off the end, or a bare `return`."""
    body = syntax.field(function, "body")
    if body is None or body.type != "statement_block":
        yield body
        return
    for node in syntax.walk(body, lambda each: each.type not in FUNCTIONS):
        if node.type == "return_statement":
            yield next(iter(items(node)), None)
    if not items(body) or items(body)[-1].type != "return_statement":
        yield None


def _bound_kind(element: Element, kind: Kind) -> Kind:
    model, control = element.directive("model"), element.attribute("type")
    if element.tag not in HTML_TAGS or element.tag == "select" or (control and control.bound):
        return "unknown"
    if element.static("type") == "checkbox":
        has_values = element.attribute("true-value") or element.attribute("false-value")
        return "unknown" if has_values else "array" if kind == "array" else "boolean"
    if element.static("type") == "radio" and element.static("value") is None:
        return "unknown"
    return "text" if model and "number" in model.modifiers else "string"


def _is_destructured_into(node: Node) -> bool:
    parent = outermost(node).parent
    return parent is not None and (
        parent.type.endswith("pattern")
        or (parent.type == "for_in_statement" and syntax.field(parent, "left") == node)
    )
