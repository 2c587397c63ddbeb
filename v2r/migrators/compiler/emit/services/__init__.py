"""Writes what analysis chose for the router, the store and the translations."""

from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services import routes, stores, translations
from v2r.migrators.compiler.emit.services.edits import Edits
from v2r.migrators.js import syntax


def service_edits(module: Module, rule: syntax.Rule) -> Edits:
    """To the code that defines them, and to the scripts that use them."""
    edits, services = Edits(module, rule), services_of(module.app)
    if services.router and services.has_data_router:
        routes.add_edits(edits, services.router)
    if services.store and services.converted:
        stores.add_edits(edits, services.store, services)
    if services.translations:
        translations.add_edits(edits, services.translations, services)
    return edits
