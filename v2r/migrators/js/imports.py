"""The names that a module imports, and the table of those that it is to import."""

from collections.abc import Container, Iterator, Mapping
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
    return {text(each.local): each for statement in items(root) for each in _imported(statement)}


@dataclass(frozen=True)
class Exported:
    name: str
    """In this module, or in the one that it is taken from."""
    specifier: str | None = None
    is_value: bool = False
    """Whether `name` is the expression of an `export default`."""


def read_exports(root: Node) -> dict[str, Exported]:
    """By exported name, those that are not declared where they are exported."""
    found: dict[str, Exported] = {}
    for statement in (each for each in items(root) if each.type == "export_statement"):
        if value := field(statement, "value"):
            found["default"] = Exported(text(value), is_value=True)
        clauses = (each for each in items(statement) if each.type == "export_clause")
        for each in (listed for clause in clauses for listed in items(clause)):
            exported = Exported(text(field(each, "name")), string_value(field(statement, "source")))
            found[text(field(each, "alias")) or exported.name] = exported
    return found


def names_of(statement: Node) -> dict[str, str]:
    """By local name, the `default`, `*` or exported name that a statement imports."""
    return {text(each.local): each.name for each in _imported(statement)}


def _imported(statement: Node) -> Iterator[Imported]:
    is_import = statement.type == "import_statement"
    specifier = string_value(field(statement, "source")) if is_import else None
    if specifier is None:
        return
    for node in walk(statement):
        if node.type == "import_specifier":
            yield Imported(specifier, text(field(node, "name")), node)
        elif node.type == "namespace_import":
            yield Imported(specifier, "*", node)
        elif node.type == "identifier" and node.parent and node.parent.type == "import_clause":
            yield Imported(specifier, "default", node)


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


def narrowed(statement: Node, names: Container[str], specifier: str | None = None) -> str:
    """An import with only these of its local names, and perhaps from elsewhere. Empty for none."""
    kept = [each.node for each in _imported(statement) if text(each.local) in names]
    listed = ", ".join(text(each) for each in kept if each.type == "import_specifier")
    parts = [text(each) for each in kept if each.type != "import_specifier"]
    clause = ", ".join([*parts, *[f"{{ {listed} }}"] * bool(listed)])
    keyword = "type " * any(each.type == "type" for each in statement.children)
    origin = quote(specifier) if specifier else text(field(statement, "source"))
    return clause and f"import {keyword}{clause} from {origin};"


class ImportTable:
    """What a module imports beyond its author's statements, in the order of first use."""

    def __init__(self) -> None:
        self._names: dict[str, dict[str, str]] = {}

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
        groups = self.groups(specifier, is_sorted=is_sorted)
        return [import_statement(specifier, each) for each in groups]

    def groups(self, specifier: str, *, is_sorted: bool = False) -> list[dict[str, str]]:
        """The names of each statement. A namespace, or a second default, takes another one."""
        names = [*self._names[specifier].items()]
        groups: list[dict[str, str]] = [{}]
        for local, name in sorted(names, key=lambda pair: pair[1].lower()) if is_sorted else names:
            if name == "*" or (name == "default" and name in groups[0].values()):
                groups.append({local: name})
            else:
                groups[0][local] = name
        return [each for each in groups if each or not names]
