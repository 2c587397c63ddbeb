"""Global filters that are written where they are registered move to a module of their own."""

import posixpath

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.assets import Export, finds_filters_by_name, moved_filters
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import arguments, text
from v2r.migrators.project.resolver import relative


def home_of(source: str, app: App) -> str:
    """Beside the module that registers them, without its extension."""
    stem = posixpath.splitext(source)[0]
    own = [posixpath.join(posixpath.dirname(source), "filters")] * (source == app.project.entry)
    names = (*own, *(f"{stem}.filters{number or ''}" for number in range(9)))
    return next(each for each in names if not app.project.resolve(f"/{each}", source))


def import_moved(found: Export, module: Module) -> str:
    return module.require(relative(home_of(found.source, module.app), module.path), found.name)


def move_filters(module: Module) -> dict[Node, str]:
    """Writes that module, and gives what becomes of each statement that registers one."""
    moved = {e.call: e for e in moved_filters(module.source, module.app) if e.call}
    if moved:
        path = home_of(module.path, module.app) + (".ts" if module.is_typed else ".js")
        lines = (
            f"export const {e.name} = {text(arguments(call)[1])};" for call, e in moved.items()
        )
        module.beside[path] = "\n\n".join(lines)
    is_registered = bool(moved) and module.app.remembered(finds_filters_by_name)
    return {
        call.parent: _registration(each, module) if is_registered else ""
        for call, each in moved.items()
        if call.parent
    }


def _registration(found: Export, module: Module) -> str:
    return f"{module.helper('Runtime')}.filter({quote(found.name)}, {import_moved(found, module)});"
