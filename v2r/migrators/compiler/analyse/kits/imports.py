"""What the app's scripts do with the names that they import from a library."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.kits.choice import export_behind, is_covered
from v2r.migrators.compiler.names import hyphenate
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import read_imports
from v2r.migrators.js.scopes import IDENTIFIERS, is_local, outermost
from v2r.migrators.js.syntax import field, text, walk
from v2r.migrators.kits import Kit

_DEFAULT = re.compile(r"(\w+)(?:\.(\w+))?\.props\.(\w+)\.default")


def exported_name(kit: Kit, specifier: str, name: str) -> str | None:
    """The export of the library's main module that an import stands for."""
    if specifier == kit.package:
        return "default" if name == "*" else name
    return export_behind(kit, specifier) if name == "default" else None


def tag_imported_as(kit: Kit, source: Source, local: str) -> str | None:
    found = source.imports.get(local)
    name = found and exported_name(kit, found.specifier, found.name)
    tag = kit.prefix + hyphenate(name or "")
    return tag if tag in kit.family_of else None


def mentions_of(local: str, root: Node) -> list[Node]:
    """As a value, not as a type."""
    nodes = walk(root, lambda each: each.type != "import_statement")
    return [
        e for e in nodes if e.type in IDENTIFIERS and text(e) == local and not is_local(local, e)
    ]


def other_uses(kit: Kit, source: Source) -> Iterator[tuple[str | None, Node]]:
    """Where an import is more than installed, registered or called, with its tag if it has one."""
    defaults = {statement for statement, *_ in changed_defaults(kit, source.root)}
    for local, found in source.imports.items():
        if not f"{found.specifier}/".startswith(f"{kit.package}/"):
            continue
        name = exported_name(kit, found.specifier, found.name)
        is_plain = found.specifier != kit.package and name is None and found.name == "default"
        if not is_covered(kit, found.specifier) or name in kit.exports or is_plain:
            continue
        tag = tag_imported_as(kit, source, local)
        for mention in map(outermost, mentions_of(local, source.root)):
            is_fine = _is_registered(mention, tag) if tag else _is_installed(mention, kit)
            if not is_fine and defaults.isdisjoint(syntax.ancestors(mention)):
                yield tag, mention.parent or mention


def changed_defaults(kit: Kit, root: Node) -> Iterator[tuple[Node, str, str, Node]]:
    """Each statement like `Library.Dialog.props.modal.default = false`: tag, prop and value."""
    for statement in syntax.items(root):
        change = next(iter(syntax.items(statement)), None)
        found = _DEFAULT.fullmatch(text(field(change, "left")))
        imported, value = found and read_imports(root).get(found[1]), field(change, "right")
        if found and imported and value:
            name = exported_name(kit, imported.specifier, imported.name)
            tag = kit.prefix + hyphenate((found[2] if name == "default" else name) or "")
            if tag in kit.family_of:
                yield statement, tag, found[3], value


def _called(mention: Node) -> str:
    """The method that it is an argument of."""
    parent = mention.parent
    call = parent.parent if parent and parent.type == "arguments" else None
    return text(field(field(call, "function"), "property"))


def _is_installed(mention: Node, kit: Kit) -> bool:
    return _called(mention) == "use" or text(field(mention.parent, "property")) in kit.exports


def _is_registered(mention: Node, tag: str) -> bool:
    parent = mention.parent or mention
    if _called(mention) == "component":
        name = syntax.string_value(syntax.items(parent)[0])
        return name is None or hyphenate(name) == tag
    holder = parent.parent if parent.type == "array" and parent.parent else parent
    is_listed = parent.type in ("array", "object", "pair")
    is_listed &= not re.match(r"extends|mixins", syntax.key_name(holder) or "")
    return is_listed or _called(mention) == "use" or text(field(parent, "property")) == "name"
