"""Which declaration a name in JavaScript refers to."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import lru_cache

from tree_sitter import Node

from v2r.migrators.js.imports import read_imports
from v2r.migrators.js.syntax import FUNCTIONS, ancestors, field, items, text, walk

IDENTIFIERS = frozenset({"identifier", "shorthand_property_identifier"})
_NAMED = frozenset(
    {"function_declaration", "generator_function_declaration", "class_declaration"}
    | {"abstract_class_declaration", "enum_declaration"}
    | {"interface_declaration", "type_alias_declaration"}
)
_BLOCKS = frozenset({"statement_block", "switch_case", "switch_default", "for_statement"})
BLOCKS = _BLOCKS | {"for_in_statement", "catch_clause"}
_SCOPES = FUNCTIONS | BLOCKS
_BINDS_THIS = (FUNCTIONS - {"arrow_function"}) | {"field_definition", "public_field_definition"}


def pattern_names(node: Node | None) -> Iterator[str]:
    return map(text, bound_by(node))


def bound_by(pattern: Node | None) -> Iterator[Node]:
    if pattern is None:
        return
    if pattern.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield pattern
    elif pattern.type == "pair_pattern":
        yield from bound_by(field(pattern, "value"))
    elif pattern.type in ("assignment_pattern", "object_assignment_pattern"):
        yield from bound_by(field(pattern, "left"))
    elif pattern.type in ("required_parameter", "optional_parameter"):
        yield from bound_by(field(pattern, "pattern"))
    elif pattern.type in ("object_pattern", "array_pattern", "rest_pattern", "formal_parameters"):
        for each in items(pattern):
            yield from bound_by(each)


def parameters(function: Node) -> list[Node]:
    single = field(function, "parameter")
    return [single] if single else items(field(function, "parameters"))


def declared_names(statement: Node) -> Iterator[str]:
    return map(text, _declared_by(statement))


def _declared_by(statement: Node) -> Iterator[Node]:
    if statement.type == "export_statement":
        statement = field(statement, "declaration") or statement
    if statement.type in ("lexical_declaration", "variable_declaration"):
        for declarator in items(statement):
            yield from bound_by(field(declarator, "name"))
    elif statement.type in _NAMED and (name := field(statement, "name")):
        yield name


def _declared_for(scope: Node) -> Iterator[Node]:
    if scope.type in FUNCTIONS:
        if scope.type == "function_expression" and (name := field(scope, "name")):
            yield name
        for inner in walk(scope, lambda each: each.type not in FUNCTIONS):
            if inner.type == "variable_declaration":
                yield from _declared_by(inner)
        for parameter in parameters(scope):
            yield from bound_by(parameter)
    elif scope.type == "for_in_statement":
        yield from bound_by(field(scope, "left") if field(scope, "kind") else None)
    elif scope.type == "catch_clause":
        yield from bound_by(field(scope, "parameter"))
    else:
        for statement in items(scope):
            yield from _declared_by(statement)
    if scope.type == "program":
        yield from (each.local for each in read_imports(scope).values())


@lru_cache(maxsize=4096)
def bindings(scope: Node) -> dict[str, Node]:
    """By name, what a function, a block or the module declares."""
    return {text(each): each for each in _declared_for(scope)}


def _scope_of(name: str, at: Node) -> Node | None:
    """The innermost function or block around `at` that declares the name, or else the module."""
    scopes = (each for each in ancestors(at) if each.type in _SCOPES or each.type == "program")
    return next((each for each in scopes if name in bindings(each)), None)


def is_local(name: str, at: Node) -> bool:
    """Whether a function or block around `at` declares the name."""
    return any(each.type in _SCOPES and name in bindings(each) for each in ancestors(at))


def binding_of(mention: Node) -> Node | None:
    """The name, in a declaration, parameter or import, that a mention means. None for a global."""
    scope = _scope_of(text(mention), mention)
    return bindings(scope)[text(mention)] if scope else None


def free_names(root: Node, among: Container[str]) -> list[str]:
    """Those of the names that a module mentions and does not declare, in source order."""
    mentions = ((name, nodes) for name, nodes in _mentions(root).items() if name in among)
    return [name for name, nodes in mentions if not all(map(binding_of, nodes))]


def outer_names(node: Node) -> list[str]:
    """The variables and types that it mentions, but for those of a function or a block."""
    named = (each for each in walk(node) if each.type in (*IDENTIFIERS, "type_identifier"))
    return [*dict.fromkeys(text(each) for each in named if not is_local(text(each), each))]


def references(mention: Node) -> list[Node]:
    """Every mention of the same variable, in source order, but for the one that declares it."""
    scope, binding = _scope_of(text(mention), mention), binding_of(mention)
    alike = _mentions(scope).get(text(mention), []) if scope else []
    return [each for each in alike if each != binding and binding_of(each) == binding]


@lru_cache(maxsize=256)
def _mentions(scope: Node) -> dict[str, list[Node]]:
    found = defaultdict(list)
    for each in walk(scope, lambda inner: inner.type != "import_statement"):
        if each.type in IDENTIFIERS or each.type == "shorthand_property_identifier_pattern":
            found[text(each)].append(each)
    return found


def this_owner(node: Node) -> Node | None:
    """The function or class member that gives `this` its meaning here."""
    return next((each for each in ancestors(node) if each.type in _BINDS_THIS), None)


def outermost(node: Node) -> Node:
    """The node with the parentheses and type assertions around it."""
    wrappers = ("parenthesized_expression", "as_expression", "non_null_expression")
    while node.parent and node.parent.type in wrappers:
        node = node.parent
    return node


def root_identifier(node: Node) -> Node:
    """The `a` of `a.b[c](d)`."""
    while inner := field(node, "object") or field(node, "function") or field(node, "constructor"):
        node = inner
    return node


def declared_in(block: Node | None, name: str) -> Node | None:
    """The value of a variable, or the function or class, that one of its statements declares."""
    for statement in items(block):
        if name in declared_names(statement):
            inner = field(statement, "declaration") or statement
            values = (each for each in items(inner) if text(field(each, "name")) == name)
            return next((field(each, "value") for each in values), inner)
    return None
