"""Global filters and directives that a module can import from where they are defined."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, global_calls
from v2r.migrators.compiler.names import registered_under
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js.names import is_identifier
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import (
    FUNCTIONS,
    ancestors,
    arguments,
    field,
    items,
    string_value,
    text,
    walk,
)

_NAMES = (*IDENTIFIERS, "type_identifier")


@dataclass(frozen=True)
class Export:
    source: str
    name: str
    call: Node | None = None
    """For a filter that is written where it is registered. It moves to a module of its own."""


def global_asset(kind: str, name: str, app: App) -> Export | None:
    """`kind` is `filter` or `directive`."""
    found = registered_under(name, app.remembered(_registered)[kind])
    return found[0] if found and len(found) == 1 else None


def moved_filters(source: Source, app: App) -> list[Export]:
    found = (global_asset("filter", name, app) for name in app.remembered(_registered)["filter"])
    return [each for each in found if each and each.call and each.source == source.path]


def finds_filters_by_name(app: App) -> bool:
    """Whether anything but a template that imports them may ask for the global filters."""
    users = (
        e
        for e in app.components.values()
        if e.definition.bases or e.definition.leftovers.keys() & {"", "filters"}
    )
    is_asked = any(
        not arguments(e)[1:] for each in app.sources.values() for e in global_calls(each, "filter")
    )
    has_others = app.opaque or any(e.inline or e.needs_vue for e in app.sources.values())
    return bool(
        any(users)
        or is_asked
        or has_others
        or app.libraries
        or (app.reads("filters") and app.reads("options", "$options"))
    )


def _registered(app: App) -> dict[str, dict[str, list[Export | None]]]:
    tables: dict[str, dict[str, list[Export | None]]] = {}
    reached = [app.sources[e] for e in app.project.reach(app.project.entries) if e in app.sources]
    for kind in ("filter", "directive"):
        table = defaultdict(list)
        for source in reached:
            for name, export in _registrations(kind, source, app):
                is_light = export and (export.call or not app.has_styles(export.source))
                table[name].append(export if is_light else None)
        # A name that cannot be read may be any of the others.
        tables[kind] = {} if "" in table else dict(table)
    return tables


def _registrations(kind: str, source: Source, app: App) -> Iterator[tuple[str, Export | None]]:
    for call in (each for each in global_calls(source, kind) if arguments(each)[1:]):
        key, value = arguments(call)[:2]
        if name := string_value(key):
            is_certain = call.parent and call.parent.parent == source.root
            is_moved = kind == "filter" and _stands_alone(value, source) and is_identifier(name)
            found = (
                Export(source.path, name, call) if is_moved else _export_behind(value, source, app)
            )
            yield name, found if is_certain else None
        elif module := _looped_over(call, source, app):
            yield from ((each, Export(module.path, each)) for each in _exported_names(module))
        else:
            yield "", None


def _stands_alone(function: Node, source: Source) -> bool:
    """Whether it needs nothing of the module that it is written in."""
    free = {text(e) for e in walk(function) if e.type in _NAMES and not is_local(text(e), e)}
    is_function = function.type in FUNCTIONS and not source.definition
    return is_function and free.isdisjoint({*source.module_names, "Vue", "require", "process"})


def _export_behind(value: Node, source: Source, app: App) -> Export | None:
    is_name = value.type in IDENTIFIERS and not is_local(text(value), value)
    origin = app.origin(text(value), source) if is_name else None
    if origin is None or (origin[1] != "default" and origin[1] not in _exported_names(origin[0])):
        return None
    return Export(origin[0].path, origin[1])


def _looped_over(call: Node, source: Source, app: App) -> Source | None:
    """The module of `Object.keys(all).forEach((key) => Vue.filter(key, all[key]))`."""
    key, value = arguments(call)[:2]
    holder = text(field(value, "object"))
    imported = source.imports.get(holder)
    around = [*ancestors(call)]
    loops = [text(field(each, "function")) for each in around if each.type == "call_expression"]
    is_whole = loops == [f"Object.keys({holder}).forEach"] and text(field(value, "index")) == text(
        key
    )
    is_certain = is_whole and all(
        each.type not in ("if_statement", "binary_expression") for each in around
    )
    if not (is_certain and imported and imported.name == "*"):
        return None
    module = app.sources.get(app.project.resolve(imported.specifier, source.path) or "")
    is_listed = module and not any(text(e).startswith("export *") for e in items(module.root))
    return module if is_listed else None


def _exported_names(source: Source) -> list[str]:
    declarations = (
        field(e, "declaration") for e in items(source.root) if e.type == "export_statement"
    )
    named = (e for each in declarations if each for e in (each, *items(each)))
    declared = [
        text(field(e, "name")) for e in named if e.type.endswith(("declaration", "declarator"))
    ]
    return [each for each in (*declared, *source.exports) if each and each != "default"]
