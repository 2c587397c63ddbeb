"""How a template finds its filters and directives."""

from v2r.migrators.compiler.analyse.assets import Export, global_asset
from v2r.migrators.compiler.emit.access import Access
from v2r.migrators.compiler.emit.filters import import_moved
from v2r.migrators.compiler.emit.functions import as_expression
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.names import camelize, capitalize, member, registered_under
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.js import syntax
from v2r.migrators.js.names import identifier, quote
from v2r.migrators.js.scopes import IDENTIFIERS
from v2r.migrators.project import AutoImport
from v2r.migrators.project.resolver import relative


def _local(option: str, name: str, access: Access, script: syntax.Rule) -> str | None:
    """The name of a constant of the module, for one that the component registers."""
    declared: dict[str, Member] = getattr(access.component.definition, option)
    found = registered_under(name, declared)
    if found is None or access.is_inline:
        return None
    if found.node.type in IDENTIFIERS:
        return syntax.text(found.node)
    wanted = identifier(name)
    code = as_expression(found.node, script)
    if option == "directives" and access.module.is_typed:
        code = f"({code}) as {access.module.helper('type DirectiveHooks')}"
    return access.module.hoist(code, wanted, wanted + capitalize(option[:-1]), above=found.comments)


def _may_have_more(option: str, access: Access) -> bool:
    definition = access.component.definition
    hidden = {"", option} & definition.leftovers.keys()
    return bool(access.model and (definition.bases or hidden or access.is_inline))


def filter_named(name: str, access: Access, script: syntax.Rule, keeps: set[str]) -> str:
    if local := _local("filters", name, access, script):
        return local
    if _may_have_more("filters", access):
        keeps.add("filters")
        return member(f"{access.model}.$filters", name)
    if found := global_asset("filter", name, access.module.app):
        return imported_asset(found, name, access.module)
    return member(access.module.helper("filters"), name)


def imported_asset(found: Export, name: str, module: Module) -> str:
    if found.call:
        return import_moved(found, module)
    wanted = AutoImport(relative(found.source, module.path), found.name)
    return module.import_from_app(wanted, identifier(name))


def directive_named(name: str, access: Access, script: syntax.Rule, keeps: set[str]) -> str:
    if local := _local("directives", name, access, script):
        return local
    exposed = "v" + capitalize(camelize(name))
    if exposed in access.component.definition.setup_names:
        return f"{access.model}.{exposed}"
    module = access.module
    if found := module.project.auto_directive(name, module.source.path):
        return module.import_from_app(found, camelize(name))
    if _may_have_more("directives", access):
        keeps.add("directives")
        return f"{access.model}.$directive({quote(name)})"
    return quote(name)
