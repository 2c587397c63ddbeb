"""How a module uses a Vue library's parts, whether the library is translated or bridged."""

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.names import hyphenate, pascal_case
from v2r.migrators.libraries.names import COMPONENTS


def as_component(module: Module, library: str | None, code: str) -> str:
    is_translated = library in module.project.translated
    helper = ("fromLibrary", COMPONENTS) if is_translated else ("fromVue", "@v2r/bridge")
    return f"{module.helper(*helper)}({code})"


def as_base(module: Module, library: str, code: str) -> str:
    package = "@v2r/options" if library in module.project.translated else "@v2r/bridge"
    return f"{module.helper('libraryBase', package)}({code})"


def installer(module: Module, library: str) -> str:
    if library in module.project.translated:
        return module.helper("installLibrary", "@v2r/options")
    return module.helper("installVuePlugin", "@v2r/bridge")


def registered_by_library(module: Module, tag: str) -> str | None:
    """The name of the component for a tag that only a translated library can have registered."""
    name = pascal_case(tag)
    is_spelled_alike = hyphenate(name) == hyphenate(tag)
    is_translated = module.app.libraries_of_tag(tag) <= module.project.translated
    return module.helper(name, COMPONENTS) if is_spelled_alike and is_translated else None
