"""What a request names, and how the React app writes it."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler.commonjs import is_commonjs
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.libraries.names import translated_specifier
from v2r.migrators.project.files import CODE, STYLES
from v2r.migrators.project.layout import specifier_for
from v2r.migrators.project.loaded import find_loaded, is_es_module, query_of
from v2r.migrators.project.resolver import bare, package_name

_LOADER_QUERIES = {"raw": "raw", "html": "raw", "text": "raw", "url": "url", "file": "url"} | {
    "worker": "worker",
    "script": "script",
}
_NEEDLESS_LOADERS = re.compile(r"(vue-)?style|css|less|sass|stylus|postcss|babel|json|ts|vue")
_DATA = re.compile(r"\.(json|png|jpe?g|gif|svg|webp|avif|ico|bmp|mp[34]|ogg|wav|webm|woff2?|ttf)$")

Kind = Literal["component", "module", "commonjs", "data", "stylesheet", "package"]


@dataclass(frozen=True)
class Request:
    specifier: str
    kind: Kind
    """A `commonjs` module has only a default export in the React app, and so has `data`."""


def port_request(
    written: str, at: Node | int, module: Module, target: str | None = None
) -> Request:
    """`at` is the node that asks, or its line."""
    line = at if isinstance(at, int) else module.source.line(at)
    request = _request(written, line, module, target)
    specifier, package = (
        module.app.kits_restyled(request.specifier),
        package_name(request.specifier),
    )
    is_script = request.kind in ("package", "commonjs") and "?" not in specifier
    if is_script and package and package in module.project.translated:
        module.libraries.add(package)
        return Request(translated_specifier(specifier), "package")
    return replace(request, specifier=specifier)


def _request(written: str, line: int, module: Module, target: str | None = None) -> Request:
    project = module.project
    if written.startswith(("@v2r", "~icons/", "virtual:")):
        return Request(written, "module")
    name = bare(written)
    target = target or project.resolve(name, module.path)
    if loaded := find_loaded(written, module.path, target, project):
        specifier = specifier_for(target, name, module.path, project) if target else name
        is_module = is_es_module(loaded)
        return Request(specifier + query_of(loaded, project), "module" if is_module else "commonjs")
    query = _query(written, line, module)
    if target is None:
        is_generated = name.endswith(STYLES) and name.startswith("./")
        if project.resolver.locate(name, module.path) and not is_generated:
            return _outside_the_app(name, query, line, module)
        name = name.removeprefix("~")
        kind: Kind = "commonjs" if name in project.build.externals else "package"
        kind = "stylesheet" if name.endswith(STYLES) else "data" if _DATA.search(name) else kind
        return Request(name + query, "data" if query and query != "?script" else kind)
    if re.search("[#?]", target):
        module.report("unloadable-path", line, path=target)
    if not query and any(each.compiled().search(target) for each in project.build.raw_files):
        query = "?raw"
    specifier = specifier_for(target, name, module.path, project) + query
    if query == "?script" or (not query and target.endswith(STYLES)):
        return Request(specifier, "stylesheet" if not query else "module")
    if query or not target.endswith(CODE):
        return Request(specifier, "data")
    if target.endswith(".vue"):
        return Request(specifier, "component")
    return Request(specifier, "commonjs" if is_commonjs(target, project) else "module")


def _outside_the_app(name: str, query: str, line: int, module: Module) -> Request:
    if "node_modules/" in name:
        return _request(name.rpartition("node_modules/")[2] + query, line, module)
    is_public = module.project.build.tool == "vite" and f"public{name}" in module.project.files
    # A ported test may already name a file by its place in the React app.
    if not is_public and not name.endswith((".jsx", ".tsx")):
        module.report("missing-file", line, specifier=name)
    return Request(name + query, "data" if _DATA.search(name) else "module")


def _query(written: str, line: int, module: Module) -> str:
    """Vite's query for what inline loaders did."""
    *loaders, request = written.lstrip("-!").split("!")
    query = request.partition("?")[2] if module.project.build.tool in ("vite", "none") else ""
    for loader in loaders:
        name = loader.partition("?")[0].removesuffix("-loader")
        if name in _LOADER_QUERIES:
            query = _LOADER_QUERIES[name]
        elif not _NEEDLESS_LOADERS.fullmatch(name):
            module.report("inline-loader", line, loader=loader)
    return f"?{query}" if query else ""
