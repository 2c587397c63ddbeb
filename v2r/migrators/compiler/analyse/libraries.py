"""Which packages need Vue itself, and so the bridge."""

import re

from v2r.migrators.compiler.names import words
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.manifest import REPLACED_PACKAGES
from v2r.migrators.project.resolver import package_name

# These only add members, filters or directives to whatever they are installed on.
_NEED_NO_VUE = words("""vue-axios vue-cookie vue-cookies vue-jsonp vue-lodash vue-ls vue-moment
    vue-resource vue-session vue-clipboard2 vue-wechat-title vue2-filters vuex-persist
    vuex-persistedstate vuex-router-sync""")

_PREFIXES = {
    "a": "ant-design",
    "b": "bootstrap|buefy",
    "el": "element",
    "mt": "mint",
    "v": "vuetify",
}


def library_of(specifier: str, importer: str, project: Project) -> str | None:
    package = package_name(specifier)
    if not package or package in REPLACED_PACKAGES | _NEED_NO_VUE or specifier.endswith(STYLES):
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
