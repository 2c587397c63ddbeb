"""Loading the app's modules, in ES, CommonJS and webpack's forms."""

import json
import posixpath
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import field, items, text
from v2r.migrators.project.evaluator.expressions import ExhaustedError
from v2r.migrators.project.evaluator.node import ROOT, known_package, standard_globals
from v2r.migrators.project.evaluator.statements import Statements
from v2r.migrators.project.evaluator.values import (
    Closure,
    Deferred,
    Native,
    Opaque,
    Pattern,
    Promise,
    Scope,
    Value,
    as_list,
    dig,
)
from v2r.migrators.project.files import SCRIPTS, language
from v2r.migrators.project.resolver import Resolver
from v2r.specs.errors import V2RError


class Namespace(dict[str, Value]):
    """The exports of an ES module."""


class Evaluator(Statements):
    def __init__(self, resolver: Resolver, env: Mapping[str, str]) -> None:
        super().__init__()
        self.resolver = resolver
        self.env = env
        self.scopes: dict[str, Scope] = {}
        """The top-level names of each module loaded so far."""
        self.globals = Scope("", None, standard_globals(env, self.call))

    def load(self, path: str) -> Value:
        """What a file exports. A component or asset is an opaque value that names its file."""
        if path not in self.scopes:
            self.scopes[path] = scope = self._module_scope(path)
            self._guarded(lambda: self._execute(path, scope))
        return self.scopes[path].names["module"]["exports"]

    def default(self, exports: Value) -> Value:
        return self.member(exports, "default") if isinstance(exports, Namespace) else exports

    def result(self, value: Value, *args: Value) -> Value:
        """The value behind an option that may be given as a function or a promise."""
        if isinstance(value, Closure | Native):
            value = self._guarded(lambda: self.call(value, [*args]))
        return value.value if isinstance(value, Promise) else value

    def snippet(self, code: str, file: str, names: dict[str, Value]) -> None:
        scope = Scope(file, self._module_scope(file), names)
        self._guarded(lambda: self.run_all(items(syntax.parse(code)), scope))

    def _guarded(self, work: Callable[[], Value]) -> Value:
        with suppress(ExhaustedError, RecursionError, V2RError, json.JSONDecodeError):
            return work()
        return Opaque()

    def _execute(self, path: str, scope: Scope) -> None:
        module = scope.names["module"]
        if path.endswith(".json"):
            module["exports"] = json.loads(self.resolver.files.read(path))
        elif path.endswith(SCRIPTS):
            nodes = items(syntax.parse(self.resolver.files.read(path), language(path)))
            if any(node.type == "export_statement" for node in nodes):
                module["exports"] = Namespace()
            self.run_all(sorted(nodes, key=lambda node: node.type != "import_statement"), scope)
        else:
            module["exports"] = Namespace(default=Opaque("file", file=path))

    def _module_scope(self, path: str) -> Scope:
        def require(request: Value, then: Value = None, *_: Value) -> Value:
            if isinstance(request, list):
                return self.call(then, [self._request(each, path) for each in request])
            return self._request(request, path)

        exports: dict[str, Value] = {}
        loaders = {
            "ensure": Native(lambda _, then, *__: self.call(then, [Native(require)])),
            "context": Native(partial(self._context, path)),
            "resolve": Native(lambda request: request),
        }
        meta = {
            "env": dict(self.env),
            "url": f"file://{ROOT}/{path}",
            "glob": Native(partial(self._glob, path)),
            "globEager": Native(lambda patterns: self._glob(path, patterns, {"eager": True})),
        }
        names = {
            "module": {"exports": exports},
            "exports": exports,
            "require": Native(require, loaders),
            "import": Native(lambda request: Promise(require(request))),
            "import.meta": meta,
            "__dirname": posixpath.dirname(f"{ROOT}/{path}"),
            "__filename": f"{ROOT}/{path}",
        }
        return Scope(path, self.globals, names)

    def _request(self, specifier: Value, importer: str) -> Value:
        if not isinstance(specifier, str):
            return Opaque()
        if target := self.resolver.resolve(specifier, importer):
            return self.load(target)
        return known_package(specifier, self.env) or Opaque(specifier)

    def _context(
        self, importer: str, folder: str, deep: bool = True, pattern: Value = None, *_: Value
    ) -> Native:
        matcher = (pattern if isinstance(pattern, Pattern) else Pattern("")).compiled()
        members = self.resolver.context(folder, importer, matcher, deep=deep)
        return Native(lambda key, *_: self.load(members[key]), {"keys": Native(lambda: [*members])})

    def _glob(self, importer: str, patterns: Value, options: Value = None) -> Value:
        def read(path: str) -> Value:
            name = dig(options, "import")
            return self.member(self.load(path), name) if name else self.load(path)

        def entry(path: str) -> Value:
            return read(path) if dig(options, "eager") else Native(lambda *_: Promise(read(path)))

        members = self.resolver.glob(as_list(patterns), importer)
        return {key: entry(path) for key, path in members.items()}

    def _imported(self, specifier: str | None, importer: str, name: str) -> Deferred:
        def read() -> Value:
            exports = self._request(specifier, importer)
            if name == "*":
                return exports
            return self.default(exports) if name == "default" else self.member(exports, name)

        return Deferred(read)

    def _run_import_statement(self, node: Node, scope: Scope) -> None:
        specifier = syntax.string_value(field(node, "source"))
        clause = next((each for each in items(node) if each.type == "import_clause"), None)
        if clause is None:
            self._request(specifier, scope.file)
        for local, name in imported_names(clause).items():
            scope.names[local] = self._imported(specifier, scope.file, name)

    def _run_export_statement(self, node: Node, scope: Scope) -> None:
        exports = scope.names["module"]["exports"]
        specifier = syntax.string_value(field(node, "source"))
        declaration = field(node, "declaration")
        if value := field(node, "value"):
            exports["default"] = self.value(value, scope)
        elif declaration:
            before = {*scope.names}
            self.run(declaration, scope)
            is_default = any(child.type == "default" for child in node.children)
            for name in {*scope.names} - before | {text(field(declaration, "name"))} - {""}:
                exports["default" if is_default else name] = Deferred(
                    partial(scope.names.get, name)
                )
        elif (clause := items(node)[0]).type == "export_clause":
            for each in items(clause):
                local = items(each)[0]
                exports[text(items(each)[-1])] = (
                    self._imported(specifier, scope.file, text(local))
                    if specifier
                    else Deferred(partial(self._identifier, local, scope))
                )
        elif clause.type == "namespace_export":
            exports[text(items(clause)[0])] = self._imported(specifier, scope.file, "*")
        elif isinstance(others := self._request(specifier, scope.file), dict):
            exports.update({name: each for name, each in others.items() if name != "default"})


def imported_names(clause: Node | None) -> dict[str, str]:
    """The exported name, `default` or `*` behind each local name of an import clause."""
    names = {}
    for part in items(clause):
        if part.type == "identifier":
            names[text(part)] = "default"
        elif part.type == "namespace_import":
            names[text(items(part)[0])] = "*"
        else:
            names |= {text(items(each)[-1]): text(items(each)[0]) for each in items(part)}
    return names
