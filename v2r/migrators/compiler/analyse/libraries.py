"""Which packages are Vue libraries, and so are translated or bridged."""

import re

from v2r.migrators.libraries.interfaces import Interface, interface_of
from v2r.migrators.libraries.ways import NEED_NO_VUE
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.manifest import REPLACED_PACKAGES
from v2r.migrators.project.resolver import package_name

_PREFIXES = {
    "a": "ant-design",
    "b": "bootstrap|buefy",
    "el": "element",
    "mt": "mint",
    "v": "vuetify",
}


def library_of(specifier: str, importer: str, project: Project) -> str | None:
    package = package_name(specifier)
    if not package or package in REPLACED_PACKAGES | NEED_NO_VUE or specifier.endswith(STYLES):
        return None
    return (
        package
        if project.is_vue_library(package) and not project.resolve(specifier, importer)
        else None
    )


def libraries_behind(tag: str, libraries: set[str]) -> set[str]:
    """Those that may have registered a tag: all of them, unless its prefix or name tells."""
    prefix = _PREFIXES.get(tag.partition("-")[0], re.escape(tag.partition("-")[0]))
    return {each for each in libraries if re.search(prefix, each)} or libraries


def interfaces(libraries: set[str], project: Project) -> list[Interface]:
    """Of those that are installed."""
    return [interface_of(each) for each in map(project.packages.find, sorted(libraries)) if each]
