"""What a name at the top of a module stands for, across imports."""

import re
from typing import NamedTuple

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js.syntax import field, string_value
from v2r.migrators.project.resolver import package_name

_VUE = re.compile(r"vue|vuex.*|vue-(router|i18n|demi|ls)|pinia|@vue/composition-api|@vueuse/.*")


class Declaration(NamedTuple):
    source: Source
    name: str
    """`default` for a value that is exported with no name, and `*` for the whole module."""

    @property
    def value(self) -> Node | None:
        if self.name == "*":
            return self.source.root
        if self.name != "default":
            return self.source.declaration(self.name)
        exports = self.source.script.of_type("export_statement")
        default = (e for e in exports if any(child.type == "default" for child in e.children))
        return next((field(each, "value") or field(each, "declaration") for each in default), None)


def declaration_of(name: str, source: Source, app: App) -> Declaration | None:
    """None for what a package, or a file that is no script, exports."""
    if name not in source.imports:
        return Declaration(source, name)
    origin = app.origin(name, source)
    if origin is None or origin[0].definition:
        return None
    holders = [origin[0]]
    for holder in holders:
        if origin[1] in ("*", "default") or origin[1] in holder.module_names:
            return Declaration(holder, origin[1])
        passed_on = (field(each, "source") for each in holder.script.of_type("export_statement"))
        paths = (app.project.resolve(string_value(e) or "", holder.path) for e in passed_on if e)
        holders += [
            app.sources[e] for e in paths if e in app.sources and app.sources[e] not in holders
        ]
    return None


def package_of(name: str, source: Source, app: App) -> str | None:
    imported = source.imports.get(name)
    if imported is None or app.project.resolve(imported.specifier, source.path):
        return None
    return package_name(imported.specifier)


def is_of_vue(name: str, source: Source, app: App) -> bool:
    """Whether it is imported from Vue, or from a package that makes reactive data."""
    return bool(_VUE.fullmatch(package_of(name, source, app) or ""))
