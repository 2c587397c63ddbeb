"""Import and export statements."""

import re
from functools import lru_cache
from pathlib import Path

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler.chunk_names import chunk_comment
from v2r.migrators.compiler.emit.bundler.specifiers import port_request
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import import_statement, names_of, read_exports
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import field, text
from v2r.migrators.project import Project

# Vite builds for browsers that have all of this.
_POLYFILLS = re.compile(r"(core-js|regenerator-runtime|@babel/polyfill|babel-polyfill)(/.*)?")


def port_statement(node: Node, module: Module) -> str | None:
    written = syntax.string_value(field(node, "source"))
    if written is None:
        return None
    names = names_of(node)
    ported = port_import(written, names, node, module, as_written=True)
    return "\n".join([ported, *library_styles(written, names, node, module)])


def port_import(
    written: str, names: dict[str, str], at: Node | int, module: Module, *, as_written: bool = False
) -> str:
    """`names` is as `import_statement` takes it. With `as_written`, `at` is the statement."""
    if not names and _POLYFILLS.fullmatch(written):
        return ""
    if (exported := _as_exported(written, names, module.project)) != names:
        return port_import(written, exported, at, module)
    for local, name in names.items():
        if moved := module.project.build.moved_exports.get((written, name)):
            others = {each: names[each] for each in names if each != local}
            rest = [port_import(written, others, at, module)] if others else []
            return "\n".join([port_import(moved, {local: "default"}, at, module), *rest])
    request = port_request(written, at, module)
    if request.kind == "commonjs" and {*names.values()} - {"default"}:
        return _from_default(names, request.specifier, module)
    if request.kind == "package" and _is_called_namespace(names, module):
        return import_statement(request.specifier, dict.fromkeys(names, "default"))
    if isinstance(at, int) or not as_written:
        return import_statement(request.specifier, names)
    return syntax.rewrite(at, {field(at, "source"): quote(request.specifier)}.get)


def _as_exported(package: str, names: dict[str, str], project: Project) -> dict[str, str]:
    """babel-plugin-import goes by a folder's name, so `loading` finds the export `Loading`."""
    is_split = any(each.get("libraryName") == package for each in project.build.style_imports)
    found = project.packages.find(package) if is_split else None
    entry = found and found.folder / str(found.manifest.get("module"))
    exports = _exports_of(entry) if entry and entry.is_file() else []
    by_folder = {_kebab(each): each for each in exports}
    return {k: e if e in exports else by_folder.get(_kebab(e), e) for k, e in names.items()}


@lru_cache(maxsize=8)
def _exports_of(entry: Path) -> list[str]:
    return [*read_exports(syntax.parse_bytes(entry.read_bytes()))]


def _is_called_namespace(names: dict[str, str], module: Module) -> bool:
    """Webpack gave `import * as` a CommonJS package's own value, which may be a function."""
    if [*names.values()] != ["*"]:
        return False
    calls = module.source.code.of_type("call_expression", "new_expression")
    return any(text(field(e, "function") or field(e, "constructor")) in names for e in calls)


def _from_default(names: dict[str, str], specifier: str, module: Module) -> str:
    wholes = [local for local, name in names.items() if name in ("default", "*")]
    whole = wholes[0] if wholes else module.name_for(specifier)
    parts = [
        local if local == name else f"{name}: {local}"
        for local, name in names.items()
        if local not in wholes
    ]
    if parts:
        module.preamble[whole] = f"{{ {', '.join(parts)} }}"
    return "\n".join(import_statement(specifier, {each: "default"}) for each in wholes or [whole])


def library_styles(
    package: str, names: dict[str, str], at: Node | int, module: Module
) -> list[str]:
    """The imports that babel-plugin-import or babel-plugin-component added to an import."""
    styles: list[str] = []
    for options in module.project.build.style_imports:
        if options.get("libraryName", "element-ui") != package:
            continue
        folder = f"{package}/{options.get('libraryDirectory') or options.get('libDir') or 'lib'}"
        parts = [_kebab(name) for name in names.values() if name not in ("default", "*")]
        style, theme = options.get("style"), options.get("styleLibraryName")
        if isinstance(theme, str):
            place = f"/{theme[1:]}" if theme.startswith("~") else f"{folder}/{theme}"
            sheets = ["index"] if "default" in names.values() else ["base", *parts]
            styles += [port_request(f"{place}/{e}.css", at, module).specifier for e in sheets]
        elif options["plugin"] == "component":
            # Old releases of the plugin add no stylesheet unless they are asked to.
            sheets = [f"{folder}/{part}/style.css" for part in parts if style is not False]
            styles += [each for each in sheets if style or not _is_absent(each, package, module)]
        elif style in (True, "css"):
            modules = (f"{folder}/{e}/style{'/css' if style == 'css' else ''}" for e in parts)
            styles += [port_request(each, at, module).specifier for each in modules]
        elif style:
            line = at if isinstance(at, int) else module.source.line(at)
            module.report("style-function", line, package=package)
    return [import_statement(module.app.kits_restyled(each), {}) for each in styles]


def _is_absent(path: str, package: str, module: Module) -> bool:
    found = module.project.packages.find(package)
    return found is not None and not (found.folder / path.removeprefix(f"{package}/")).exists()


def _kebab(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", name).lower()


def port_dynamic_import(call: Node, module: Module) -> str | None:
    written = syntax.string_value(next(iter(syntax.arguments(call)), None))
    if written is None or text(field(call, "function")) not in ("import", "System.import"):
        return None
    specifier = quote(port_request(written, call, module).specifier)
    return f"import({chunk_comment(call, module.project)}{specifier})"
