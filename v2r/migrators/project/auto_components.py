"""Components that templates use without importing them, because the build does it."""

import posixpath
import re
from collections.abc import Iterable

from v2r.migrators.project.build import AutoImport, BuildSettings
from v2r.migrators.project.evaluator import dig
from v2r.migrators.project.files import Files

_LIBRARIES = {
    "Vuetify": (r"(V[A-Z]\w*)", "vuetify/lib"),
    "Element": (r"El([A-Z]\w*)", "element-ui"),
    "Vant": (r"Van([A-Z]\w*)", "vant"),
    "Quasar": (r"(Q[A-Z]\w*)", "quasar"),
}
_ICON_SETS = """akar-icons ant-design bi bx carbon clarity ep eva fa fa-brands fa-regular fa-solid
    fa6-brands fa6-regular fa6-solid fe feather fluent heroicons heroicons-outline heroicons-solid
    ic icon-park icon-park-outline ion la logos lucide material-symbols mdi mdi-light noto octicon
    ph ri simple-icons solar tabler twemoji uil vscode-icons"""


def pascal_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", name))


def find_component(tag: str, build: BuildSettings, files: Files) -> AutoImport | None:
    name = pascal_case(tag)
    for folder in build.component_folders:
        for path in files.under(folder):
            stem = posixpath.basename(path.removesuffix(".vue").removesuffix("/index"))
            # A lower-case tag of one word is an HTML element, whatever the files are called.
            if (
                path.endswith(".vue")
                and pascal_case(stem) == name
                and not re.fullmatch(r"[a-z\d]+", tag)
            ):
                return AutoImport(f"/{path}")
    for resolver, options in build.component_resolvers.items():
        if "icons" in resolver and (icon := _icon(tag, options)):
            return icon
        for word, (pattern, package) in _LIBRARIES.items():
            if word in resolver and (found := re.fullmatch(pattern, name)):
                return AutoImport(package, found[1])
    return None


def find_directive(name: str, requests: Iterable[str]) -> AutoImport | None:
    """`requests` are all that the real build found in a component, with those of its loaders."""
    for request in requests:
        found = re.fullmatch(r"[\w@][^!?]*/directives/([\w-]+)(\.js)?", request)
        if found and pascal_case(found[1]) == pascal_case(name):
            return AutoImport(request)
    return None


def _icon(tag: str, options: object) -> AutoImport | None:
    given = (dig(options, "prefix"), dig(options, "componentPrefix"), "i")
    prefix = next(each for each in given if each is not None)
    kebab = re.sub(r"(?<=[a-z\d])([A-Z])", r"-\1", tag).lower().replace(":", "-")
    for icon_set in sorted(_ICON_SETS.split(), key=len, reverse=True):
        start = f"{prefix}-{icon_set}-" if prefix else f"{icon_set}-"
        if kebab.startswith(start):
            return AutoImport(f"~icons/{icon_set}/{kebab.removeprefix(start)}")
    return None
