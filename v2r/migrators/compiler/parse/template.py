"""A template as a tree, with each directive parsed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tree_sitter import Node

from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.names import HTML_TAGS, SVG_TAGS
from v2r.migrators.compiler.parse.expressions import (
    Expression,
    Filter,
    Parameters,
    parse_expression,
    parse_parameters,
    parse_statements,
    parse_value,
)
from v2r.migrators.compiler.parse.lint_comments import port_comment


@dataclass(eq=False)
class Attribute:
    name: str
    line: int
    static: str | None = None
    bound: Expression | None = None
    dynamic_name: Node | None = None
    modifiers: list[str] = field(default_factory=list)
    is_bare: bool = False
    """Written without `=`."""


@dataclass(eq=False)
class Listener:
    event: str
    line: int
    statements: list[Node]
    dynamic_name: Node | None = None
    modifiers: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Directive:
    name: str
    line: int
    source: str
    value: Node | None
    argument: str = ""
    dynamic_name: Node | None = None
    modifiers: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Loop:
    parameters: Parameters
    source: Node


@dataclass(eq=False)
class SlotTarget:
    name: str = "default"
    dynamic_name: Node | None = None
    parameters: Parameters | None = None
    """None for the old, eager `slot` attribute."""
    on_component: bool = False
    is_old: bool = False
    """Written with `slot-scope`."""


@dataclass(eq=False)
class Text:
    parts: list[str | Expression]

    @property
    def is_blank(self) -> bool:
        return all(isinstance(part, str) and not part.strip(" \t\r\n\f") for part in self.parts)


@dataclass(eq=False)
class Comment:
    content: str


@dataclass(eq=False)
class Element:
    tag: str
    line: int
    parent: "Element | None"
    attributes: list[Attribute] = field(default_factory=list)
    listeners: list[Listener] = field(default_factory=list)
    directives: list[Directive] = field(default_factory=list)
    children: list["Child"] = field(default_factory=list)
    condition: Node | None = None
    branches: list["Element"] = field(default_factory=list)
    """The `v-else-if` and `v-else` elements that follow this `v-if`."""
    is_else: bool = False
    loop: Loop | None = None
    slot: SlotTarget | None = None

    def attribute(self, name: str) -> Attribute | None:
        return next((each for each in self.attributes if each.name == name), None)

    def static(self, name: str) -> str | None:
        return next((a.static for a in self.attributes if a.name == name and not a.bound), None)

    def directive(self, name: str) -> Directive | None:
        return next((each for each in self.directives if each.name == name), None)

    @property
    def ancestors(self) -> Iterator["Element"]:
        parent = self.parent
        while parent:
            yield parent
            parent = parent.parent

    @property
    def elements(self) -> list["Element"]:
        """The child elements, with every branch."""
        return branches_of(self.children)

    @cached_property
    def _bound_names(self) -> frozenset[str]:
        own = (each.parameters for each in (self.loop, self.slot) if each)
        outer = self.parent._bound_names if self.parent else frozenset()
        return outer.union(*(each.names for each in own if each))

    @property
    def bound_names(self) -> set[str]:
        """The names that loops and scoped slots bind here."""
        return {*self._bound_names}


Child = Element | Text | Comment


def branches_of(nodes: Sequence[Child]) -> list[Element]:
    return [each for node in nodes if isinstance(node, Element) for each in (node, *node.branches)]


def all_elements(nodes: list[Child]) -> Iterator[Element]:
    for element in branches_of(nodes):
        yield element
        yield from all_elements(element.children)


_DIRECTIVE = re.compile(r"(?:v-([^:.]+):?|([:@#.]))(\[.*\]|[^.]*)(.*)")
_SHORTHANDS = {":": "bind", ".": "bind", "@": "on", "#": "slot"}
_LOOP = re.compile(r"(.*?)\s+(?:in|of)\s+(.*)", re.DOTALL)


@dataclass(frozen=True)
class TreeBuilder:
    """Turns the sidecar's answer into a tree."""

    first_line: int
    lang: str
    delimiters: tuple[str, str] = ("{{", "}}")

    def children(
        self, nodes: list[dict[str, Any]], parent: Element | None, *, verbatim: bool = False
    ) -> list[Child]:
        built: list[Child] = []
        for node in nodes:
            if "comment" in node:
                ported = port_comment(f"/*{node['comment']}*/")
                content = node["comment"] if ported is None else ported[2:-2]
                built += [Comment(content)] if ported != "" else []
            elif "text" in node:
                built.append(Text([node["text"]]) if verbatim else self._text(node))
            elif (element := self._element(node, parent, verbatim)).is_else:
                _join_chain(element, built)
            else:
                built.append(element)
        return built

    def _text(self, node: dict[str, Any]) -> Text:
        opening, closing = map(re.escape, self.delimiters)
        pattern, written = re.compile(f"(?s){opening}(.+?){closing}"), node["written"]
        # Only the text as it was written still has its line breaks.
        offsets = (written.count("\n", 0, each.start()) for each in pattern.finditer(written))
        line = self.first_line + node["line"] - 1
        parts = [
            parse_expression(piece, line + next(offsets, 0), self.lang) if index % 2 else piece
            for index, piece in enumerate(pattern.split(node["text"]))
        ]
        return Text([part for part in parts if part != ""])

    def _element(self, node: dict[str, Any], parent: Element | None, verbatim: bool) -> Element:
        element = Element(node["tag"], self.first_line + node["line"] - 1, parent)
        verbatim = verbatim or any(each["name"] == "v-pre" for each in node["attributes"])
        for each in node["attributes"]:
            name, value, line = each["name"], each["value"], self.first_line + each["line"] - 1
            if name in ("v-pre", "v-cloak"):
                continue
            if not verbatim and (found := _DIRECTIVE.fullmatch(name)):
                self._directive(element, found, value, line)
            elif not verbatim and _is_old_slot(element, name):
                element.slot = element.slot or SlotTarget()
                if name == "slot":
                    element.slot.name = value or "default"
                else:
                    element.slot.parameters = parse_parameters(value, line, self.lang)
                    element.slot.is_old = True
            else:
                element.attributes.append(Attribute(name, line, value, is_bare=each["isBare"]))
        _keep_idle_slot(element)
        if not verbatim:
            self._find_is(element)
        element.children = self.children(node["children"], element, verbatim=verbatim)
        return element

    def _find_is(self, element: Element) -> None:
        """`<component v-bind="link">` shows what the object has under `is`."""
        spread = element.directive("bind")
        if element.tag == "component" and spread and not element.attribute("is"):
            chosen = parse_expression(f"({spread.source}).is", spread.line, self.lang)
            element.attributes.append(Attribute("is", spread.line, None, chosen))

    def _directive(self, element: Element, found: re.Match[str], value: str, line: int) -> None:
        name, argument, lang = found[1] or _SHORTHANDS[found[2]], found[3], self.lang
        modifiers = [*found[4].split(".")[1:], *(["prop"] if found[2] == "." else [])]
        dynamic = parse_value(argument[1:-1], line, lang) if argument.startswith("[") else None
        if name in ("if", "else-if", "else"):
            element.is_else = name != "if"
            element.condition = None if name == "else" else parse_value(value, line, lang)
        elif name == "for":
            element.loop = self._loop(value, line)
        elif name == "slot":
            bound = parse_parameters(value, line, lang)
            slot_name = (argument + found[4]) or "default"
            element.slot = SlotTarget(slot_name, dynamic, bound, element.tag != "template")
        elif name == "bind" and argument == "slot":
            element.slot = element.slot or SlotTarget()
            element.slot.dynamic_name = parse_value(value, line, lang)
        elif name == "bind" and argument:
            expression = parse_expression(value.strip() or "undefined", line, lang)
            element.attributes.append(
                Attribute(argument, line, None, expression, dynamic, modifiers)
            )
        elif name == "on" and argument:
            statements = parse_statements(value, line, lang)
            element.listeners.append(Listener(argument, line, statements, dynamic, modifiers))
        else:
            node = parse_value(value, line, lang) if value.strip() else None
            element.directives.append(
                Directive(name, line, value, node, argument, dynamic, modifiers)
            )

    def _loop(self, value: str, line: int) -> Loop:
        found = _LOOP.fullmatch(value.strip())
        if not found:
            raise UntranslatableError("syntax-error", line, detail=f"cannot read v-for `{value}`")
        aliases = found[1].strip().removeprefix("(").removesuffix(")")
        return Loop(
            parse_parameters(aliases, line, self.lang), parse_value(found[2], line, self.lang)
        )


