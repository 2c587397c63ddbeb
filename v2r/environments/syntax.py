"""Reading scripts with tree-sitter, for the little that must be known of them without a build."""

from collections.abc import Iterator

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

_TSX = Language(tree_sitter_typescript.language_tsx())


def parse(code: str) -> Node:
    return Parser(_TSX).parse(code.encode(errors="replace")).root_node


def descendants(root: Node, *kinds: str) -> Iterator[Node]:
    queue = [root]
    for node in queue:
        queue += node.named_children
        if node.type in kinds:
            yield node


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field(node: Node, name: str) -> str:
    return text(node.child_by_field_name(name))
