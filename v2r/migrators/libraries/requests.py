"""What a module of the React app imports from translated libraries."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.imports import names_of
from v2r.migrators.js.syntax import field, string_value, text
from v2r.migrators.libraries.names import request_behind

_MEMBERS = ("property_identifier", "shorthand_property_identifier_pattern")


def library_requests(root: Node) -> Iterator[tuple[str, set[str]]]:
    """Each request with its names. Beside `*` stand those that the module may read from it."""
    for node in syntax.walk(root):
        request = request_behind(string_value(node) or "") if node.type == "string" else None
        if request and node.parent:
            yield request, _names(node.parent, root)


def _names(holder: Node, root: Node) -> set[str]:
    if holder.type == "import_statement":
        names = names_of(holder)
        whole = [local for local, name in names.items() if name == "*"]
        read = (e for e in syntax.walk(root) if text(field(e, "object")) in whole) if whole else ()
        return {*names.values(), *filter(None, (text(field(each, "property")) for each in read))}
    listed = [each for each in syntax.walk(holder) if each.type == "export_specifier"]
    if listed:
        return {text(field(each, "name")) for each in listed}
    around = (e for e in syntax.ancestors(holder) if e.type.endswith(("statement", "declaration")))
    statement = holder if holder.type == "export_statement" else next(around, holder)
    return {"*", *(text(each) for each in syntax.walk(statement) if each.type in _MEMBERS)}
