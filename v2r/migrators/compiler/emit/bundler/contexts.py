"""Requests for many files at once: `require.context`, globs and computed paths."""

import posixpath
import re

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler.specifiers import Request, port_request
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import Parts, arguments, bare_text, string_value, text
from v2r.migrators.project.layout import output_path
from v2r.migrators.project.requests import (
    callee,
    computed_members,
    computed_pattern,
    context_members,
    glob_patterns,
)
from v2r.migrators.project.resolver import package_name, relative

_HELPERS = "@v2r/build/contexts"
_IN_PACKAGES = (".js", ".json", ".css")


def port_context(call: Node, module: Module) -> str | None:
    if callee(call) != "require.context":
        return None
    members = context_members(call, module.path, module.project.resolver)
    if members is None:
        module.report("computed-request", module.source.line(call), request=bare_text(call))
        return None
    lazy = len(arguments(call)) == 4 and "lazy" in text(arguments(call)[3])
    return _context(string_value(arguments(call)[0]) or ".", members, call, module, lazy=lazy)


def port_computed_import(call: Node, module: Module) -> Parts | None:
    request = next(iter(arguments(call)), None)
    if request is None or callee(call) not in ("import", "System.import"):
        return None
    if "webpackIgnore" in text(call) or "@vite-ignore" in text(call):
        return ["import(/* @vite-ignore */ ", request, ")"]
    return port_computed(request, module, lazy=True)


def port_computed(
    request: Node, module: Module, *, lazy: bool, takes_default: bool = False
) -> Parts:
    folder, members = computed_members(request, module.path, module.project.resolver)
    located = module.project.resolver.locate(folder, module.path) if folder else None
    if located is None and (keys := _files_in_a_package(request, module)):
        # Each runs only when it is asked for, as a theme or a language must.
        load = "import" if lazy else "require"
        files = _object({key: f"() => {load}({quote(folder + key[1:])})" for key in keys})
        context = f"{module.require(_HELPERS, 'fileContext')}({files})"
        name = module.preamble.get(context) or module.name_for(folder, "files")
        module.preamble[context] = name
        return [f"{name}(", *_key(request, folder), ")()"]
    if located is None:
        module.report("computed-request", module.source.line(request), request=bare_text(request))
        return ["import(/* @vite-ignore */ " if lazy else "require(", request, ")"]
    context = _context(folder, members, request, module, lazy=lazy)
    if context not in module.preamble:
        module.preamble[context] = module.name_for(located, "files")
    kinds = {_member(folder, *each, request, module).kind for each in members.items()}
    default = ".default" if takes_default and kinds - {"data"} else ""
    return [f"{module.preamble[context]}(", *_key(request, folder), f"){default}"]


def _key(request: Node, folder: str) -> Parts:
    fragments = (each for each in syntax.walk(request) if each.type == "string_fragment")
    first = [each for each in fragments if f"{folder}/" in text(each)][:1]
    key = syntax.parts(request, {e: text(e).replace(f"{folder}/", "./", 1) for e in first})
    return key if first else [request]


def _files_in_a_package(request: Node, module: Module) -> list[str]:
    folder, matcher = computed_pattern(request, module.project.resolver)
    name = package_name(folder)
    if not (name and name != folder and (package := module.project.packages.find(name))):
        return []
    base = (package.folder / folder.removeprefix(f"{name}/")).resolve()
    files = base.rglob("*") if base.is_relative_to(package.folder) else ()
    keys = (f"./{e.relative_to(base).as_posix()}" for e in files if e.suffix in _IN_PACKAGES)
    return sorted(filter(matcher.search, keys))


def port_glob(call: Node, module: Module) -> str | None:
    """Keys are file names, which the app reads; so a glob over renamed files is written out."""
    if callee(call) not in ("import.meta.glob", "import.meta.globEager"):
        return None
    project = module.project
    members = project.resolver.glob(glob_patterns(call), module.path)
    options = syntax.members([*arguments(call), None, None][1])
    is_old = callee(call).endswith("Eager")
    if not is_old and all(output_path(path, project) == path for path in members.values()):
        return None
    export = string_value(options.get("import")) or "*"

    def value(path: str) -> str:
        specifier = port_request(relative(path, module.path), call, module, path).specifier
        if is_old or text(options.get("eager")) == "true":
            return module.require(specifier, export)
        pick = "" if export == "*" else f".then((loaded) => loaded.{export})"
        return f"() => import({quote(specifier)}){pick}"

    return _object({key: value(path) for key, path in members.items()})


def _context(folder: str, members: dict[str, str], at: Node, module: Module, *, lazy: bool) -> str:
    requests = {key: _member(folder, key, path, at, module) for key, path in members.items()}
    helper = module.require(_HELPERS, "lazyContext" if lazy else "fileContext")
    if not lazy and (glob := _glob(folder, members, requests, module)):
        return f"{helper}({glob})"

    def value(request: Request) -> str:
        if lazy:
            return f"() => import({quote(request.specifier)})"
        return module.require(request.specifier, "default" if _is_value(request) else "*")

    return f"{helper}({_object({key: value(each) for key, each in requests.items()})})"


def _glob(
    folder: str, members: dict[str, str], requests: dict[str, Request], module: Module
) -> str | None:
    """An `import.meta.glob` for exactly these files, which will also find those added later."""
    project = module.project
    base = project.resolver.locate(folder, module.path)
    kinds = {_is_value(each) for each in requests.values()}
    is_unchanged = all(output_path(path, project) == path for path in members.values())
    if not is_unchanged or len(kinds) != 1 or any("?" in e.specifier for e in requests.values()):
        return None
    extensions = sorted({posixpath.splitext(path)[1][1:] for path in members.values()})
    ending = extensions[0] if len(extensions) == 1 else f"{{{','.join(extensions)}}}"
    start = re.sub(r"[^/]*/|(?<=[.-])[^.-]*$", "", posixpath.commonprefix([*members]))
    start = start if start.endswith((".", "-")) and len(members) > 1 else ""
    for pattern in (f"./*.{ending}", f"./**/*.{ending}", f"./{start}*.{ending}"):
        found = project.resolver.glob([f"/{base}/{pattern[2:]}"], module.path)
        if {*found.values()} == {*members.values()}:
            place = quote(relative(base or ".", module.path))
            place = re.sub(r"^'(\.\.?)'$", r"'\1/'", place)
            default = ", import: 'default'" if kinds == {True} else ""
            return f"import.meta.glob({quote(pattern)}, {{ base: {place}, eager: true{default} }})"
    return None


def _member(folder: str, key: str, path: str, at: Node, module: Module) -> Request:
    return port_request(folder.rstrip("/") + key[1:], at, module, path)


def _is_value(request: Request) -> bool:
    return request.kind in ("data", "commonjs")


def _object(values: dict[str, str]) -> str:
    return "{\n" + "".join(f"{quote(key)}: {value},\n" for key, value in values.items()) + "}"
