"""The React app while it is put together: its files, and what they ask for."""

import posixpath
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from tree_sitter import Node

from v2r.migrators.css import stylesheets
from v2r.migrators.js import syntax
from v2r.migrators.kits import Kit
from v2r.migrators.libraries.names import FOLDER, MODULES
from v2r.migrators.project import Project
from v2r.migrators.project.blocks import split_blocks
from v2r.migrators.project.evaluator.modules import imported_names
from v2r.migrators.project.files import SCRIPTS, STYLES, language
from v2r.migrators.project.installed import Package
from v2r.migrators.project.requests import script_imports
from v2r.migrators.project.resolver import package_name
from v2r.specs.build_record import Kept
from v2r.specs.builds import Build
from v2r.specs.translation import Diagnostic

RUNTIME_FOLDER = "v2r"
LOCAL_FOLDER = "local-packages"
KEPT_FOLDER = "as-built"
_RUNTIME = re.compile(r"@v2r(/|$)")


@dataclass
class Draft:
    project: Project
    build: Build | None
    generated: dict[str, str]
    kept: Kept
    files: dict[str, str | Path] = field(default_factory=dict)
    wanted_files: list[str] = field(default_factory=list)
    """The files of the Vue app that something asks for."""
    specifiers: dict[str, str] = field(default_factory=dict)
    """Each request for something outside the app, with the first file that makes it."""
    runtime_names: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The names imported from each entry of the runtime."""
    tools: set[str] = field(default_factory=set)
    """The packages that the build needs."""
    built_ins: list[str] = field(default_factory=list)
    """The modules of Node that the app or its packages use in the browser."""
    block_languages: set[str] = field(default_factory=set)
    """Those of the styles in components that stay Vue."""
    local_packages: list[str] = field(default_factory=list)
    """The packages that are copied into the app, not installed."""
    ranges: dict[str, str] = field(default_factory=dict)
    """The versions that those packages ask for."""
    kits: list[Kit] = field(default_factory=list)
    """Those that the app imports from."""
    libraries: dict[str, Package] = field(default_factory=dict)
    """The translated ones, by the names of their folders."""
    untranslated: dict[str, str] = field(default_factory=dict)
    """Those that could not be translated, with the reason."""
    test_settings: dict[str, object] = field(default_factory=dict)
    """Vitest's."""
    made_from: dict[str, list[str]] = field(default_factory=dict)
    """For each kept file, the files of the React app that it stands in for."""
    has_require: bool = False
    postcss_per_file: bool = False
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def packages(self) -> dict[str, str]:
        """Each imported package, with a file that imports it."""
        named = ((package_name(each), path) for each, path in self.specifiers.items())
        return {name: path for name, path in named if name}

    @property
    def paths(self) -> list[str]:
        return [*self.generated, *self.files]

    @property
    def is_typescript(self) -> bool:
        return any(path.endswith((".ts", ".tsx")) for path in self.generated)

    @property
    def is_bridged(self) -> bool:
        return "@v2r/bridge" in self.runtime_names

    @property
    def aliases(self) -> dict[str, str]:
        copies = {name: f"./{LOCAL_FOLDER}/{name}" for name in self.local_packages}
        # Stylesheets and pictures are still asked for by the package's name.
        copies |= {name: f"./{FOLDER}/{name}/{MODULES}" for name in self.libraries}
        return {"@v2r": f"./{RUNTIME_FOLDER}"} | copies | self.project.build.aliases

    @property
    def mode(self) -> str:
        return self.build.mode if self.build else self.project.build.mode

    @property
    def has_mock_mode(self) -> bool:
        return bool(self.build and self.build.has_mock_mode)

    def copy_built(self, path: str) -> None:
        """Takes a file of the original's built site into `public/`, if there is one."""
        path = posixpath.normpath(f"/{path}").lstrip("/")
        if self.build and (self.build.dist / path).is_file():
            self.files.setdefault(f"public/{path}", self.build.dist / path)

    def note_requests(self, path: str, text: str) -> None:
        if path.endswith(STYLES):
            self._note_stylesheet(path, text)
        elif path.endswith(SCRIPTS):
            self._note_script(path, text, language(path))
        for block in split_blocks(text) if path.endswith(".vue") else []:
            if block.tag == "script":
                self._note_script(path, block.content, block.attributes.get("lang", "js"))
            elif block.tag == "style":
                self._note_stylesheet(path, block.content)
                self.block_languages.add(block.attributes.get("lang", "css"))
            elif block.attributes.get("lang") == "pug":
                self.tools.add("pug")

    def _note_stylesheet(self, path: str, css: str) -> None:
        for specifier in stylesheets.requests(css):
            if target := stylesheets.find_file(specifier, path, self.project):
                self.wanted_files.append(target)
            elif package_name(name := specifier.rpartition("node_modules/")[2]) in (
                self.project.dependencies
            ):
                self.specifiers.setdefault(name, path)

    def _note_script(self, path: str, code: str, lang: str) -> None:
        root, resolver = syntax.parse(code, lang), self.project.resolver
        for found in script_imports(root, path, resolver):
            if found.target:
                self.wanted_files.append(found.target)
            elif (
                not _RUNTIME.match(found.specifier)
                and resolver.locate(found.specifier, path) is None
            ):
                self.specifiers.setdefault(
                    resolver.expand(found.specifier) or found.specifier, path
                )
        self._note_names(root, path)
        self.has_require |= bool(re.search(r"(?<![\w$.])require\(['\"]", code))

    def note_runtime_names(self, path: str, code: str) -> None:
        self._note_names(syntax.parse(code, language(path)), path)

    def _note_names(self, root: Node, path: str) -> None:
        for found in script_imports(root, path, self.project.resolver):
            if _RUNTIME.match(found.specifier):
                self.runtime_names.setdefault(found.specifier, set())
        for statement in syntax.items(root):
            specifier = syntax.string_value(syntax.field(statement, "source")) or ""
            if specifier in self.runtime_names:
                clause = syntax.items(statement)[0]
                is_listed = clause.type == "import_clause"
                self.runtime_names[specifier] |= (
                    {*imported_names(clause).values()} if is_listed else {"*"}
                )


def kept_path(name: str) -> str:
    """A package's file gets a flat name, since git ignores folders such as `dist`."""
    inside = name.removeprefix("node_modules/")
    place = name if inside == name else f"packages/{inside.replace('/', '+')}"
    return f"{KEPT_FOLDER}/{place.replace('../', '')}"