def _is_old_slot(element: Element, name: str) -> bool:
    return name in ("slot", "slot-scope") or (name == "scope" and element.tag == "template")


def _keep_idle_slot(element: Element) -> None:
    """Only a component takes `slot` off its children. Anywhere else it stays an attribute."""
    slot = element.slot
    if slot is None or slot.parameters or element.tag in ("template", "slot"):
        return
    holder = next(
        (e for e in element.ancestors if e.tag not in ("template", "slot") or e.slot), None
    )
    is_inside = holder and holder.tag != "slot" and holder.tag in HTML_TAGS | SVG_TAGS
    if holder and (holder.attribute("is") or not is_inside):
        return
    bound = Expression(slot.dynamic_name) if slot.dynamic_name else None
    element.attributes.append(Attribute("slot", element.line, None if bound else slot.name, bound))
    element.slot = None


def _join_chain(element: Element, siblings: list[Child]) -> None:
    """Text between the branches is dropped, and comments move to before the first."""
    comments: list[Child] = []
    while siblings and not isinstance(siblings[-1], Element):
        if isinstance(between := siblings.pop(), Comment):
            comments.insert(0, between)
    first = siblings[-1] if siblings else None
    if not isinstance(first, Element) or first.condition is None:
        raise UntranslatableError("syntax-error", element.line, detail="v-else follows no v-if")
    siblings[-1:-1] = comments
    first.branches.append(element)


