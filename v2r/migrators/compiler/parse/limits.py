"""The most that the compiler takes. Real apps stay far below."""

from collections.abc import Callable

from tree_sitter import Node

from v2r.migrators.compiler.faults import UntranslatableError

MAX_COMPONENT_MEGABYTES = 2
MAX_SCRIPT_MEGABYTES = 8
MAX_DEPTH = 200
"""Of tags in a template, and of brackets in code."""

_BRACKETED = ("array", "object", "statement_block", "parenthesized_expression", "arguments")


def require_shallow(root: Node, in_file: Callable[[int], int] = int) -> None:
    """`in_file` gives the file's line for one that a node counts."""
    stack = [(root, 0)]
    while stack:
        node, depth = stack.pop()
        if depth > MAX_DEPTH:
            line = in_file(node.start_point[0] + 1)
            raise UntranslatableError("nested-too-deeply", line, limit=MAX_DEPTH)
        depth += node.type in _BRACKETED
        stack += [(each, depth) for each in node.named_children if each.named_child_count]
