"""The author's import statements: Vue's packages replaced, and what is no longer used left out."""

import re

from tree_sitter import Node

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js.imports import Imported
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import ancestors, field, string_value, text

_REPLACEMENTS = {
    r"vue|vue/(dist|types).*|@vue/composition-api|vue-demi": "@v2r/composition",
    r"vuex(/.*)?|vuex-module-decorators": "@v2r/store",
    r"vue-router(/.*)?": "@v2r/router",
    r"vue-i18n(/.*)?": "@v2r/i18n",
    r"vue-property-decorator|vue-class-component(/.*)?|vuex-class": "",
}


def replacement_for(specifier: str) -> str | None:
    """Empty for a package that nothing stands in for."""
    return next((to for old, to in _REPLACEMENTS.items() if re.fullmatch(old, specifier)), None)


def is_vue(imported: Imported) -> bool:
    if imported.specifier == "vue-property-decorator":
        return imported.name == "Vue"
    is_core = re.fullmatch(r"vue(/dist.*|/types/vue)?", imported.specifier)
    return bool(is_core) and imported.name in ("default", "*", "Vue")


def write_import(statement: Node, module: Module, used: set[str]) -> str:
    specifier = string_value(field(statement, "source")) or ""
    source, app = module.source, module.app
    if library := app.library_of(specifier, source.path):
        module.need_bridge()
        module.libraries.add(library)
    package = replacement_for(specifier)
    own = {name: e for name, e in source.imports.items() if statement in ancestors(e.node)}
    # A kit prunes its library's names itself, once their stylesheets have been added.
    prunes = package is not None or (source.definition and not app.kits.covering(specifier))
    kept = {
        module.renamed.get(name, name): each.name
        for name, each in own.items()
        if not is_vue(each) and (not prunes or module.renamed.get(name, name) in used)
    }
    if package is None and kept.keys() == own.keys():
        return text(statement)
    if not kept:
        target = app.project.resolve(specifier, source.path) or ""
        has_no_effect = target.endswith(".vue") and not app.has_styles(target)
        return (
            ""
            if package is not None or has_no_effect or module.is_typed
            else f"import {quote(specifier)};"
        )
    if package == "":
        module.report("unsupported-syntax", source.line(statement), what=f"This use of {specifier}")
    if specifier.endswith("/logger"):
        kept = dict.fromkeys(kept, "createLogger")
    is_type = "type " * bool(re.match(r"import\s+type\s", text(statement)))
    return f"import {is_type}{import_clause(kept)} from {quote(package or specifier)};"


def import_clause(names: dict[str, str]) -> str:
    whole = [
        local if name == "default" else f"* as {local}"
        for local, name in names.items()
        if name in ("default", "*")
    ]
    named = [
        local if name == local else f"{name} as {local}"
        for local, name in names.items()
        if name not in ("default", "*")
    ]
    return ", ".join([*whole, *([f"{{ {', '.join(named)} }}"] if named else [])])
