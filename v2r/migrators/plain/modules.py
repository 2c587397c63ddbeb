"""The React app's own modules: what each takes from the runtime, and which others it imports."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.imports import read_imports
from v2r.migrators.js.index import Index
from v2r.migrators.js.syntax import items, text
from v2r.migrators.project import Project
from v2r.migrators.project.files import SCRIPTS, Files, language
from v2r.migrators.project.requests import Import, script_imports
from v2r.migrators.project.resolver import Resolver

_OURS = re.compile(r"@v2r(/|$)")
# A kit's `bridged` and `named` entries register its components with Vue and with the runtime.
_ALLOWED = re.compile(r"@v2r/(helpers|libraries/.+|kits/(?!.*/(bridged|named)$).+)")
_MODEL_MAKERS = ("Model", "withModel", "withRender")


@dataclass(frozen=True)
class RuntimeUse:
    specifier: str
    name: str
    """Empty where it is only loaded."""
    lines: list[int]
    """Those that mention it, or else that of the import."""


@dataclass
class AppModule:
    path: str
    code: str
    resolver: Resolver

    @cached_property
    def _root(self) -> Node:
        return syntax.parse(self.code, language(self.path))

    @cached_property
    def _index(self) -> Index:
        return Index([self._root])

    @cached_property
    def imports(self) -> list[Import]:
        return [*script_imports(self._root, self.path, self.resolver)]

    @cached_property
    def runtime_uses(self) -> list[RuntimeUse]:
        refused = (e for e in self.imports if _OURS.match(e.specifier))
        lines = {e.specifier: e.line for e in refused if not _ALLOWED.fullmatch(e.specifier)}
        return [use for specifier, line in lines.items() for use in self._uses_of(specifier, line)]

    def _uses_of(self, specifier: str, line: int) -> Iterator[RuntimeUse]:
        imported = [e for e in read_imports(self._root).values() if e.specifier == specifier]
        if not imported:
            yield RuntimeUse(specifier, "", [line])
        named = self._index.of_type("identifier", "type_identifier")
        for each in imported:
            local = text(each.local)
            mentions = (e for e in named if text(e) == local and e.start_byte > each.node.end_byte)
            name = local if each.name in ("default", "*") else each.name
            yield RuntimeUse(specifier, name, [*map(syntax.line, mentions)] or [line])

    @cached_property
    def class_line(self) -> int | None:
        """Of its model, or of a class component."""
        for heritage in self._index.of_type("class_heritage"):
            if re.search(r"\b(Pure)?Component\b|Model\b", text(items(heritage)[0])):
                return syntax.line(heritage)
        return next((e.lines[0] for e in self.runtime_uses if e.name in _MODEL_MAKERS), None)

    @cached_property
    def has_hooks(self) -> bool:
        calls = (syntax.field(e, "function") for e in self._index.of_type("call_expression"))
        is_for_react = any(each.specifier in ("react", "@v2r/helpers") for each in self.imports)
        return is_for_react and any(re.match(r"use[A-Z]", text(each)) for each in calls)


def read_modules(project: Project, files: Mapping[str, bytes]) -> dict[str, AppModule]:
    build = project.build
    resolver = Resolver(Files(project.root, sorted(files)), build.aliases)
    return {
        path: AppModule(path, content.decode("utf-8-sig", "replace"), resolver)
        for path, content in files.items()
        if path.endswith(SCRIPTS)
    }
