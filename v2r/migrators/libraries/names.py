"""Where a translated library lies in the React app, and how it is imported."""

import re

from v2r.migrators.project.resolver import package_name

FOLDER = "v2r/libraries"
MODULES = "modules"
"""The folder in a library's that has the layout of the package."""
PREFIX = "@v2r/libraries/"
COMPONENTS = f"{PREFIX}components"
"""The module that has the libraries' components as React components."""


def translated_specifier(request: str) -> str:
    return PREFIX + request


def request_behind(specifier: str) -> str | None:
    return specifier.removeprefix(PREFIX) if specifier.startswith(PREFIX) else None


def entry_path(request: str) -> str:
    """In the library's folder: the module that the app's build finds for a request."""
    inside = request.removeprefix(package_name(request) or "").removeprefix("/")
    if not inside or inside.endswith("/"):
        return f"{inside}index.js"
    return inside if re.search(r"\.m?js$", inside) else f"{inside}.js"


def library_at(path: str) -> str | None:
    """The library that a file of the React app belongs to."""
    return package_name(path.removeprefix(f"{FOLDER}/")) if path.startswith(f"{FOLDER}/") else None


def library_named_in(message: str) -> str | None:
    found = re.search(rf"{FOLDER}/(?!components\b)([@\w./-]+)", message)
    return package_name(found[1]) if found else None


def as_installed(path: str) -> str:
    """The name that a translated library's stylesheet had in the original's build."""
    return re.sub(rf"^{FOLDER}/((?:@[^/]+/)?[^/]+)/{MODULES}/", r"node_modules/\1/", path)
