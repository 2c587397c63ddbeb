"""Which of an app's Vue libraries are translated, and why the others stay on the bridge."""

from collections.abc import Mapping
from dataclasses import dataclass

from v2r.migrators.libraries.licences import refusal_of
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.installed import Package
from v2r.migrators.project.manifest import REPLACED_PACKAGES
from v2r.migrators.project.resolver import package_name
from v2r.specs.globs import matches_any
from v2r.specs.libraries import Way

NEED_NO_VUE = frozenset(
    {"vue-axios", "vue-clipboard2", "vue-cookie", "vue-cookies", "vue-jsonp", "vue-lodash"}
    | {"vue-ls", "vue-moment", "vue-resource", "vue-session", "vue-wechat-title", "vue2-filters"}
    | {"vuex-persist", "vuex-persistedstate", "vuex-router-sync"}
)
"""These only add members, filters or directives to whatever they are installed on."""
ASKED = "The spec asks for that."
NOT_INSTALLED = "It is not installed."


@dataclass(frozen=True)
class Use:
    """Where the app first imports a library."""

    file: str
    line: int
    is_reached: bool
    """Whether an entry leads there."""


def libraries_in(project: Project) -> dict[str, Use]:
    reached = project.reach(project.entries)
    found: dict[str, Use] = {}
    for path in dict.fromkeys([*reached, *project.sources]):
        for each in project.imports(path):
            name = None if each.target else package_name(each.specifier)
            is_code = not each.specifier.endswith(STYLES)
            if name and is_code and name not in REPLACED_PACKAGES and project.is_vue_library(name):
                found.setdefault(name, Use(path, each.line, path in reached))
    return dict(sorted(found.items()))


def way_asked(name: str, asked: Mapping[str, Way]) -> Way | None:
    """A library's own name outranks a pattern."""
    matching = (way for glob, way in asked.items() if glob == "*" or matches_any([glob], name))
    return asked.get(name) or next(matching, None)


def bridged_libraries(
    project: Project, asked: Mapping[str, Way], fallen: Mapping[str, str]
) -> dict[str, str]:
    """Each with the reason. `fallen` are those whose translation has failed."""
    packages = {
        name: project.packages.find(name) for name in libraries_in(project).keys() - NEED_NO_VUE
    }
    reasons = {
        name: why
        for name, package in packages.items()
        if (why := fallen.get(name) or _obstacle(name, package, asked))
    }
    # Two copies of one library would not share their state.
    needs = {name: package.needs if package else set() for name, package in packages.items()}
    for name in (tied := sorted(reasons)):
        for other in sorted(packages.keys() - reasons.keys()):
            if other in needs[name] or name in needs[other]:
                reasons[other] = f"It works together with {name}, which does."
                tied.append(other)
    return dict(sorted(reasons.items()))


def _obstacle(name: str, package: Package | None, asked: Mapping[str, Way]) -> str | None:
    if way_asked(name, asked) == "bridge":
        return ASKED
    if package is None:
        return NOT_INSTALLED
    return None if asked.get(name) == "translation" else refusal_of(package)
