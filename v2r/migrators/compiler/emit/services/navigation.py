"""The module of the app that has its links and its query hook."""

import posixpath
from itertools import chain, count
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.analyse.services.router.data_router import base_of
from v2r.migrators.compiler.analyse.services.router.hooks import Router
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services.edits import specifier_of
from v2r.migrators.compiler.names import key
from v2r.migrators.js.names import quote

_TEMPLATE = Path(__file__).with_name("navigation.jsx.jinja")


def navigation_path(app: App) -> str:
    """Beside the router's own module."""
    router = services_of(app).router
    assert router
    folder = posixpath.dirname(router.service.creation.source.path)
    names = chain(("navigation", "links"), (f"navigation{number}" for number in count(2)))
    stems = (posixpath.join(folder, each) for each in names)
    taken = [each.lower() for each in router.app.project.files.under(folder)]
    free = (
        e for e in stems if not any(p.startswith((f"{e}.".lower(), f"{e}/".lower())) for p in taken)
    )
    return f"{next(free)}.jsx"


def from_navigation(module: Module, name: str) -> str:
    """Imports one of its exports."""
    services = services_of(module.app)
    services.has_navigation = True
    stem = module.app.remembered(navigation_path).removesuffix(".jsx")
    return module.helper(name, specifier_of(stem, module))


def write_navigation(router: Router) -> str:
    is_data = services_of(router.app).has_data_router
    base = (base_of(router) or "").removesuffix("/") if is_data else ""
    without_base = f".slice({quote(base)}.length)" if base else ""
    shown = f"window.location.href.slice(window.location.origin.length){without_base}"
    exact = router.written("linkExactActiveClass")
    active = router.written("linkActiveClass")
    named = reversed(router.table.named.items())
    environment = Environment(
        trim_blocks=True, undefined=StrictUndefined, keep_trailing_newline=True
    )
    return environment.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        is_data=is_data,
        paths={key(name): quote(each.linked_path) for name, each in named if each.is_simple},
        active_class=quote("router-link-active" if active is None else active),
        exact_class=router.is_since(2, 5)
        and quote("router-link-exact-active" if exact is None else exact),
        marks_current=router.is_since(3, 2),
        shown=shown if router.written("mode") == "history" else "window.location.hash.slice(1)",
        without_base=without_base,
    )
