"""One whole module: the author's statements in their order, around the translated component."""

from tree_sitter import Node

from v2r.migrators.compiler.emit.component import write_component, write_variant
from v2r.migrators.compiler.emit.imports import replacement_for, write_import
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.script import Script
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import field, text
from v2r.specs.translation import Shape

_NAMES = ("identifier", "shorthand_property_identifier", "type_identifier")


def write_module(module: Module, style_imports: list[str]) -> tuple[str, Shape | None]:
    source, app, rule = module.source, module.app, Script(module).rule
    component = app.components.get(source.path)
    written, shape = write_component(component, module, rule) if component else ("", None)
    if source.path in app.variants:
        written, shape = write_variant(module, rule), "function"
    nodes = source.root.named_children
    imports = [each for each in nodes if each.type == "import_statement"]
    codes = {e: "" if e in (*imports, *source.replaced) else _statement(e, rule) for e in nodes}
    constants = "\n".join(f"\n{e}\n" if "\n" in e else e for e in module.constants.values())
    used = _names_in("\n".join([*codes.values(), constants, written]), module)
    codes = _spaced(codes | {each: write_import(each, module, used) for each in imports})
    head, tail = "", ""
    added = "\n".join([*module.own_imports, *style_imports])
    added += "" if component or not constants else f"\n\n{constants}"
    added += _settings(module)
    if added and imports:
        codes[_with_its_comment(imports[-1])] += f"\n{added}\n\n"
    elif added:
        head = f"{added}\n\n"
    if source.replaced:
        export = source.replaced[0]
        above = export.prev_named_sibling
        is_described = above and above.type == "comment" and codes[above].startswith("\n")
        first = above if above and is_described else export
        codes[first] = f"\n\n{constants}\n\n{codes[first]}"
        codes[export] += f"\n{written}\n"
    elif component:
        tail = f"\n\n{constants}\n\n{written}"
    if source.needs_vue:
        module.libraries.add("vue")
    if source.path in app.project.entries and app.is_bridged:
        module.need_bridge()
    code = (head + "".join(codes.values()) + tail).strip()
    helpers = "\n".join(module.helper_imports())
    gap = "\n" if code.startswith("import") else "\n\n"
    return f"{helpers}{gap}{code}".strip() + "\n", shape


def _settings(module: Module) -> str:
    """What the entry tells the runtime about the app."""
    app, version, settings = module.app, module.app.project.vue_version, {}
    if module.source.path not in app.project.entries:
        return ""
    # Before 2.6.13 a watcher's rejected promise went unhandled, and before 2.6 every other too.
    rejects = version < (2, 6, 13) and app.mentions(r"\basync\b|\breturn\b.*\.(then|dispatch)\(")
    if rejects or (app.is_bridged and version < (2, 7, 16)):
        settings["compat"] = quote(".".join(map(str, version)))
    if app.reads("__vue__"):
        settings["marksElements"] = "true"
    lines = [f"\n{module.helper('Runtime')}.config.{name} = {e};" for name, e in settings.items()]
    return "".join(["\n", *lines]) if lines else ""


def _names_in(code: str, module: Module) -> set[str]:
    lang = "js" if not module.is_typed else "tsx" if module.has_jsx else "ts"
    return {text(each) for each in syntax.walk(syntax.parse(code, lang)) if each.type in _NAMES}


def _with_its_comment(statement: Node) -> Node:
    """The comment at the end of its line, or else the statement."""
    after = statement.next_named_sibling
    return after if after and _gap(after) == " " else statement


def _statement(node: Node, rule: syntax.Rule) -> str:
    specifier = field(node, "source")
    if package := specifier and replacement_for(syntax.string_value(specifier) or ""):
        return syntax.rewrite(node, {specifier: quote(package)}.get)
    return syntax.rewrite(node, rule)


def _spaced(codes: dict[Node, str]) -> dict[Node, str]:
    """An empty line above a statement that is left out stays."""
    spaced, owed = {}, ""
    for node, code in codes.items():
        owed = max(_gap(node), owed, key=lambda gap: gap.count("\n"))
        spaced[node] = owed + code if code else ""
        owed = "" if code else owed
    return spaced


def _gap(node: Node) -> str:
    before = node.prev_named_sibling
    distance = node.start_point[0] - before.end_point[0] if before else 1
    if distance == 0:
        return " " if node.type == "comment" else ";"
    return "\n" * min(distance, 2)
