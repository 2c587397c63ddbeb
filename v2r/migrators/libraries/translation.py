"""The folders of the libraries that an app imports, and of the Vue libraries that those import."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from v2r.environments.process.sidecar import Sidecar
from v2r.migrators.libraries.licences import licence_files, licence_of, refusal_of
from v2r.migrators.libraries.names import FOLDER, MODULES, translated_specifier
from v2r.migrators.libraries.scripts import (
    OTHER_PACKAGE,
    SIDECAR,
    Scripts,
    Settings,
    UntranslatableLibraryError,
    translate_scripts,
)
from v2r.migrators.libraries.stylesheets import follow
from v2r.migrators.libraries.ways import NOT_INSTALLED
from v2r.migrators.project.files import SCRIPTS, STYLES
from v2r.migrators.project.installed import Package
from v2r.migrators.project.manifest import Manifest
from v2r.migrators.project.resolver import package_name


@dataclass
class Translated:
    files: dict[str, str | Path] = field(default_factory=dict)
    """By path in the React app: a text, or a file to copy as it is."""
    libraries: dict[str, Package] = field(default_factory=dict)
    """By the name of the folder."""
    runtime_names: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    specifiers: dict[str, str] = field(default_factory=dict)
    """Their requests for packages that need no Vue, each with the folder that makes it."""
    versions: dict[str, str] = field(default_factory=dict)
    """Of those packages, as package.json has to name them."""
    failures: dict[str, str] = field(default_factory=dict)
    """The libraries that the app imports and that have to stay on the bridge, with the reason."""


def translate_libraries(
    requests: Mapping[str, Collection[str]],
    settings: Settings,
    *,
    assets: Collection[str] = (),
    reserved: Collection[str] = (),
    excused: Collection[str] = (),
) -> Translated:
    """`requests` are the names that the app imports, by specifier. `*` among them asks for all.

    `assets` are its requests for stylesheets and other files. `reserved` are the packages whose
    version is not the original's in the React app. Those in `excused` go whatever their licence.
    """
    with Sidecar(SIDECAR) as sidecar:
        work = _Work(settings, sidecar, reserved, excused)
        for request, names in sorted(requests.items()):
            name = package_name(request) or request
            if package := settings.packages.find(name):
                work.ask(package, request, names, {name})
            else:
                work.result.failures[name] = NOT_INSTALLED
        work.translate()
    for package, scripts in work.scripts.items():
        work.write(package, scripts, assets)
    return work.result


@dataclass
class _Work:
    settings: Settings
    sidecar: Sidecar
    reserved: Collection[str]
    excused: Collection[str]
    result: Translated = field(default_factory=Translated)
    scripts: dict[Package, Scripts] = field(default_factory=dict)
    _parts: dict[Package, dict[str, set[str]]] = field(default_factory=dict)
    _users: dict[Package, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The app's libraries that lead to each."""
    _waiting: list[Package] = field(default_factory=list)
    _names: dict[Package, str] = field(default_factory=dict)

    def ask(self, package: Package, request: str, names: Collection[str], users: set[str]) -> None:
        parts = self._parts.setdefault(package, {})
        is_known = request in parts and parts[request] >= {*names} and users <= self._users[package]
        parts.setdefault(request, set()).update(names)
        self._users[package] |= users
        if not is_known and package not in self._waiting:
            self._waiting.append(package)

    def translate(self) -> None:
        """A library is done again when another turns out to import more of it."""
        while self._waiting:
            package = self._waiting.pop(0)
            try:
                self.scripts[package] = scripts = self._scripts_of(package)
            except UntranslatableLibraryError as error:
                for user in self._users[package]:
                    lead = "" if user == package.name else f"It imports {package.name}. "
                    self.result.failures.setdefault(user, f"{lead}{error}")
                continue
            for request, names, other in self._imports(package, scripts):
                if other and self._is_library(other):
                    self.ask(other, request, names, self._users[package])

    def _scripts_of(self, package: Package) -> Scripts:
        if package.name not in self.excused and (why := refusal_of(package)):
            raise UntranslatableLibraryError(why)
        parts = {e: names for e, names in self._parts[package].items() if _has_code(package, e)}
        if not parts:
            return Scripts(files={}, copies=[], needs={}, inputs=[])
        return translate_scripts(package, parts, self.settings, self.sidecar)

    def _is_library(self, package: Package) -> bool:
        record = self.settings.record
        recorded = record.packages.get(package.name) if record else None
        is_named = Manifest().is_vue_library(package.name)
        return is_named or package.is_for_vue or bool(recorded and "vue" in recorded.needs)

    def _imports(
        self, package: Package, scripts: Scripts
    ) -> Iterator[tuple[str, list[str], Package | None]]:
        """Its requests for other packages. Node's own modules are no package."""
        for marked, names in scripts.needs.items():
            if marked.startswith(OTHER_PACKAGE):
                request = marked.removeprefix(OTHER_PACKAGE)
                yield request, names, self._found(request, package)

    def _found(self, request: str, importer: Package) -> Package | None:
        return self.settings.packages.find(package_name(request) or "", importer)

    def _name_of(self, package: Package) -> str:
        """A second version of a package has the version in its name."""
        if package not in self._names:
            top = self.settings.packages.find(package.name)
            others = [top, *(e for e, name in self._names.items() if name == package.name)]
            is_second = any(each and each.version != package.version for each in others)
            is_taken = is_second or package.name in self.reserved
            self._names[package] = f"{package.name}-{package.version}" if is_taken else package.name
        return self._names[package]

    def _renamed(self, request: str, package: Package) -> str:
        return self._name_of(package) + request.removeprefix(package.name)

    def _specifier(self, request: str, other: Package | None, importer: str) -> str:
        """How the React app has to write a request for another package."""
        if other is None:
            self.result.specifiers.setdefault(request, importer)
            return request
        renamed, name = self._renamed(request, other), self._name_of(other)
        if other in self.scripts and not request.endswith(STYLES):
            return translated_specifier(renamed)
        self.result.specifiers.setdefault(renamed, importer)
        alias = "" if name == other.name else f"npm:{other.name}@"
        self.result.versions[name] = alias + other.version
        return renamed

    def write(self, package: Package, scripts: Scripts, assets: Collection[str]) -> None:
        result, name = self.result, self._name_of(package)
        home = f"{FOLDER}/{name}"
        result.libraries[name] = package
        specifiers = {
            json.dumps(OTHER_PACKAGE + request): json.dumps(self._specifier(request, other, home))
            for request, _, other in self._imports(package, scripts)
        }
        for path, code in scripts.files.items():
            for marked, specifier in specifiers.items() if OTHER_PACKAGE in code else ():
                code = code.replace(marked, specifier)
            result.files[f"{home}/{path}"] = code
        for specifier, names in scripts.needs.items():
            if not specifier.startswith(OTHER_PACKAGE):
                result.runtime_names[specifier].update(names)
        blocks = {
            path.removeprefix(f"{MODULES}/"): css
            for path, css in scripts.files.items()
            if path.endswith(STYLES)
        }
        copies = follow(package, [*scripts.copies, *self._assets(package, assets)], blocks)
        result.files |= {f"{home}/{MODULES}/{e}": package.folder / e for e in copies.paths}
        for request in sorted(copies.outside):
            if other := self._found(request, package):
                self._specifier(request, other, home)
        result.files |= {f"{home}/{each.name}": each for each in licence_files(package)}
        result.files[f"{home}/package.json"] = _manifest(package)

    def _assets(self, package: Package, asked: Collection[str]) -> list[str]:
        """Those that the app or another library asks for, and those that the original loaded."""
        sheets = self.settings.record.stylesheets if self.settings.record else []
        loaded = (e for each in sheets for e in (each.file, *each.includes) if e.endswith(STYLES))
        needed = (e for each in self.scripts.values() for e in each.needs if e.endswith(STYLES))
        names = [*asked, *(e.removeprefix(OTHER_PACKAGE) for e in needed)]
        names += [e.removeprefix("node_modules/") for e in loaded if e.startswith("node_modules/")]
        prefix = f"{package.name}/"
        return [each.removeprefix(prefix) for each in names if each.startswith(prefix)]


def _has_code(package: Package, request: str) -> bool:
    """TypeScript also imports what is only a declaration."""
    path = package.folder / request.removeprefix(package.name).removeprefix("/")
    stems = (path, path / "index")
    is_declared = request != package.name and any(Path(f"{e}.d.ts").is_file() for e in stems)
    has_script = any(Path(f"{stem}{end}").is_file() for stem in stems for end in SCRIPTS)
    return not request.endswith(STYLES) and (has_script or not is_declared)


def _manifest(package: Package) -> str:
    """The app's build leaves out the modules that the package says it can do without."""
    effects = package.manifest.get("sideEffects", True)
    if effects is not True:
        patterns = [each.removeprefix("./") for each in effects or []]
        placed = [f"{MODULES}/{each}" if "/" in each else each for each in patterns]
        styles = [f"*{each}" for each in STYLES]
        effects = ["./*.js", "interop/*", *styles, *placed, *(f"{each}.js" for each in placed)]
    fields = {"name": package.name, "version": package.version, "license": licence_of(package)}
    return json.dumps(fields | {"private": True, "sideEffects": effects}, indent=2) + "\n"
