"""The names that a module imports."""

from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.syntax import field, items, string_value, text, walk


@dataclass(frozen=True)
class Imported:
    specifier: str
    name: str
    """`default`, `*`, or the exported name."""
    node: Node


def read_imports(root: Node) -> dict[str, Imported]:
    """By local name."""
    found: dict[str, Imported] = {}
    for statement in items(root):
        specifier = string_value(field(statement, "source"))
        if statement.type != "import_statement" or specifier is None:
            continue
        for node in walk(statement):
            if node.type == "import_specifier":
                local = text(field(node, "alias") or field(node, "name"))
                found[local] = Imported(specifier, text(field(node, "name")), node)
            elif node.type == "namespace_import":
                found[text(items(node)[0])] = Imported(specifier, "*", node)
            elif node.type == "identifier" and node.parent and node.parent.type == "import_clause":
                found[text(node)] = Imported(specifier, "default", node)
    return found
