"""Lists the fields of a `data` that does more than return an object."""

from v2r.migrators.compiler.flatten.copies import NotFlatError
from v2r.migrators.compiler.parse.definition import Member, comments_around
from v2r.migrators.compiler.parse.options import fields_of
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import bound_by, parameters, references
from v2r.migrators.js.syntax import FUNCTIONS, items, key_name


def list_fields(source: Source) -> None:
    definition = source.definition
    assert definition
    if definition.data_function is None:
        return
    function = definition.data_function.node
    *before, last = items(syntax.field(function, "body")) or [function]
    own = syntax.walk(function, lambda each: each.type not in FUNCTIONS)
    exits = [each for each in own if each.type in ("return_statement", "await_expression")]
    result = next(iter(items(last)), last)
    entries = items(result)
    is_listed = exits == [last] and result.type == "object" and all(map(key_name, entries))
    is_given = any(references(e) for each in parameters(function) for e in bound_by(each))
    has_this = any(e.type == "method_definition" and syntax.contains(e, "this") for e in entries)
    if not is_listed or is_given or has_this or definition.data:
        raise NotFlatError(source, function, "Its fields are only known when its `data` runs.")
    definition.data_function = None
    definition.data_statements = [Member("", each, *comments_around(each)) for each in before]
    definition.data = fields_of(entries)
