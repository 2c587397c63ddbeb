"""Which global components may be looked up by their names, other than by a known tag."""

from collections import Counter
from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component, returned_values
from v2r.migrators.compiler.analyse.facts import letters
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js.scopes import is_local
from v2r.migrators.js.syntax import arguments, field, items, key_read, string_value, text, unwrap

_FACTORIES = ("h", "createElement", "$createElement", "_c")
_NAME_NOTHING = ("object", "function_expression", "arrow_function", "null", "undefined")


class Lookups:
    def __init__(self, app: App) -> None:
        self._app = app
        self._spelt = Counter(
            letters(e) for each in app.sources.values() for e in self._names(each)
        )
        is_unread = bool(app.opaque - app.sources.keys())
        self._finds_any = is_unread or any(map(self._computes_a_name, app.sources.values()))

    def may_find(self, name: str) -> bool:
        """`name` is spelt once, where it is registered."""
        return self._finds_any or self._spelt[letters(name)] > 1

    def _names(self, source: Source) -> Iterator[str]:
        strings = source.code.of_type("string", "template_string")
        yield from filter(None, map(string_value, strings))
        tags = source.script.of_type("jsx_opening_element", "jsx_self_closing_element")
        yield from (text(field(each, "name")) for each in tags)
        user = self._app.components.get(source.path)
        own = {*user.elements} if user else set()
        for element in source.elements:
            is_known = user and element in own and self._app.rendered_by(element, user)
            yield from () if is_known else (tag_of(element), element.static("tag") or "")

    def _computes_a_name(self, source: Source) -> bool:
        user = self._app.components.get(source.path)
        chosen = [each.attribute("is") for each in source.elements]
        chosen += [each.attribute("tag") for each in source.elements if not is_native(each.tag)]
        values = [each.bound.node for each in chosen if each and each.bound]
        for call in source.script.of_type("call_expression"):
            callee = field(call, "function") or call
            values += (
                arguments(call)[:1] if (key_read(callee) or text(callee)) in _FACTORIES else []
            )
        looks_in_tables = source.needs_vue or source.code.has_path("options", "components")
        return looks_in_tables or not all(_is_spelt_out(each, source, user) for each in values)


def _is_spelt_out(value: Node, source: Source, user: Component | None, depth: int = 0) -> bool:
    """Whether each name that it can give is a string in the code."""
    value = unwrap(value)
    if string_value(value) is not None or value.type in _NAME_NOTHING:
        return True
    if value.type == "ternary_expression":
        return all(_is_spelt_out(each, source, user, depth) for each in items(value)[1:])
    if user and (name := user.member_at(value)):
        computed = None if user.is_inherited or depth > 3 else user.definition.computed.get(name)
        results = filter(None, returned_values(computed.node)) if computed else ()
        return bool(computed) and all(_is_spelt_out(e, source, user, depth + 1) for e in results)
    imported = None if is_local(text(value), value) else source.imports.get(text(value))
    return imported is not None and imported.name == "default" and text(value)[0].isupper()
