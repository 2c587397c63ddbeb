"""What a tag renders, and the name under which the module knows that."""

import re
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.reach import may_be_own
from v2r.migrators.compiler.emit.functions import as_expression
from v2r.migrators.compiler.emit.libraries import as_component, registered_by_library
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import (
    OTHER_TAGS,
    capitalize,
    hyphenate,
    object_of,
    pascal_case,
    registered_under,
    spellings,
)
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import IDENTIFIERS
from v2r.migrators.js.syntax import text
from v2r.migrators.kits import KitTag
from v2r.migrators.project import AutoImport
from v2r.migrators.project.resolver import package_name, relative

_BUILT_IN = {"transition": "@v2r", "transition-group": "@v2r", "keep-alive": "@v2r"}
_BUILT_IN |= {"router-view": "@v2r/router", "router-link": "@v2r/router"}


@dataclass
class Target:
    name: str
    is_element: bool = False
    component: Component | None = None
    """One of the app's own, where that is certain."""
    mapped: KitTag | None = None
    is_bridged: bool = False
    """A library's, so that Vue itself will read what is written on the tag."""
    is_looked_up: bool = False
    """Among the global components, by its tag."""
    props: list[tuple[str, str]] = field(default_factory=list)


def resolve_tag(view: View, element: Element) -> Target:
    tag, module, definition = tag_of(element), view.module, view.component.definition
    chosen = element.attribute("is")
    if chosen and chosen.bound:
        return _dynamic(view, view.value(chosen.bound, element))
    if is_native(tag):
        return Target(tag, is_element=True)
    if native := view.app.kits.kit_for(element):
        kit, mapped = native[0], native[0].tags[native[1]]
        return Target(module.helper(mapped.component, kit.specifier), mapped=mapped)
    known = view.app.rendered_by(element, view.component)
    if local := registered_under(tag, definition.components):
        name = _local(view, tag, local)
        is_bridged = bool(view.app.library_behind(local, module.source))
        target = Target(name or "", component=known, is_bridged=is_bridged)
        return target if name else _dynamic(view, quote(tag))
    if exposed := next((each for each in spellings(tag) if each in definition.setup_names), None):
        return _dynamic(view, f"{view.access.model}.{exposed}")
    if known is view.component:
        view.is_recursive = True
        return Target(view.own_name, component=known)
    if not view.access.model and _is_simple_transition(element):
        return Target(module.helper("Transition", "@v2r/kits/transition"))
    if package := _BUILT_IN.get(hyphenate(tag)):
        return Target(module.helper(pascal_case(tag), package))
    is_registered = any(each in view.app.registered for each in spellings(tag))
    in_svg = any(each.tag == "svg" for each in element.ancestors) and re.match(r"fe[A-Z]", tag)
    if not is_registered and (tag.lower() in OTHER_TAGS or in_svg) and tag[0].islower():
        return Target(tag, is_element=True)
    if view.app.may_inherit_components(view.component):
        return _dynamic(view, quote(tag))
    if found := view.app.project.auto_component(tag, module.source.path):
        is_bridged = not found.specifier.startswith((".", "~icons/"))
        return Target(_auto_imported(view, tag, found), component=known, is_bridged=is_bridged)
    if known and _may_import(view, known.source.path):
        found = AutoImport(relative(known.source.path, module.source.path))
        return Target(module.import_from_app(found, pascal_case(tag)), component=known)
    if not is_registered and not view.app.registers_in_bulk:
        module.report("library-tag", element.line, tag=tag)
    if not is_registered:
        module.libraries |= view.app.libraries_of_tag(tag)
    name = pascal_case(tag)
    is_bridged = bool(view.app.libraries) and not is_registered and not may_be_own(view.app, tag)
    found_late = (is_bridged and registered_by_library(module, tag)) or module.hoist(
        view.call("registered", quote(tag)), name, f"{name}Component"
    )
    return Target(found_late, component=known, is_bridged=is_bridged, is_looked_up=True)


def _may_import(view: View, path: str) -> bool:
    """Importing a component with styles any earlier would change the order of the stylesheets."""
    return not view.app.has_styles(path) or view.app.loads_before(path, view.module.path)


def _is_simple_transition(element: Element) -> bool:
    """Whether it holds one element, which is there or not."""
    inner, mode = element.elements, element.attribute("mode")
    if (
        hyphenate(element.tag) != "transition"
        or len(inner) != 1
        or (mode and mode.static != "out-in")
    ):
        return False
    only = inner[0]
    is_element = is_native(only.tag) and only.tag not in ("template", "slot")
    return is_element and not (only.loop or only.attribute("is") or only.attribute("key"))


def _dynamic(view: View, chosen: str) -> Target:
    access, definition = view.access, view.component.definition
    props = [("is", chosen)]
    if access.model and (access.is_inline or view.app.may_inherit_components(view.component)):
        view.keeps.add("components")
        props.append(("among", f"{access.model}.$options.components"))
    elif definition.components:
        listed = [
            (name, as_expression(node, view.script)) for name, node in definition.components.items()
        ]
        props.append(
            ("among", view.module.hoist(object_of(listed), "components", "localComponents"))
        )
    return Target(view.module.helper("Dynamic"), props=props)


def _local(view: View, tag: str, value: Node) -> str | None:
    module, app, name = view.module, view.app, text(value)
    origin = app.origin(name, module.source) if value.type in IDENTIFIERS else None
    if origin and origin[0].path.endswith(".vue"):
        if not name[0].isupper() and name not in module.renamed:
            module.renamed[name] = module.claim(
                capitalize(name.lstrip("_$")), f"{pascal_case(name)}Component"
            )
        return module.renamed.get(name, name)
    if view.access.is_inline:
        return None
    code = as_expression(value, view.script)
    if library := app.library_behind(value, module.source):
        made = as_component(module, library, code)
    else:
        made = view.call("lazyComponent" if value.type in syntax.FUNCTIONS else "toComponent", code)
    return module.hoist(made, pascal_case(tag), f"{pascal_case(tag)}Component")


def _auto_imported(view: View, tag: str, found: AutoImport) -> str:
    module, name = view.module, pascal_case(tag)
    if found.specifier.startswith((".", "~icons/")):
        return module.import_from_app(found, name)
    module.libraries |= view.app.libraries_of_tag(tag)
    original = module.import_from_app(found, f"Vue{name}")
    made = as_component(module, package_name(found.specifier), original)
    return module.hoist(made, name, f"{name}Component")
