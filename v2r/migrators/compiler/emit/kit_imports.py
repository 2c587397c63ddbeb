"""What a module imported from a library, it now imports from the kit."""

from collections.abc import Callable

from tree_sitter import Node

from v2r.migrators.compiler.analyse.kits.imports import changed_defaults, exported_name
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js.index import Index
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import Parts, ancestors, arguments, field, parts, text


def without_the_kits(
    specifier: str, names: dict[str, str], module: Module, kept_code: Callable[[], Index]
) -> dict[str, str]:
    """The names that must still come from the library. The others are imported or dropped."""
    use = module.app.kits.covering(specifier)
    if use is None or not names:
        return names
    values = {
        text(e)
        for e in kept_code().of_type(*IDENTIFIERS)
        if text(e) in names and not is_local(text(e), e)
    }
    left = {}
    for local, original in names.items():
        name = exported_name(use.kit, specifier, original)
        if local not in values:
            if local in map(text, kept_code().of_type("type_identifier")):
                module.helpers.add("@v2r", "type Loose", local)
        elif name == "default" or name in use.kit.exports:
            module.helpers.add(use.kit.specifier, name, local)
        elif name is None or use.is_mixed:
            left[local] = original
        else:
            module.helpers.add("@v2r/kit", "needsNoRegistration", local)
    return left


def load_registrations(module: Module) -> None:
    """The kit's modules that register components for what looks them up by name."""
    for use in module.app.kits.uses:
        if use.is_mixed and module.path in module.project.entries:
            module.helpers.load(f"{use.kit.specifier}/bridged")
        if use.by_name.get(module.path):
            module.helpers.load(f"{use.kit.specifier}/named")


def changes_of_defaults(module: Module) -> dict[Node, Parts]:
    """By statement. The library's own component needs its change only while it is installed."""
    found: dict[Node, Parts] = {}
    for use in module.app.kits.uses if "props" in module.source.script.members else []:
        for statement, tag, prop, value in changed_defaults(use.kit, module.source.root):
            edit = found[statement] = [*parts(statement), "\n"] if use.is_mixed else []
            if mapped := use.kit.tags.get(tag):
                own = module.helpers.add(
                    use.kit.specifier, mapped.component, f"Kit{mapped.component}"
                )
                change = module.helper("setDefault", "@v2r/kit")
                edit += [f"{change}({own}, {quote(prop)}, ", value, ");"]
    return found


def is_needless_registration(call: Node, module: Module) -> bool:
    """`Vue.use(Button)` or `Vue.component(Button.name, Button)`, at the top of the module."""
    given, method = [*map(text, arguments(call))], text(field(field(call, "function"), "property"))
    imported = module.source.imports.get(given[-1]) if given else None
    use = imported and module.app.kits.covering(imported.specifier)
    if not imported or not use or use.is_mixed:
        return False
    name = exported_name(use.kit, imported.specifier, imported.name)
    is_plain = given[:-1] == {"use": [], "component": [f"{given[-1]}.name"]}.get(method)
    is_at_top = not any(each.type == "statement_block" for each in ancestors(call))
    return is_plain and is_at_top and name not in (None, "default", *use.kit.exports)
