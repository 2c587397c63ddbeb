"""The names that a module imports, and the table of those that it is to import."""

from collections.abc import Mapping
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import field, items, string_value, text, walk


@dataclass(frozen=True)
class Imported:
    specifier: str
    name: str
    """`default`, `*`, or the exported name."""
    node: Node

    @property
    def local(self) -> Node:
        """The name that the module knows it by."""
        return [self.node, *items(self.node)][-1]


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


def import_statement(specifier: str, names: Mapping[str, str]) -> str:
    """`names` holds, by local name, `default`, `*`, an exported name, or `type` and such a name."""
    whole = [
        local if name == "default" else f"* as {local}"
        for local, name in names.items()
        if name in ("default", "*")
    ]
    named = [
        name if name.removeprefix("type ") == local else f"{name} as {local}"
        for local, name in names.items()
        if name not in ("default", "*")
    ]
    clause = ", ".join([*whole, *([f"{{ {', '.join(named)} }}"] if named else [])])
    return f"import {clause}{' from ' * bool(names)}{quote(specifier)};"


class ImportTable:
    """What a module imports beyond its author's statements, in the order of first use."""

    def __init__(self) -> None:
        self._names: dict[str, dict[str, str]] = {}

    def __contains__(self, specifier: str) -> bool:
        return specifier in self._names

    @property
    def specifiers(self) -> list[str]:
        return [*self._names]

    def load(self, specifier: str) -> None:
        """For its effects alone."""
        self._names.setdefault(specifier, {})

    def add(self, specifier: str, name: str, local: str) -> str:
        self._names.setdefault(specifier, {})[local] = name
        return local

    def local_for(self, specifier: str, name: str) -> str | None:
        names = self._names.get(specifier, {})
        return next((local for local, each in names.items() if each == name), None)

    def statements(self, specifier: str, *, is_sorted: bool = False) -> list[str]:
        """One as a rule. A namespace, or a second name for the default, takes another."""
        names = [*self._names[specifier].items()]
        groups: list[dict[str, str]] = [{}]
        for local, name in sorted(names, key=lambda pair: pair[1].lower()) if is_sorted else names:
            if name == "*" or (name == "default" and name in groups[0].values()):
                groups.append({local: name})
            else:
                groups[0][local] = name
        return [import_statement(specifier, each) for each in groups if each or not names]