def expressions_of(element: Element) -> Iterator[Node]:
    """All that is evaluated when the element renders, but for its loop's source."""
    for attribute in element.attributes:
        yield from attribute.bound.nodes if attribute.bound else []
    named = [*element.attributes, *element.listeners, *element.directives, element.slot]
    optional = [element.condition, *(each.value for each in element.directives)]
    optional += [each.dynamic_name for each in named if each]
    yield from (each for each in optional if each)
    for child in element.children:
        for part in child.parts if isinstance(child, Text) else []:
            yield from [] if isinstance(part, str) else part.nodes


def respell(template: list[Child], change: Callable[[Node], Node]) -> None:
    """Replaces each of its expressions and handlers."""

    def changed(given: Expression) -> Expression:
        filters = (Filter(each.name, [*map(change, each.arguments)]) for each in given.filters)
        return Expression(change(given.node), (*filters,))

    for element in all_elements(template):
        element.condition = element.condition and change(element.condition)
        if element.loop:
            element.loop.source = change(element.loop.source)
        for named in (*element.attributes, *element.listeners, *element.directives, element.slot):
            if named and named.dynamic_name:
                named.dynamic_name = change(named.dynamic_name)
        for attribute in element.attributes:
            attribute.bound = attribute.bound and changed(attribute.bound)
        for listener in element.listeners:
            listener.statements = [*map(change, listener.statements)]
        for directive in element.directives:
            directive.value = directive.value and change(directive.value)
        for child in (each for each in element.children if isinstance(each, Text)):
            child.parts = [e if isinstance(e, str) else changed(e) for e in child.parts]


def code_of(element: Element) -> list[Node]:
    """Every expression and handler on the tag and in its own text."""
    handlers = (node for each in element.listeners for node in each.statements)
    return [*expressions_of(element), *handlers, *([element.loop.source] if element.loop else [])]
