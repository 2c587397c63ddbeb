"""What code does with the component behind a `ref`."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.parse.template import code_of
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, outermost, pattern_names
from v2r.migrators.js.syntax import field, text, walk

_TESTS = ("if_statement", "unary_expression", "binary_expression", "expression_statement")
_TESTS += ("ternary_expression",)  # type: ignore[assignment]
_LOOPS = ("forEach", "map", "every", "some")


def members_used(app: App, user: Component, name: str | None) -> Iterator[tuple[str | None, bool]]:
    """Each member that is read, or None where the ref is handed on, and whether that is certain.

    `name` is None for a ref with a computed name. `$refs[key]` may be any of the component's.
    """
    nodes = [node for root in _code_around(app, user) for node in walk(root)]
    for node in nodes:
        holder = field(node, "object")
        if holder and text(field(holder, "property") or holder) == "$refs":
            key = _key(node)
            if key is None or name is None or key == name:
                yield from ((each, key is not None and key == name) for each in _read(node, nodes))
        elif node.type == "variable_declarator" and text(field(node, "value")).endswith("$refs"):
            if name and name in pattern_names(field(node, "name")):
                yield from ((each, True) for each in _read_variable(node, name, nodes))
        elif name in user.definition.setup_names and text(node) == f"{name}.value":
            yield from ((each, True) for each in _read(node, nodes))


def _code_around(app: App, user: Component) -> list[Node]:
    """Its own, that of its mixins, and `$refs.it.$refs.x` in the components that render it."""
    # A function may make the mixin.
    bases = (field(each, "function") or each for each in user.definition.bases)
    imported = (app.origin(text(each), user.source) for each in bases)
    roots = [user.source.root, *(found[0].root for found in imported if found)]
    roots += [node for element in user.elements for node in code_of(element)]
    for outer in dict.fromkeys(each.user.source for each in user.sites):
        reaching = (e for e in walk(outer.root) if text(field(e, "object")).endswith(".$refs"))
        roots += [each for each in reaching if text(each).count("$refs") > 1]
    return roots


def _key(node: Node) -> str | None:
    return text(field(node, "property")) or syntax.string_value(field(node, "index"))


def _read(ref: Node, nodes: list[Node], depth: int = 0) -> Iterator[str | None]:
    ref = outermost(ref)
    parent = ref.parent
    if parent is None or parent.type in _TESTS or parent.type == "program":
        return
    if depth > 4:
        yield None
    elif field(parent, "object") == ref:
        yield from _member(parent, nodes, depth)
    elif parent.type == "variable_declarator":
        target = field(parent, "name")
        if target and target.type == "object_pattern":
            yield from (syntax.key_name(each) or text(each) for each in syntax.items(target))
        else:
            yield from _read_variable(parent, text(target), nodes, depth)
    elif name := _kept_as(parent):
        stored = (e for e in nodes if text(e) == f"this.{name}" and e != field(parent, "left"))
        yield from (member for each in stored for member in _read(each, nodes, depth + 1))
    elif field(parent, "left") != ref:
        yield None


def _member(access: Node, nodes: list[Node], depth: int) -> Iterator[str | None]:
    key, outer = _key(access), outermost(access).parent
    if key is None:  # One of the refs in a loop.
        yield from _read(access, nodes, depth + 1)
    elif key in _LOOPS and outer and (given := syntax.arguments(outer)):
        first = next(
            pattern_names(field(given[0], "parameter") or field(given[0], "parameters")), ""
        )
        for each in walk(field(given[0], "body") or given[0]):
            if each.type == "identifier" and text(each) == first:
                yield from _read(each, nodes, depth + 1)
    elif key == "$refs" and outer:
        yield f"$refs.{_key(outer)}"
    elif key != "length":
        yield key


def _read_variable(
    declarator: Node, name: str | None, nodes: list[Node], depth: int = 0
) -> Iterator[str | None]:
    block = declarator.parent and declarator.parent.parent
    for each in walk(block or declarator):
        if (
            each.type in IDENTIFIERS
            and text(each) == name
            and each.start_byte >= declarator.end_byte
        ):
            yield from _read(each, nodes, depth + 1)


def _kept_as(parent: Node) -> str | None:
    """The member that returns the ref, or that it is assigned to."""
    if parent.type == "return_statement":
        return next(filter(None, map(syntax.key_name, syntax.ancestors(parent))), None)
    left = field(parent, "left")
    return text(field(left, "property")) if text(field(left, "object")) == "this" else None
