"""The author's import statements: Vue's packages replaced, and what is no longer used left out."""

import re
from collections.abc import Callable

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler.imports import library_styles, port_import
from v2r.migrators.compiler.emit.kit_imports import without_the_kits
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js.imports import Imported, import_statement, names_of
from v2r.migrators.js.index import Index
from v2r.migrators.js.syntax import field, string_value, text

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


def write_import(statement: Node, module: Module, kept_code: Callable[[], Index]) -> str:
    specifier = string_value(field(statement, "source"))
    if specifier is None:  # TypeScript's `import x = require(…)`.
        return text(statement)
    source, app, package = module.source, module.app, replacement_for(specifier)
    if library := app.library_of(specifier, source.path):
        module.libraries.add(library)
        if library not in app.project.translated:
            module.need_bridge()
    own = names_of(statement)
    kept = {
        module.renamed.get(local, local): name
        for local, name in own.items()
        if not is_vue(Imported(specifier, name, statement))
    }
    if package is not None or (source.definition and not app.kits.covering(specifier)):
        kept = {local: name for local, name in kept.items() if local in kept_code().variables}
    spare = [each for each in own if each in module.spare_imports]
    lost = {module.renamed.get(e, e) for e in spare} - kept_code().variables if spare else set()
    kept = {local: name for local, name in kept.items() if local not in lost}
    module.is_translated |= package is not None or kept != own
    if package is not None:
        return _replaced(statement, package, kept, module) if kept else ""
    if own and not kept:
        if not all(module.spare_imports[each] for each in spare):
            return ""
        target = app.project.resolve(specifier, source.path) or ""
        if (module.is_typed and not spare) or (
            target.endswith(".vue") and not app.has_styles(target)
        ):
            return ""
    left = without_the_kits(specifier, kept, module, kept_code)
    styles = library_styles(specifier, kept, statement, module)
    if kept and not left:
        return "\n".join(styles)
    ported = port_import(specifier, left, statement, module, as_written=left == own)
    return "\n".join([ported if left == own else _as_types(ported, statement), *styles])


def _replaced(statement: Node, package: str, kept: dict[str, str], module: Module) -> str:
    specifier = string_value(field(statement, "source")) or ""
    if not package and {*kept.values()} == {"createDecorator"}:
        package = "@v2r"
    if not package:
        line = module.source.line(statement)
        module.report("unsupported-syntax", line, what=f"This use of {specifier}")
    if specifier.endswith("/logger"):
        kept = dict.fromkeys(kept, "createLogger")
    return _as_types(import_statement(package or specifier, kept), statement)


def _as_types(written: str, statement: Node) -> str:
    is_type = any(each.type == "type" for each in statement.children)
    return written.replace("import ", "import type ", 1) if is_type else written
