"""A Vue app as its build sees it."""

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import free_names
from v2r.migrators.kits import Kits
from v2r.migrators.project.auto_components import find_component, find_directive
from v2r.migrators.project.blocks import Block, split_blocks, template_tags
from v2r.migrators.project.build import AutoImport, BuildSettings, read_build
from v2r.migrators.project.build.recorded import meant_files, with_record
from v2r.migrators.project.evaluator import Evaluator
from v2r.migrators.project.files import CODE, Files, is_test, language
from v2r.migrators.project.installed import Installed
from v2r.migrators.project.manifest import Manifest, read_manifest, require_vue_2
from v2r.migrators.project.requests import Import, script_imports
from v2r.migrators.project.resolver import Resolver, relative
from v2r.specs.build_record import BuildRecord
from v2r.specs.errors import V2RError

_NOT_SOURCE = re.compile(
    r"(build|config|coverage|dist|docs|public|static|tests?|scripts|\.[^/]*)/"
    r"|[^/]*\.config\.\w+$|\.[^/]*$"
)


class Project:
    """Paths are POSIX strings relative to `root`."""

    def __init__(
        self,
        root: Path,
        build_command: str | None = None,
        installed: Mapping[str, str] | None = None,
        record: BuildRecord | None = None,
    ) -> None:
        self.root = root
        self.record = record
        self.production_record: BuildRecord | None = None
        """Of the app's usual build, where `record` is that of the build with the mock data."""
        self.files = Files(root)
        manifest = read_manifest(self.files)
        self.manifest: Manifest = replace(manifest, locked={**manifest.locked, **(installed or {})})
        self.dependencies = self.manifest.dependencies
        self.build = build = read_build(self.files, self.manifest, build_command)
        self.written = build
        """The settings as the configuration's text gives them. `build` holds the record's."""
        if record:
            self.files.rewritten = {path: each.code for path, each in record.rewritten.items()}
            self.build = build = with_record(build, record, self.files)
        meant = meant_files(record, self.dependencies) if record else None
        self.resolver = Resolver(
            self.files, build.aliases, build.extensions, build.module_folders, meant
        )
        self.kits = Kits()
        self.translated: frozenset[str] = frozenset()
        """The Vue libraries that are translated. The others run on the bridge."""
        self.packages = Installed()
        self.stand_ins: Mapping[str, str] = {}
        """Why `router`, `routes`, `store`, `i18n` or `root` must stay the runtime's.

        Under the path of a source: why its mixins and `setup`, or it as a mixin, must."""
        self._imports: dict[str, list[Import]] = {}

    @cached_property
    def development(self) -> BuildSettings:
        """The settings of the dev server, where `build` holds those of the production build."""
        return read_build(self.files, self.manifest, development=True)

    @cached_property
    def production(self) -> BuildSettings:
        """The settings of the app's usual build, where `build` may be that with the mock data."""
        written, record = read_build(self.files, self.manifest), self.production_record
        return with_record(written, record, self.files) if record else written

    @property
    def computed_constants(self) -> list[str]:
        """Those whose values only the real build gave."""
        build, written = self.build, self.written
        recorded = (e for found, e in build.unread.items() if found.code == "constant-recorded")
        return [*recorded, *(e for e, value in build.env.items() if written.env.get(e) != value)]

    @cached_property
    def entries(self) -> list[str]:
        """The modules that the HTML pages load."""
        found = (self.resolve(each, "") for page in self.build.pages for each in page.entries)
        return [*dict.fromkeys(path for path in found if path and path.endswith(CODE))]

    @cached_property
    def entry(self) -> str | None:
        """The module that starts the app on its first HTML page."""
        first = [self.resolve(each, "") for page in self.build.pages[:1] for each in page.entries]
        return next((path for path in reversed(first) if path in self.entries), None)

    @property
    def html(self) -> str | None:
        return self.build.pages[0].template if self.build.pages else None

    @property
    def public_path(self) -> str:
        return self.build.public_path

    @property
    def compiler_options(self) -> dict[str, object]:
        """What the build passes to Vue's template compiler."""
        return self.build.compiler_options

    @property
    def vue_version(self) -> tuple[int, ...]:
        """The installed or locked one, or an exact one in package.json, or else the last Vue 2."""
        given = self.manifest.locked.get("vue") or self.dependencies.get("vue", "")
        found = re.fullmatch(r"(\d+)\.(\d+)\.(\d+)", given)
        return tuple(map(int, found.groups())) if found else (2, 7, 16)

    @cached_property
    def source_folder(self) -> str:
        """The top folder that holds the entry; empty where the sources lie in the root."""
        if self.entry is None or self.entry.startswith("."):
            return "src" if self.manifest.data and self.files.under("src") else ""
        return posixpath.dirname(self.entry).partition("/")[0]

    @cached_property
    def sources(self) -> list[str]:
        """Each script and component in the source folder, and those elsewhere that they import."""
        is_bare = not self.manifest.data
        own = [
            path
            for path in self.files.under(self.source_folder)
            if path.endswith(CODE) and not path.endswith(".d.ts") and not is_test(path)
            if is_bare or self.source_folder or not _NOT_SOURCE.match(path)
        ]
        return sorted(self.reach([*self.entries, *own]))

    def read(self, path: str) -> str:
        return self.files.read(path)

    def resolve(self, specifier: str, importer: str) -> str | None:
        return self.resolver.resolve(specifier, importer)

    def note_install(self, packages: Installed) -> None:
        """A name or a lockfile does not always show that a package is made for Vue."""
        self.packages = packages
        found = filter(None, map(packages.find, self.manifest.dependencies))
        for_vue = {each.name for each in found if each.is_for_vue}
        self.manifest = replace(self.manifest, needs_vue=self.manifest.needs_vue | for_vue)

    def is_vue_library(self, package: str) -> bool:
        return self.manifest.is_vue_library(package)

    def evaluator(self) -> Evaluator:
        return Evaluator(self.resolver, self.build.env | {"BASE_URL": self.public_path})

    def auto_component(self, tag: str, importer: str) -> AutoImport | None:
        """The import that the build adds for a tag which the component does not register."""
        return self._seen_from(find_component(tag, self.build, self.files), importer)

    def auto_directive(self, name: str, importer: str) -> AutoImport | None:
        """The same for a library's directive."""
        meant = self.record.imports.get(importer, {}) if self.record else {}
        return find_directive(name, (e for e in meant if meant[e].startswith("node_modules/")))

    def auto_import(self, name: str, importer: str) -> AutoImport | None:
        """The import that the build adds for a name which the script does not declare."""
        return self._seen_from(self.build.provided.get(name), importer)

    def _seen_from(self, found: AutoImport | None, importer: str) -> AutoImport | None:
        if found and found.specifier.startswith("/"):
            return AutoImport(relative(found.specifier[1:], importer), found.name)
        return found

    def imports(self, path: str) -> list[Import]:
        """In source order. A file past the size limit has none here; reading it says why."""
        if path not in self._imports:
            try:
                self._imports[path] = [*self._find_imports(path)] if path.endswith(CODE) else []
            except V2RError:
                self._imports[path] = []
        return self._imports[path]

    def changed(self, imports: Mapping[str, list[Import]], gone: Collection[str] = ()) -> "Project":
        """The same app, as if some of its modules had these imports and others were gone."""
        other = copy(self)
        other.sources = [each for each in self.sources if each not in gone]
        other._imports = {**self._imports, **imports}
        return other

    def reach(self, starts: Iterable[str], *, stop: Iterable[str] = ()) -> list[str]:
        """The scripts and components that `starts` lead to, without entering those in `stop`."""
        found = [*dict.fromkeys(starts)]
        seen = {*found, *stop}
        for path in found:
            for target in (each.target for each in self.imports(path)):
                if target and target.endswith(CODE) and target not in seen:
                    seen.add(target)
                    found.append(target)
        return [path for path in found if not path.endswith(".d.ts")]

    def _find_imports(self, path: str) -> Iterator[Import]:
        source = self.read(path)
        whole = Block("script", {"lang": language(path)}, source, 1)
        for block in split_blocks(source) if path.endswith(".vue") else [whole]:
            if specifier := block.attributes.get("src", "").removeprefix("~"):
                yield Import(specifier, self.resolve(specifier, path), False, block.line)
            elif block.tag == "script":
                root = syntax.parse(block.content, block.attributes.get("lang", "js"), block.line)
                yield from script_imports(root, path, self.resolver)
                names = free_names(root, self.build.provided) if self.build.provided else []
                added = (self.auto_import(name, path) for name in names)
                yield from self._added(added, path, block.line)
            elif block.tag == "template":
                added = (self.auto_component(tag, path) for tag in template_tags(block))
                yield from self._added(added, path, block.line)

    def _added(self, added: Iterable[AutoImport | None], path: str, line: int) -> Iterator[Import]:
        for specifier in dict.fromkeys(each.specifier for each in added if each):
            yield Import(specifier, self.resolve(specifier, path), False, line)


def load_project(
    root: Path,
    *,
    build_command: str | None = None,
    installed: Mapping[str, str] | None = None,
    record: BuildRecord | None = None,
) -> Project:
    """Reads an app, a bare folder of components, or the folder of a lone file.

    `installed` holds the versions that the Vue app was built with, which outrank a lockfile's.
    `record` outranks what can be read from the build's configuration.
    """
    if not root.exists():
        raise V2RError(f"{root} does not exist.", "Check the path.")
    root = root.resolve()
    return Project(root.parent if root.is_file() else root, build_command, installed, record)


def load_app(
    root: Path,
    *,
    build_command: str | None = None,
    installed: Mapping[str, str] | None = None,
    record: BuildRecord | None = None,
) -> Project:
    """As `load_project`, but refuses anything that is not a whole Vue 2 app."""
    project = load_project(root, build_command=build_command, installed=installed, record=record)
    require_app(project)
    return project


def require_app(project: Project) -> None:
    require_vue_2(project.manifest, project.files)
    if project.entry is None:
        raise V2RError(
            f"No entry module found in {project.root}: v2r looked at {project.build.config_file} "
            "and for src/main.js.",
            "Name the entry with a plain path in the build configuration.",
        )
