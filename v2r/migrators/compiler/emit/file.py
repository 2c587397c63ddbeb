"""One whole module, in one pass over the author's statements."""

from functools import cache

from tree_sitter import Node

from v2r.migrators.compiler.decide import Decisions
from v2r.migrators.compiler.emit import kit_imports
from v2r.migrators.compiler.emit.bundler.imports import library_styles, port_import
from v2r.migrators.compiler.emit.imports import write_import
from v2r.migrators.compiler.emit.layout import assemble, constants_of
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.opt_out import opt_out
from v2r.migrators.compiler.emit.script import Script
from v2r.migrators.compiler.emit.shapes import write_component, write_variant
from v2r.migrators.js import lines, syntax
from v2r.migrators.js.index import Index
from v2r.migrators.js.names import quote


def write_module(module: Module) -> tuple[str, Decisions | None]:
    """The code has marks of its lines."""
    script = Script(module)
    source, app, rule, edits = module.source, module.app, script.rule, script.edits
    component = app.components.get(source.path)
    written, decisions = write_component(component, module, rule) if component else ("", None)
    if source.path in app.variants:
        written, decisions = write_variant(module, rule), Decisions("function")
    imports = source.script.of_type("import_statement")
    left_out: set[Node] = {*imports, *source.replaced}
    nodes = source.root.named_children
    left_out |= {each for each in nodes if component and _is_use_strict(each)}
    codes = {each: "" if each in left_out else syntax.rewrite(each, rule) for each in nodes}
    codes |= {each: edits.ahead_of(each) + codes[each] for each in edits.before}

    @cache
    def kept() -> Index:
        """The code that the module keeps, which decides which imports it still needs."""
        lang = "js" if not module.is_typed else "tsx" if module.has_jsx else "ts"
        code = "\n".join([*codes.values(), constants_of(module), written])
        return Index([syntax.parse(lines.unmarked(code), lang)])

    codes |= {each: write_import(each, module, kept) for each in imports if each in codes}
    declarations = [] if written else [constants_of(module)]
    if source.needs_vue:
        module.libraries.add("vue")
    if source.path in app.project.entries:
        declarations.append(_settings(module))
        if app.is_bridged:
            module.need_bridge()
        if app.libraries & app.project.translated:
            module.helpers.load("@v2r/options")
    module.is_translated |= bool(source.definition or module.constants or module.helpers.specifiers)
    kit_imports.load_registrations(module)
    code = assemble(
        module,
        codes,
        imports=_provided(module),
        styles=_styles(module),
        declarations="\n\n".join(filter(None, declarations)),
        component=written,
    )
    return opt_out(module) + code, decisions


def _is_use_strict(statement: Node) -> bool:
    """A module is strict without it."""
    return [*map(syntax.string_value, syntax.items(statement))] == ["use strict"]


def _provided(module: Module) -> list[str]:
    line = module.source.elements[0].line if module.source.elements else 1
    statements = []
    for specifier in module.provided.specifiers:
        for names in module.provided.groups(specifier):
            statements.append(port_import(specifier, names, line, module))
            statements += library_styles(specifier, names, line, module)
    return statements


def _styles(module: Module) -> list[str]:
    source = module.source
    return [
        port_import(specifier, {local: "default"} if local else {}, source.styles[0].line, module)
        for specifier, local in source.ported_styles.imports
    ]


def _settings(module: Module) -> str:
    """What the entry tells the runtime about the app."""
    app, version, settings = module.app, module.app.project.vue_version, {}
    # Before 2.6.13 a watcher's rejected promise went unhandled, and before 2.6 every other too.
    rejects = version < (2, 6, 13) and app.facts.returns_promises
    if rejects or ((app.is_bridged or app.libraries) and version < (2, 7, 16)):
        settings["compat"] = quote(".".join(map(str, version)))
    if app.reads("__vue__"):
        settings["marksElements"] = "true"
    return "\n".join(f"{module.helper('Runtime')}.config.{n} = {e};" for n, e in settings.items())
