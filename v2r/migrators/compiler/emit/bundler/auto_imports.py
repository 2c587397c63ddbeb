"""Names that scripts use without importing them, because the original build did it."""

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler.module import import_statement, with_statements
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import field, items, text
from v2r.migrators.project import Project

_BINDS_EVERY_CHILD = frozenset(
    {"import_clause", "namespace_import", "formal_parameters", "array_pattern", "rest_pattern"}
)
_BINDING_FIELDS = {
    "variable_declarator": "name",
    "function_declaration": "name",
    "class_declaration": "name",
    "arrow_function": "parameter",
    "catch_clause": "parameter",
    "for_in_statement": "left",
    "assignment_pattern": "left",
    "pair_pattern": "value",
    "required_parameter": "pattern",
    "optional_parameter": "pattern",
}


def add_auto_imports(code: str, lang: str, source: str, project: Project) -> str:
    """The script with those imports written out."""
    if not project.build.provided:
        return code
    names = [
        each
        for each in syntax.walk(syntax.parse(code, lang))
        if each.type in ("identifier", "shorthand_property_identifier")
        or each.type == "shorthand_property_identifier_pattern"
        if text(each) in project.build.provided
    ]
    bindings = [(text(each), _scope(each)) for each in names if _is_binding(each)]
    free = [
        text(each)
        for each in names
        if each.parent and each.parent.type != "import_specifier"
        if not any((text(each), scope) in bindings for scope in syntax.ancestors(each))
    ]
    statements = [
        import_statement(found.specifier, found.name, name)
        for name in dict.fromkeys(free)
        if (found := project.auto_import(name, source))
    ]
    return with_statements(code, lang, statements)


def _is_binding(name: Node) -> bool:
    parent = name.parent
    if parent is None or name.type.endswith("_pattern") or parent.type in _BINDS_EVERY_CHILD:
        return True
    if parent.type == "import_specifier":
        return items(parent)[-1] == name
    return parent.type in _BINDING_FIELDS and field(parent, _BINDING_FIELDS[parent.type]) == name


def _scope(name: Node) -> Node:
    around = [*syntax.ancestors(name)]
    if around[0].type == "function_declaration":
        around = around[1:]
    return next((each for each in around if each.type in syntax.FUNCTIONS), around[-1])
