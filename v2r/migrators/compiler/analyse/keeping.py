"""Which components must stay Vue for what their code, or the code around them, reaches into."""

from collections.abc import Iterator
from functools import cache, partial

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.internals import internal_uses
from v2r.migrators.compiler.analyse.reach import inherited_modules, instances_behind
from v2r.migrators.compiler.names import registered_under
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import all_elements
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import syntax
from v2r.specs.translation import Diagnostic


def reasons_to_keep(app: App) -> dict[str, list[Diagnostic]]:
    """By file. A module is listed where no component can be told to be the one that it means."""
    found: dict[str, list[Diagnostic]] = {}
    for source in app.sources.values():
        for reason in (*_for_internals(app, source), *_with_kept(app, source)):
            if reason.file not in app.opaque and reason not in found.get(reason.file, []):
                found.setdefault(reason.file, []).append(reason)
    return found


def _for_internals(app: App, source: Source) -> Iterator[Diagnostic]:
    heirs = cache(partial(_heirs, app, source))
    for use in internal_uses(source):
        owners: list[str] | None
        if use.holder is None:
            owners = [source.path] if source.definition else heirs()
        else:
            owners = instances_behind(app, use.holder, source)
        if owners is None or not (owners or use.holder or use.options):
            yield diagnostic("vue-internals", source.path, use.line, name=use.name)
        for path in owners or []:
            if path == source.path:
                yield diagnostic("vue-internals", path, use.line, name=use.name)
            else:
                why = f"reads its {use.name}, which only Vue has"
                yield _needed(app.sources[path], f"{source.path}:{use.line}", why)


def _heirs(app: App, mixin: Source) -> list[str]:
    """The components that take members from a module, also through other mixins."""
    return [
        path
        for path, source in app.sources.items()
        if source.definition and mixin.path in inherited_modules(app, source)
    ]


def _bases(app: App, source: Source) -> Iterator[tuple[Node, Source]]:
    for base in source.definition.bases if source.definition else []:
        names = (each for each in syntax.walk(base) if each.type == "identifier")
        origins = (app.origin(syntax.text(each), source) for each in names)
        yield from ((base, each[0]) for each in origins if each)


def _with_kept(app: App, source: Source) -> Iterator[Diagnostic]:
    """Vue can take markup only from, and give it only to, a component that it runs."""
    definition = source.definition
    if source.path not in app.kept or definition is None:
        return
    for base, holder in _bases(app, source):
        if holder.definition:
            place = f"{source.path}:{source.line(base)}"
            yield _needed(holder, place, "extends it, and stays Vue")
    for element in all_elements(definition.template or []):
        if element.attribute("inline-template"):
            local = registered_under(element.tag, definition.components)
            child: Component | None = (
                app.component_behind(syntax.text(local), source)
                if local
                else registered_under(element.tag, app.registered)
            )
            if child:
                place = f"{source.path}:{element.line}"
                yield _needed(child.source, place, "gives it an inline-template")


def _needed(source: Source, place: str, why: str) -> Diagnostic:
    node = source.definition and source.definition.node
    line = source.line(node) if node else 1
    return diagnostic("needed-as-vue", source.path, line, place=place, why=why)
