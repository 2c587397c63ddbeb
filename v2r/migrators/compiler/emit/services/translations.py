"""vue-i18n's instance as i18next's."""

from collections.abc import Callable
from functools import partial

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services import Services
from v2r.migrators.compiler.analyse.services.places import around
from v2r.migrators.compiler.analyse.services.translations import Translations
from v2r.migrators.compiler.analyse.services.uses import LocaleWrite, ServiceUse, Translation
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services.edits import Edits
from v2r.migrators.compiler.names import key, words
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import references
from v2r.migrators.js.syntax import items, key_name, members, text

# i18next would take a value of one of these names for an option.
_OPTIONS = words("""appendNamespaceToMissingKey applyPostProcessor context count defaultValue
    fallbackLng formatParams interpolation joinArrays keyPrefix keySeparator lng lngs nest ns
    nsSeparator ordinal postProcess replace returnDetails returnObjects skipInterpolation""")


def add_edits(edits: Edits, translations: Translations, services: Services) -> None:
    module, service = edits.module, translations.service
    edits.precede(service.creation, partial(_start, edits, translations, services))
    edits.replace(service.creation, partial(instance, module))
    for at, use in translations.in_scripts.items():
        name = text(at.node)
        edits.replace(at.to(use.node), partial(write_use, use, f"{name}.t", name, edits.code))
    for each in module.source.imports.values():
        for node in references(each.local) if each.specifier == "vue-i18n" else ():
            if around(node).type == "arguments":
                edits.replaced[around(around(around(node)))] = str
    if edits.is_here(service.option):
        module.spare_imports[text(service.option.node)] = True


def instance(module: Module) -> str:
    return module.helpers.local_for("i18next", "default") or module.helpers.add(
        "i18next", "default", module.claim("i18next")
    )


def _start(edits: Edits, translations: Translations, services: Services) -> str:
    options, shared = translations.options, instance(edits.module)
    locale = _first_language(edits, options["locale"].node) if "locale" in options else "'en-US'"
    fallbacks = ", ".join(map(quote, translations.fallbacks))
    code = f"""{shared}.use({edits.module.helper("initReactI18next", "react-i18next")}).init({{
lng: {locale},
fallbackLng: {f"[{fallbacks}]" if translations.fallbacks[1:] else fallbacks},
resources: {_resources(edits, options["messages"].node)},
nsSeparator: false,
returnObjects: true,
interpolation: {{ prefix: '{{', suffix: '}}', escapeValue: false }},
}});"""
    if services.shares_translations:
        code += f"\n{edits.module.helper('shareWithModels', '@v2r/i18n/i18next')}({shared});"
    return code


def _first_language(edits: Edits, given: Node) -> str:
    """Where the value is empty, vue-i18n takes American English, and i18next the fallback."""
    is_choice = given.type == "binary_expression" and text(given.children[1]) == "||"
    is_filled = syntax.string_value(given.children[2] if is_choice else given)
    return edits.code(given) if is_filled else f"({edits.code(given)}) || 'en-US'"


def _resources(edits: Edits, messages: Node) -> str:
    if messages.type == "object" and all(map(key_name, items(messages))):
        each = (
            f"{key(n)}: {{ translation: {edits.code(e)} }}" for n, e in members(messages).items()
        )
        return f"{{ {', '.join(each)} }}"
    pairs = f"Object.entries({edits.code(messages)})"
    wrap = "([language, translation]) => [language, { translation }]"
    return f"Object.fromEntries({pairs}.map({wrap}))"


def write_use(use: ServiceUse, translate: str, holder: str, inner: Callable[[Node], str]) -> str:
    if isinstance(use, LocaleWrite):
        return f"{holder}.changeLanguage({inner(use.value)})"
    if not isinstance(use, Translation):
        return f"{holder}.language"
    given = [inner(use.key)]
    if use.values:
        is_option = not _OPTIONS.isdisjoint(syntax.members(use.values))
        given.append(f"{{ replace: {inner(use.values)} }}" if is_option else inner(use.values))
    return f"{translate}({', '.join(given)})"
