"""Import and export statements."""

import re

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler.chunk_names import chunk_comment
from v2r.migrators.compiler.emit.bundler.module import Module, import_statement
from v2r.migrators.compiler.emit.bundler.specifiers import port_request
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import field, items, text
from v2r.migrators.project.evaluator.modules import imported_names

# Vite builds for browsers that have all of this.
_POLYFILLS = re.compile(r"(core-js|regenerator-runtime|@babel/polyfill|babel-polyfill)(/.*)?")


def port_statement(node: Node, module: Module) -> str | None:
    source = field(node, "source")
    written = syntax.string_value(source)
    if source is None or written is None:
        return None
    clause = next((each for each in items(node) if each.type == "import_clause"), None)
    if node.type == "import_statement" and clause is None and _POLYFILLS.fullmatch(written):
        return ""
    request = port_request(written, module)
    names = imported_names(clause)
    if request.kind == "commonjs" and {*names.values()} - {"default"}:
        return _from_default(names, request.specifier, module)
    if request.kind == "package" and _is_called_namespace(names, module):
        return import_statement(request.specifier, "default", next(iter(names)))
    ported = syntax.rewrite(node, {source: quote(request.specifier)}.get)
    styles = _library_styles(written, [*names.values()], module)
    return "\n".join([ported, *(f"import {quote(each)};" for each in styles)])


def _is_called_namespace(names: dict[str, str], module: Module) -> bool:
    """Webpack gave `import * as` a CommonJS package's own value, which may be a function."""
    if [*names.values()] != ["*"]:
        return False
    called = (
        field(each, "function") or field(each, "constructor")
        for each in syntax.walk(module.root)
        if each.type in ("call_expression", "new_expression")
    )
    return any(text(each) in names for each in called)


def _from_default(names: dict[str, str], specifier: str, module: Module) -> str:
    wholes = [local for local, name in names.items() if name in ("default", "*")]
    whole = wholes[0] if wholes else module.name_for(specifier)
    parts = [
        local if local == name else f"{name}: {local}"
        for local, name in names.items()
        if local not in wholes
    ]
    if parts:
        module.constants.append(f"const {{ {', '.join(parts)} }} = {whole};")
    return "\n".join(import_statement(specifier, "default", each) for each in wholes or [whole])


def _library_styles(package: str, names: list[str], module: Module) -> list[str]:
    """The stylesheets that babel-plugin-import or babel-plugin-component added to an import."""
    styles: list[str] = []
    for options in module.project.build.style_imports:
        if options.get("libraryName", "element-ui") != package:
            continue
        folder = f"{package}/{options.get('libraryDirectory') or options.get('libDir') or 'lib'}"
        parts = [_kebab(name) for name in names if name not in ("default", "*")]
        style, theme = options.get("style"), options.get("styleLibraryName")
        if isinstance(theme, str):
            place = f"/{theme[1:]}" if theme.startswith("~") else f"{folder}/{theme}"
            sheets = ["index"] if "default" in names else ["base", *parts]
            styles += [port_request(f"{place}/{each}.css", module).specifier for each in sheets]
        elif options["plugin"] == "component":
            styles += [f"{folder}/{part}/style.css" for part in parts if style is not False]
        elif style in (True, "css"):
            styles += [f"{folder}/{part}/style{'/css' if style == 'css' else ''}" for part in parts]
        elif style:
            module.report("style-function", package, package=package)
    return styles


def _kebab(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", name).lower()


def port_dynamic_import(call: Node, module: Module) -> str | None:
    written = syntax.string_value(next(iter(syntax.arguments(call)), None))
    if written is None or text(field(call, "function")) not in ("import", "System.import"):
        return None
    specifier = quote(port_request(written, module).specifier)
    return f"import({chunk_comment(call, module.project)}{specifier})"
