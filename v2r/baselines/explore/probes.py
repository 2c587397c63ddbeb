"""Finds a running function in the bundle, and the places in it whose running is worth knowing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node, Parser

from v2r.baselines.browser.script_edits import JAVASCRIPT

_FUNCTIONS = ("function_expression", "function_declaration", "arrow_function", "method_definition")
# What Vue's template compiler puts under these keys has branches that the author never wrote.
_GENERATED = (b"on", b"nativeOn", b"domProps", b"model")
_MEMBER = re.compile(r"\.([A-Za-z][\w$]*)")


@dataclass(frozen=True)
class Function:
    component: str
    name: str
    code: str


@dataclass(frozen=True)
class Probe:
    """The start of a function's body, or of an arm of a condition."""

    script: str
    offset: int
    function: Function
    handler: str
    """The text of the innermost function around it, which a listener or a timer may be."""
    depends_on: frozenset[str]
    """The names that its condition reads."""


def one_byte_per_unit(code: str) -> str:
    """V8 counts UTF-16 units and tree-sitter counts bytes. In the result they are the same."""
    return re.sub(r"[^\0-\x7f]", lambda found: "__" if found[0] > "\uffff" else "_", code)


def members_in(code: str) -> set[str]:
    return {*_MEMBER.findall(code)} - {"length", "target", "value"}


def parsed(code: str) -> Node:
    """A function or a method, as `toString` gives it."""
    for opening, closing in (("( ", ")"), ("({", "})")):
        root = Parser(JAVASCRIPT).parse(f"{opening}{code}{closing}".encode()).root_node
        if not root.has_error:
            break
    return root


def text_of(node: Node | None) -> str:
    return ((node and node.text) or b"").decode()


def probes_of(functions: list[Function], scripts: dict[str, str]) -> Iterator[Probe]:
    """For the functions of one component. `scripts` have one byte per unit."""
    home: tuple[str, int] | None = None
    # Short functions have twins elsewhere. The right one is nearest to the component's longest.
    for function in sorted(functions, key=lambda each: -len(each.code)):
        code = one_byte_per_unit(function.code)
        places = [(url, at) for url, script in scripts.items() for at in _places(code, script)]
        if not places:
            continue
        near = home = home or places[0]
        url, start = min(places, key=lambda place: (place[0] != near[0], abs(place[1] - near[1])))
        for part, handler, condition in _points(parsed(code), function.name == "render"):
            offset = start + part.start_byte - len("({")
            yield Probe(url, offset, function, handler, frozenset(members_in(condition)))


def _places(code: str, script: str) -> Iterator[int]:
    at = -1
    while (at := script.find(code, at + 1)) >= 0:
        yield at


def _points(root: Node, is_template: bool) -> Iterator[tuple[Node, str, str]]:
    """Each with the function around it, and its condition."""
    pending = [(root, False, "")]
    while pending:
        node, generated, around = pending.pop()
        if node.type in _FUNCTIONS and (body := node.child_by_field_name("body")):
            around = text_of(node)
            yield body, around, ""
        elif not generated:
            condition, *arms = _branching(node, is_template) or [None]
            yield from ((arm, around, text_of(condition)) for arm in arms if arm)
        key = node.child_by_field_name("key") if node.type == "pair" else None
        generated = generated or bool(is_template and key and key.text in _GENERATED)
        pending += [(child, generated, around) for child in reversed(node.named_children)]


def _branching(node: Node, is_template: bool) -> list[Node | None]:
    """The condition, then the arms."""
    field = node.child_by_field_name
    if node.type == "ternary_expression":
        return [field("condition"), field("consequence"), field("alternative")]
    if node.type == "if_statement":
        otherwise = field("alternative")
        # What follows an early return is an arm too.
        rest = otherwise.named_children[-1] if otherwise else node.next_named_sibling
        return [field("condition"), field("consequence"), rest]
    if node.type in ("switch_case", "switch_default") and node.parent and node.parent.parent:
        return [node.parent.parent.child_by_field_name("value"), field("body")]
    if node.type == "catch_clause":
        return [None, field("body")]
    operator = field("operator") if node.type == "binary_expression" else None
    # Minifiers turn `if` into these.
    is_choice = operator and operator.type in ("&&", "||") and not is_template
    return [field("left"), field("right")] if is_choice else []
