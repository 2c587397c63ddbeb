"""Whether a module may gain an import without a change in what runs or applies first."""

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.graphs import reachable
from v2r.migrators.project.files import is_test


def _eager(app: App, path: str) -> list[str]:
    return [each.target for each in app.project.imports(path) if each.target and not each.lazy]


def _starting_order(app: App) -> dict[str, int]:
    """For the modules that load with the page, the order in which their imports are begun."""
    order: dict[str, int] = {}
    waiting = app.project.entries[::-1]
    while waiting:
        if (path := waiting.pop()) not in order:
            order[path] = len(order)
            waiting += _eager(app, path)[::-1]
    return order


def can_import(app: App, importer: str, wanted: str, maker: str) -> bool:
    """`maker` is the module that uses `wanted` as it loads, and so must not be entered from it."""
    order = app.remembered(_starting_order)
    if importer not in order or order.get(wanted, len(order)) < order[importer]:
        return True
    begun = {path for path, place in order.items() if place <= order[importer]}
    early = reachable([wanted], lambda path: (e for e in _eager(app, path) if e not in begun))
    return (maker == wanted or maker not in early) and not any(
        path not in app.sources or app.sources[path].definition
        for path in early
        if not path.endswith(".json")
    )


def tested(app: App) -> set[str]:
    """The modules that the app's unit tests load."""
    project = app.project
    return {*project.reach(each for each in project.files.paths if is_test(each))}
