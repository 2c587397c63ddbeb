"""Merges the copied mixins into the component's definition, by Vue's rules."""

from v2r.migrators.compiler.flatten.copies import NotFlatError, runs_code
from v2r.migrators.compiler.names import camelize
from v2r.migrators.compiler.parse.classes import CLASSES, add_entries, read_class
from v2r.migrators.compiler.parse.definition import Definition, Member, Mixin
from v2r.migrators.compiler.parse.options import read_options
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import items, text

_NOT_MERGED = (*syntax.LITERALS, "array")


def merge(source: Source, mixins: list[Mixin]) -> None:
    definition = source.definition
    assert definition
    definition.mixins = mixins
    # What comes later wins, and runs later.
    for mixin in reversed(mixins):
        node = source.declaration(mixin.local)
        assert node
        source.replaced.append([*syntax.ancestors(node)][-2])
        is_class = node.type in CLASSES
        given = read_class(node, source.lang, source.line) if is_class else read_options(node)
        if other := next((name for name in given.options if name != "props"), None):
            raise NotFlatError(source, node, f"`{mixin.local}` has the option `{other}`.")
        if given.data_function or not (given.is_expanded and definition.is_expanded):
            raise NotFlatError(source, node, "Some members are only known when it runs.")
        definition.name = definition.name or given.name
        _add_props(given, definition, source.lang)
        _add_members(given, mixin, source)
    if not definition.is_from_setup:
        # Vue keeps the watchers of one path together.
        turns = {
            path: n for n, path in enumerate(dict.fromkeys(e.path for e in definition.watchers))
        }
        definition.watchers.sort(key=lambda each: turns[each.path])


def _add_props(given: Definition, definition: Definition, lang: str) -> None:
    listed = given.options.get("props")
    entries = []
    for each in items(syntax.unwrap(listed.node)) if listed else ():
        is_name = each.type == "string"
        name = syntax.string_value(each) if is_name else syntax.key_name(each)
        if camelize(name or "") not in definition.props:
            entries.append(f"{text(each)}: null" if is_name else text(each))
    if entries:
        add_entries(definition, "props", entries, lang)
        definition.props = given.props | definition.props


def _add_members(given: Definition, mixin: Mixin, source: Source) -> None:
    definition = source.definition
    assert definition
    for name in given.data.keys() & definition.data.keys():
        own = definition.data[name].node
        if syntax.unwrap(own).type not in _NOT_MERGED or runs_code(given.data[name].node):
            raise NotFlatError(source, own, f"Vue merges `{name}` with that of `{mixin.local}`.")
    data = given.data
    if not definition.is_from_setup:
        # Vue puts no such field of a mixin on the instance, so its first value is never read.
        data = {name: e for name, e in data.items() if name[0] not in "_$" or runs_code(e.node)}
    definition.data = _under(definition.data, data, mixin)
    definition.computed = _under(definition.computed, given.computed, mixin)
    definition.methods = _under(definition.methods, given.methods, mixin)
    hooks = {f"{name} of {mixin.local}": each for name, each in given.hooks.items()}
    definition.hooks = _under(definition.hooks, hooks, mixin)
    definition.watchers[:0] = given.watchers
    definition.data_locals[:0] = given.data_locals
    mixin.owners.update(given.watchers, given.data_locals)


def _under(own: dict[str, Member], given: dict[str, Member], mixin: Mixin) -> dict[str, Member]:
    added = {name: each for name, each in given.items() if name not in own}
    mixin.owners.update(added.values())
    return added | own
