"""Values that the app's modules hand to each other: where each is written, and where it is used."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, binding_of, outermost, references
from v2r.migrators.js.syntax import field, items, key_read, string_value, text, unwrap
from v2r.specs.plain import Obstacle

_MOST_STEPS = 20


@dataclass(frozen=True)
class At:
    """A node, with the file that it is in."""

    node: Node
    source: Source

    def to(self, node: Node) -> "At":
        return At(node, self.source)

    def obstacle(self, code: str, message: str) -> Obstacle:
        line = self.source.line(self.node)
        return Obstacle(code=code, file=self.source.path, line=line, message=message)

    @property
    def statement(self) -> Node:
        """The one at the top level of the module."""
        return [self.node, *syntax.ancestors(self.node)][-2]


class RefusedError(Exception):
    """Ends an analysis at the first thing that it cannot prove."""

    def __init__(self, at: At, message: str) -> None:
        super().__init__(message)
        self.at = at

    def obstacle(self, code: str) -> Obstacle:
        return self.at.obstacle(code, str(self))


def around(node: Node) -> Node:
    """What holds an expression, past its parentheses and type assertions."""
    return outermost(node).parent or node


def is_part(node: Node, name: str) -> bool:
    """Whether it is this field of what holds it."""
    return field(around(node), name) == outermost(node)


def access_of(node: Node) -> Node | None:
    """The `node.x` or `node[x]` around it."""
    return around(node) if is_part(node, "object") else None


def call_of(node: Node) -> Node | None:
    return around(node) if is_part(node, "function") else None


def is_assigned(node: Node) -> bool:
    holder = around(node)
    if holder.type == "update_expression" or text(field(holder, "operator")) == "delete":
        return True
    is_target = holder.type.endswith("assignment_expression") or holder.type == "for_in_statement"
    return (is_target and is_part(node, "left")) or (
        holder.type in ("array_pattern", "pair_pattern") and not is_part(node, "key")
    )


def declared_value(mention: Node) -> Node | None:
    """What a variable that is never assigned again was declared with."""
    binding = binding_of(mention)
    holder = binding.parent if binding else None
    if binding is None or holder is None or any(map(is_assigned, references(binding))):
        return None
    if holder.type == "function_declaration" and field(holder, "name") == binding:
        return holder
    return field(holder, "value") if field(holder, "name") == binding else None


def resolve(app: App, at: At) -> At:
    """The expression behind a name, through constants and imports. Else the last name."""
    for _ in range(_MOST_STEPS):
        at = at.to(unwrap(at.node))
        found = _step(app, at)
        if found is None:
            break
        at = found
    return at


def _step(app: App, at: At) -> At | None:
    node, source = at.node, at.source
    if node.type == "member_expression":
        whole = source.imports.get(text(field(node, "object")))
        target = whole and whole.name == "*" and app.project.resolve(whole.specifier, source.path)
        return (
            _exported(app.sources[target], key_read(node) or "") if target in app.sources else None
        )
    if node.type not in IDENTIFIERS:
        return None
    if value := declared_value(node):
        return at.to(value)
    imported = source.imports.get(text(node))
    origin = imported and binding_of(node) == imported.local and app.origin(text(node), source)
    return _exported(*origin) if origin and not origin[0].definition else None


def _exported(source: Source, name: str) -> At | None:
    exports = source.script.of_type("export_statement") if name == "default" else []
    value = next(filter(None, (field(each, "value") for each in exports)), None)
    value = value or source.declaration(name)
    return At(value, source) if value else None


def constant_text(app: App, at: At) -> str | None:
    """The string that an expression always gives."""
    at = resolve(app, at)
    holder = field(at.node, "object")
    if holder and at.node.type == "member_expression":
        table = resolve(app, at.to(holder))
        inner = syntax.members(table.node).get(key_read(at.node) or "")
        return constant_text(app, table.to(inner)) if inner else None
    return string_value(at.node)


def entries_of(app: App, at: At) -> dict[str, At]:
    """The members of an object literal, whose keys may be constants."""
    if at.node.type != "object":
        raise RefusedError(at, "This is only known when the app runs.")
    found = {}
    for each in items(at.node):
        key = field(each, "key") or field(each, "name")
        is_computed = key is not None and key.type == "computed_property_name"
        name = constant_text(app, at.to(items(key)[0])) if is_computed else syntax.key_name(each)
        if name is None or name in found:
            raise RefusedError(at.to(each), "This key is only known when the app runs.")
        found[name] = at.to(syntax.member_value(each))
    return found


def mentions_of(app: App, value: At) -> list[At]:
    """Each place that uses a value, past the constants, exports and imports that carry it."""
    holder = around(value.node)
    if holder.type == "export_statement":
        return _imports_of(app, value, "default")
    if holder.type != "variable_declarator" or not is_part(value.node, "value"):
        return [value]
    name = items(holder)[0]
    if name.type != "identifier":
        return [value]
    is_exported = value.statement.type == "export_statement" and (
        field(value.statement, "declaration") == holder.parent
    )
    found = _imports_of(app, value, text(name)) if is_exported else []
    for each in references(name):
        is_listed = around(each).type == "export_specifier"
        found += [value.to(each)] if is_listed else mentions_of(app, value.to(each))
    return found


def _imports_of(app: App, value: At, name: str) -> list[At]:
    found = []
    for source, statement in app.remembered(_requests)[value.source.path]:
        if statement is None:
            raise RefusedError(value, f"{source.path} loads this module as a whole.")
        for each in source.imports.values():
            is_here = statement.start_byte <= each.node.start_byte < statement.end_byte
            if is_here and each.name == name:
                inner = (At(mention, source) for mention in references(each.local))
                found += [place for at in inner for place in mentions_of(app, at)]
    return found


def _requests(app: App) -> defaultdict[str, list[tuple[Source, Node | None]]]:
    """By module, the statements that import names of it. None for any other way to load it."""
    found: defaultdict[str, list[tuple[Source, Node | None]]] = defaultdict(list)
    for source in app.sources.values():
        statements = [*_import_statements(source)]
        for request in dict.fromkeys(
            (each.specifier, each.target) for each in app.project.imports(source.path)
        ):
            own = [node for specifier, node in statements if specifier == request[0]]
            found[request[1] or ""] += [(source, each) for each in own or [None]]
    return found


def _import_statements(source: Source) -> Iterator[tuple[str | None, Node | None]]:
    for each in source.script.of_type("import_statement", "export_statement"):
        is_whole = each.type == "export_statement" or syntax.contains(each, "namespace_import")
        yield string_value(field(each, "source")), None if is_whole else each


def sole_value(app: App, at: At) -> At:
    """What an expression stands for, which nothing else may use."""
    value = resolve(app, at)
    if value.node == unwrap(at.node):
        return value
    if other := next((e for e in mentions_of(app, value) if e.node != unwrap(at.node)), None):
        raise RefusedError(other, "This uses a part of its definition for something else.")
    return value


def package_behind(at: At) -> str:
    """The specifier from which the first name of an expression is imported."""
    node = at.node
    while inner := field(node, "object"):
        node = inner
    imported = at.source.imports.get(text(node))
    return imported.specifier if imported else ""
