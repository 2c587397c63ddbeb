"""One whole module: the author's statements in their order, around the translated component."""

import re

from tree_sitter import Node

from v2r.migrators import syntax
from v2r.migrators.compiler.emit.component import write_component
from v2r.migrators.compiler.emit.imports import replacement_for, write_import
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.script import Script
from v2r.migrators.scaffold.names import quote
from v2r.migrators.syntax import field, text
from v2r.specs.translation import Shape

_NAMES = ("identifier", "shorthand_property_identifier", "type_identifier")


def write_module(module: Module, style_imports: list[str]) -> tuple[str, Shape | None]:
    source, rule = module.source, Script(module).rule
    component = module.app.components.get(source.path)
    written, shape = write_component(component, module, rule) if component else ("", None)
    nodes = source.root.named_children
    codes = [
        "" if node in source.replaced or node.type == "import_statement" else _statement(node, rule)
        for node in nodes
    ]
    constants = "\n".join(f"\n{e}\n" if "\n" in e else e for e in module.constants.values())
    body = syntax.parse(
        "\n".join([*codes, constants, written]),
        "js" if source.lang == "js" else "tsx" if module.has_jsx else "ts",
    )
    used = {text(each) for each in syntax.walk(body) if each.type in _NAMES}
    imports = [index for index, node in enumerate(nodes) if node.type == "import_statement"]
    for index in imports:
        codes[index] = write_import(nodes[index], module, used)
    codes = _spaced(nodes, codes)

    # The first and the last place stand for a module with no imports, and one with no export.
    codes = ["", *codes, ""]
    added = [
        *module.own_imports,
        *style_imports,
        *([f"\n{constants}"] if constants and not component else []),
    ]
    if added:
        after = imports[-1] + 1 if imports else 0
        after += after + 1 < len(codes) and codes[after + 1].startswith(" /")
        codes[after] += "\n" + "\n".join(added) + "\n\n"
    if component:
        place = nodes.index(source.replaced[0]) + 1 if source.replaced else -1
        has_comment = place > 1 and nodes[place - 2].type == "comment"
        before = place - 1 if has_comment else place
        codes[before] = f"\n\n{constants}\n\n{codes[before]}"
        codes[place] += f"\n{written}\n"
    if source.path in module.app.project.entries and (module.app.libraries or module.app.kept):
        module.need_bridge()
    helpers = "\n".join(module.helper_imports())
    code = "".join(codes)
    gap = "\n" if helpers and not re.match(r"\s*import\b", code) else ""
    return f"{helpers}\n{gap}{code.lstrip()}".strip() + "\n", shape


def _statement(node: Node, rule: syntax.Rule) -> str:
    specifier = field(node, "source")
    if package := specifier and replacement_for(syntax.string_value(specifier) or ""):
        return syntax.rewrite(node, {specifier: quote(package)}.get)
    return syntax.rewrite(node, rule)


def _spaced(nodes: list[Node], codes: list[str]) -> list[str]:
    """An empty line above a statement that is left out stays."""
    spaced, owed = [], ""
    for node, code in zip(nodes, codes, strict=True):
        owed = max(owed, _gap(node), key=lambda gap: gap.count("\n")) or _gap(node)
        spaced.append(owed + code if code else "")
        owed = "" if code else owed
    return spaced


def _gap(node: Node) -> str:
    before = node.prev_named_sibling
    distance = node.start_point[0] - before.end_point[0] if before else 1
    if distance == 0:
        return " " if node.type == "comment" else ";"
    return "\n" * min(distance, 2)
