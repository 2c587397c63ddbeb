"""Which declaration a name in JavaScript refers to."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.syntax import FUNCTIONS, ancestors, field, items, text, walk

IDENTIFIERS = frozenset({"identifier", "shorthand_property_identifier"})
_NAMED = frozenset(
    {"function_declaration", "generator_function_declaration", "class_declaration"}
    | {"abstract_class_declaration", "enum_declaration"}
    | {"interface_declaration", "type_alias_declaration"}
)


def pattern_names(node: Node | None) -> Iterator[str]:
    if node is None:
        return
    if node.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield text(node)
    elif node.type == "pair_pattern":
        yield from pattern_names(field(node, "value"))
    elif node.type in ("assignment_pattern", "object_assignment_pattern"):
        yield from pattern_names(field(node, "left"))
    elif node.type in ("required_parameter", "optional_parameter"):
        yield from pattern_names(field(node, "pattern"))
    elif node.type in ("object_pattern", "array_pattern", "rest_pattern", "formal_parameters"):
        for each in items(node):
            yield from pattern_names(each)


def parameters(function: Node) -> list[Node]:
    single = field(function, "parameter")
    return [single] if single else items(field(function, "parameters"))


def declared_names(statement: Node) -> Iterator[str]:
    if statement.type == "export_statement":
        statement = field(statement, "declaration") or statement
    if statement.type in ("lexical_declaration", "variable_declaration"):
        for declarator in items(statement):
            yield from pattern_names(field(declarator, "name"))
    elif statement.type in _NAMED:
        yield text(field(statement, "name"))


def _names_of(scope: Node) -> Iterator[str]:
    if scope.type in FUNCTIONS:
        for parameter in parameters(scope):
            yield from pattern_names(parameter)
        if scope.type == "function_expression":
            yield text(field(scope, "name"))
        for inner in walk(scope, lambda each: each.type not in FUNCTIONS):
            if inner.type == "variable_declaration":
                yield from declared_names(inner)
    elif scope.type in ("statement_block", "switch_case", "switch_default", "for_statement"):
        for statement in items(scope):
            yield from declared_names(statement)
    elif scope.type == "for_in_statement" and field(scope, "kind"):
        yield from pattern_names(field(scope, "left"))
    elif scope.type == "catch_clause":
        yield from pattern_names(field(scope, "parameter"))


def is_local(name: str, at: Node) -> bool:
    """Whether a function or block around `at` declares the name."""
    return any(name in _names_of(scope) for scope in ancestors(at))


def this_owner(node: Node) -> Node | None:
    """The function or class member that gives `this` its meaning here."""
    binders = (FUNCTIONS - {"arrow_function"}) | {"field_definition", "public_field_definition"}
    return next((each for each in ancestors(node) if each.type in binders), None)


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
