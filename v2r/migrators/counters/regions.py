"""The stretches of a script that run as one: function bodies, branches and loop bodies."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from tree_sitter import Node

from v2r.migrators.js.syntax import FUNCTIONS, field, items, text, walk

_LOOPS = ("for_statement", "for_in_statement", "while_statement", "do_statement")
_SHORT_CIRCUITS = ("&&", "||", "??", "&&=", "||=", "??=")
_EXITS = ("return_statement", "throw_statement", "break_statement", "continue_statement")
_PAUSES = ("await_expression", "yield_expression")
_REQUESTS = ("require", "import", "require.context", "import.meta.glob")


@dataclass(frozen=True)
class Region:
    kind: str
    shown: Node
    """What a person knows it by."""
    body: Node
    form: Literal["block", "statement", "expression", "rest"]
    """`rest` goes from `body` to the end of its block."""

    @property
    def span(self) -> tuple[int, int]:
        start = self.shown if self.kind == "function" else self.body
        end = self.body.parent if self.form == "rest" else self.body
        return start.start_byte, (end or self.body).end_byte


def regions_of(root: Node) -> list[Region]:
    """In source order, outer ones first."""
    # A bundler works out what a request names, and a counter in it would hide that.
    nodes = (node for node in walk(root, lambda node: not _is_request(node)))
    found = [region for node in nodes for region in _regions_at(node)]
    return sorted(found, key=lambda each: (each.span[0], -each.span[1], each.kind == "function"))


def _is_request(node: Node) -> bool:
    return node.type == "call_expression" and text(field(node, "function")) in _REQUESTS


def _regions_at(node: Node) -> Iterator[Region]:
    if node.type in FUNCTIONS and (body := field(node, "body")):
        form: Literal["block", "expression"]
        form = "block" if body.type == "statement_block" else "expression"
        yield Region("function", node, body, form)
    elif node.type == "ternary_expression":
        yield from _expressions(field(node, "consequence"), field(node, "alternative"))
    elif text(field(node, "operator")) in _SHORT_CIRCUITS:
        yield from _expressions(field(node, "right"))
    elif node.type == "if_statement":
        yield from _statement("branch", field(node, "consequence"))
    elif node.type == "else_clause" and items(node)[-1].type != "if_statement":
        yield from _statement("branch", items(node)[-1])
    elif node.type == "catch_clause":
        yield from _statement("branch", field(node, "body"))
    elif node.type in _LOOPS:
        yield from _statement("loop body", field(node, "body"))
    elif node.type in ("switch_case", "switch_default"):
        statements = [each for each in node.children_by_field_name("body") if not each.is_extra]
        yield from (Region("branch", node, first, "rest") for first in statements[:1])
        yield from _after_exits(statements)
    elif node.type == "statement_block":
        yield from _after_exits(items(node))


def _expressions(*arms: Node | None) -> Iterator[Region]:
    return (Region("branch", arm, arm, "expression") for arm in arms if arm)


def _statement(kind: str, body: Node | None) -> Iterator[Region]:
    if body and body.type == "statement_block":
        yield from (Region(kind, first, body, "block") for first in items(body)[:1])
    elif body and body.type != "empty_statement":
        yield Region(kind, body, body, "statement")


def _after_exits(statements: list[Node]) -> Iterator[Region]:
    """What follows a guard or an `await` may not run, though its block did."""
    running = [each for each in statements if each.type not in (*FUNCTIONS, "empty_statement")]
    for before, after in pairwise(running):
        inside = walk(before, lambda node: node.type not in FUNCTIONS)
        may_leave = any(node.type in (*_EXITS, *_PAUSES) for node in inside)
        if may_leave and before.type not in _EXITS and after.type != "break_statement":
            yield Region("branch", after, after, "rest")
