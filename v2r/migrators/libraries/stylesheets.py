"""The stylesheets, fonts and pictures of a package that come along with its scripts."""

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from v2r.migrators.css.stylesheets import requests, without_tildes
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.installed import Package
from v2r.migrators.project.resolver import package_name


@dataclass
class Copies:
    paths: list[str] = field(default_factory=list)
    """In the package."""
    outside: set[str] = field(default_factory=set)
    """The requests that name no file of it."""


def follow(package: Package, wanted: Iterable[str], made: Mapping[str, str]) -> Copies:
    """`wanted` with all that they import. `made` are stylesheets that have no file yet."""
    found = Copies([*dict.fromkeys(filter(None, (_find(package, each) for each in wanted)))])

    def take(path: str, css: str) -> None:
        for request in requests(without_tildes(css)):
            beside = posixpath.join(posixpath.dirname(path), request)
            by_name = request.removeprefix(f"{package.name}/")
            target = _find(package, beside, path) or _find(package, by_name, path)
            if target and target not in found.paths:
                found.paths.append(target)
            elif not target and package_name(request):
                found.outside.add(request)

    for path, css in made.items():
        take(path, css)
    for path in found.paths:
        if path.endswith(STYLES):
            take(path, (package.folder / path).read_text(encoding="utf-8", errors="replace"))
    return found


def _find(package: Package, path: str, importer: str = "") -> str | None:
    """A preprocessor adds a partial's underscore and the extension, its own first."""
    base = posixpath.normpath(path)
    folder, name = posixpath.split(base)
    stems = [base, posixpath.join(folder, f"_{name}"), f"{base}/index", f"{base}/_index"]
    endings = ["", *sorted(STYLES, key=lambda each: not importer.endswith(each))]
    for each in (stem + ending for stem in stems for ending in endings):
        file = package.folder / each
        if file.is_file() and file.resolve().is_relative_to(package.folder):
            return posixpath.normpath(each)
    return None
