"""The app's own scripts as syntax trees, for what must be known of them before a build."""

import re
from collections.abc import Iterator
from pathlib import Path

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from v2r.environments.dists import files_under
from v2r.environments.original.app import read_text

_SUFFIXES = (".js", ".mjs", ".jsx", ".ts", ".tsx", ".vue")
_SCRIPT_BLOCK = re.compile(r"(?s)<script\b[^>]*>(.*?)</script>")
_TSX = Language(tree_sitter_typescript.language_tsx())


def scripts_with(pattern: re.Pattern[str], folder: Path) -> Iterator[tuple[Path, Node]]:
    """Only the files whose text has the pattern are parsed."""
    for file in files_under(folder):
        if file.suffix in _SUFFIXES and pattern.search(code := read_text(file)):
            if file.suffix == ".vue":
                code = "\n".join(_SCRIPT_BLOCK.findall(code))
            yield file, Parser(_TSX).parse(code.encode(errors="replace")).root_node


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
