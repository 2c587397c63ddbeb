"""What lies unused or silenced in a React app. It reads the files, and runs nothing."""

import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from v2r.migrators.css import stylesheets
from v2r.migrators.js import syntax
from v2r.migrators.project import Project
from v2r.migrators.project.evaluator.modules import imported_names
from v2r.migrators.project.files import CODE, SCRIPTS, STYLES, is_test, language
from v2r.migrators.project.resolver import package_name
from v2r.migrators.scaffold.app.draft import LOCAL_FOLDER, RUNTIME_FOLDER

Kind = Literal[
    "dead file",
    "unused runtime part",
    "unused dependency",
    "suppressed rule",
    "duplicated repair",
    "stale guidance",
    "unhelpful guidance",
]

_NOT_MODULES = ("public/", "e2e/", f"{LOCAL_FOLDER}/")
_SUPPRESSION = re.compile(
    r"(?://|/\*)\s*((?:eslint-disable|@ts-(?:ignore|nocheck|expect-error))[^\n*]*)"
)
_RUNTIME_NAME = re.compile(r"import \{ ?(\w+).*?\} from \\?['\"](@v2r[\w/]*)")
_LOADED_BY_TOOLS = ("@types/", "@iconify", "@svgr/", "browserslist", "caniuse-lite")
_IMPLIED_BY = {
    "sass": (".scss", ".sass"),
    "less": (".less",),
    "stylus": (".styl", ".stylus"),
    "typescript": (".ts", ".tsx"),
    "pug": (".vue",),
    "react": (".jsx", ".tsx"),
}
"""The packages that Vite loads by itself for files of these kinds."""


class Finding(NamedTuple):
    kind: Kind
    place: str
    detail: str


def unused_in(app: Project) -> list[Finding]:
    live = _Reach(app)
    dead = [
        path
        for path in app.files.paths
        if path.endswith((*CODE, *STYLES)) and path not in live.files
        if not path.startswith(_NOT_MODULES) and not path.endswith(".d.ts")
    ]
    return [
        *(
            Finding("unused runtime part", path, "the app no longer needs it")
            if path.startswith(f"{RUNTIME_FOLDER}/")
            else Finding("dead file", path, "nothing that runs imports it")
            for path in dead
        ),
        *_unused_packages(app, live),
        *_suppressions(app),
    ]


class _Reach:
    """The files and packages that the pages, the tests and the settings lead to."""

    def __init__(self, app: Project) -> None:
        self._app = app
        self.files: set[str] = set()
        self.packages: set[str] = set()
        self._names: dict[str, set[str]] = defaultdict(set)
        self.settings = [path for path in app.files.paths if "/" not in path]
        pages = [path for path in self.settings if path.endswith(".html")]
        linked = (url for page in pages for url in re.findall(r'href="/([^"]+)', app.read(page)))
        preludes = stylesheets.requests("".join(app.build.style_preludes.values()))
        starts = [*app.entries, *self.settings, *filter(is_test, app.files.paths), *linked]
        self._queue = [(path, {"*"}) for path in starts if path in app.files]
        self._follow_styles(preludes, "prelude.scss")
        while self._queue:
            self._visit(*self._queue.pop())

    def _visit(self, path: str, names: set[str]) -> None:
        if path in self.files and names <= self._names[path]:
            return
        self.files.add(path)
        self._names[path] |= names
        text = self._app.files.peek(path)
        if path.endswith((*STYLES, ".vue")):
            self._follow_styles(stylesheets.requests(text), path)
        wanted = self._wanted(path, text) if path.endswith(SCRIPTS) else {}
        for each in self._app.imports(path):
            if not each.target:
                self.packages |= {*filter(None, [package_name(each.specifier)])}
            elif (asked := wanted.get(each.specifier, {"*"})) is not None:
                self._queue.append((each.target, asked))
        # A build plugin writes such an import into the app's modules.
        is_plugin = path.startswith(f"{RUNTIME_FOLDER}/build/")
        for name, specifier in _RUNTIME_NAME.findall(text) if is_plugin else ():
            if target := self._app.resolve(specifier, path):
                self._queue.append((target, {name}))

    def _wanted(self, path: str, text: str) -> dict[str, set[str] | None]:
        """The names asked of each module. None where an entry only passes on what nobody takes."""
        asked: dict[str, set[str]] = {}
        passed_on: set[str] = set()
        taken = self._names[path]
        is_entry = path.startswith(f"{RUNTIME_FOLDER}/") and posixpath.basename(path) == "index.ts"
        for statement in syntax.items(syntax.parse(text, language(path))):
            source = syntax.string_value(syntax.field(statement, "source"))
            clause = syntax.items(statement)[0] if source else None
            if not (source and clause):
                continue
            names = {*imported_names(clause).values()} if clause.type == "import_clause" else {"*"}
            if is_entry and "*" not in taken and statement.type == "export_statement":
                exports = (each for each in syntax.items(clause) if each.type == "export_specifier")
                listed = {syntax.text(syntax.items(each)[-1]) for each in exports}
                if listed and not listed & taken:
                    passed_on.add(source)
                    continue
                names = {"*"} if listed else {*taken}
            asked.setdefault(source, set()).update(names)
        return {**dict.fromkeys(passed_on), **asked}

    def _follow_styles(self, specifiers: list[str], path: str) -> None:
        for specifier in specifiers:
            if target := stylesheets.find_file(specifier, path, self._app):
                self._queue.append((target, set()))
            else:
                self.packages |= {*filter(None, [package_name(specifier)])}


def _unused_packages(app: Project, live: _Reach) -> Iterator[Finding]:
    settings = [path for path in live.settings if not re.search(r"^package|\.md$", path)]
    named = " ".join([*map(app.files.peek, settings), *app.manifest.section("scripts").values()])
    used = live.packages | {*re.findall(r"[@\w][\w@./-]*", named)}
    used |= {name for each in [*used] if (name := package_name(each))}
    used |= {
        name for name, kinds in _IMPLIED_BY.items() if any(e.endswith(kinds) for e in live.files)
    }
    lockfile = app.root / "package-lock.json"
    locked = json.loads(lockfile.read_bytes()).get("packages", {}) if lockfile.is_file() else {}
    for path in (each for each in app.files.under(LOCAL_FOLDER) if each.endswith("/package.json")):
        used |= {*json.loads(app.read(path)).get("dependencies", {})}
    used |= {
        peer
        for name in used
        for peer in locked.get(f"node_modules/{name}", {}).get("peerDependencies", {})
        if peer not in _IMPLIED_BY
    }
    for name in app.dependencies:
        if name not in used and not name.startswith(_LOADED_BY_TOOLS):
            yield Finding("unused dependency", "package.json", name)


def _suppressions(app: Project) -> Iterator[Finding]:
    for path in app.files.paths:
        if path.endswith(CODE) and not path.startswith((*_NOT_MODULES, f"{RUNTIME_FOLDER}/")):
            text = app.files.peek(path)
            for found in _SUPPRESSION.finditer(text):
                line = text.count("\n", 0, found.start()) + 1
                yield Finding("suppressed rule", f"{path}:{line}", found[1].strip())
