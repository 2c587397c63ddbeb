"""Which of the app's files are renamed, replaced, merged, removed or left alone."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from v2r.environments.original.managers import LOCKFILES
from v2r.migrators.cutover.scripts import Scripts
from v2r.migrators.project import Project
from v2r.migrators.project.files import CODE, is_test
from v2r.migrators.project.layout import output_path
from v2r.migrators.unit_tests import unit_tests_of
from v2r.specs.spec import Scope

NODE = "22"
"""What a version file is raised to, where it names a Node that Vite does not run on."""
ADDED_TO = (".gitignore", ".gitattributes", ".npmrc")
"""The team's lines stay in these, and the React app's follow."""

_OLD_SETTINGS = re.compile(
    r"(vue|vite|vitest)\.config\.\w+|\.eslintrc(\.\w+)?|\.eslintignore|eslint\.config\.\w+"
    r"|jsconfig\.json|tsconfig\.(node|app|vitest|config)\.json|(components|auto-imports)\.d\.ts"
    r"|((build|config|webpack)/)?webpack[\w.-]*\.c?js"
)
_JEST_SETTINGS = re.compile(r"(jest|babel)\.config\.\w+|\.babelrc(\.\w+)?")
_COPIED_SETTINGS = re.compile(r"(postcss\.config|\.postcssrc|tailwind(\.config)?)\.js")
_ENV_FILE = re.compile(r"\.env(\.(?!local|example|sample)[\w-]+)?")
_NODE_ENV = re.compile(rb"(?m)^[ \t]*NODE_ENV[ \t]*=.*\n?")
_TODO = b"TODO(v2r)"
_BUILD_FOLDERS = ("build/", "config/")
_RUN_BY_VITEST = re.compile(r"\.(spec|test)\.[cm]?[jt]sx?$")


@dataclass(frozen=True)
class Changes:
    """Paths are relative to the app."""

    renamed: dict[str, str]
    """Each Vue file whose translation has another name, with that name."""
    written: dict[str, bytes]
    removed: list[str]
    kept: list[str]
    """The team's own files, which stay as they are."""
    foreign_tests: list[str]
    """Those among them that Vitest would run, but cannot."""
    notes: list[str]
    displaced: list[str]
    """The team's files whose name a translation of another file would take."""


def rearrange(
    project: Project, react: Mapping[str, bytes], scripts: Scripts, scope: Scope
) -> Changes:
    written, notes = _beside_the_teams(project, react)
    written |= {
        path: each for build in scripts.builds.values() for path, each in build.files.items()
    }
    # A forbidden script's placeholder has the script's own name.
    written = {
        p: each for p, each in written.items() if not (p in project.files and scope.forbids(p))
    }
    counterparts = _counterparts(project)
    renamed = {
        old: new
        for old, new in counterparts.items()
        if new in written and old not in written and new not in project.files
    }
    superseded = {old for old, new in counterparts.items() if new in written}
    obsolete = {*project.sources, *superseded, *_vue_only(project), *_old_build(project, scripts)}
    left = [path for path in project.files.paths if path not in written]
    removed = [path for path in left if path in obsolete and not scope.forbids(path)]
    kept = [path for path in left if path not in obsolete or scope.forbids(path)]
    renamed = {old: new for old, new in renamed.items() if not scope.forbids(old)}
    foreign_tests = [path for path in kept if _RUN_BY_VITEST.search(path)]
    notes += _losses(project, counterparts, written, scope)
    displaced = [
        new
        for old, new in counterparts.items()
        if new != old and new in written and new in project.files and not scope.forbids(old)
        # Such a file has a translation of its own.
        if counterparts.get(new, new) == new
        if (project.root / new).read_bytes() != written[new]
    ]
    return Changes(renamed, written, removed, kept, foreign_tests, notes, displaced)


def name_before(path: str) -> str:
    """The name in the React app of a file that made way for one of the team's."""
    return "README.md" if path == "REACT.md" else re.sub("^e2e-v2r/", "e2e/", path)


def is_too_old(node: str) -> bool:
    """A bare 20 is the latest 20, which will do."""
    version = tuple(map(int, re.findall(r"\d+", node)[:2]))
    return bool(version) and version != (20,) and version < (20, 19)


def _losses(
    project: Project, counterparts: Mapping[str, str], written: Mapping[str, bytes], scope: Scope
) -> Iterator[str]:
    """The team's files that give way to something that is no translation of them."""
    for old, new in counterparts.items():
        if new not in written or scope.forbids(old):
            continue
        if old in project.sources and not scope.covers_source(old) and _TODO in written[new]:
            yield f"{old} is outside scope.allowed_paths, so a placeholder replaces it."


def _beside_the_teams(
    project: Project, react: Mapping[str, bytes]
) -> tuple[dict[str, bytes], list[str]]:
    """The React app's files, making way for those of the team's that have the same name."""
    files = project.files
    written = {path: content for path, content in react.items() if path not in LOCKFILES}
    notes = []
    if files.in_any_case("README.md") and "README.md" in written:
        written["REACT.md"] = written.pop("README.md")
        notes.append("Your README is unchanged. REACT.md explains the new code.")
    if files.under("e2e"):
        written = {re.sub("^e2e/", "e2e-v2r/", path): each for path, each in written.items()}
    for name in ADDED_TO:
        if name in files and name in written:
            written[name] = _with_lines((project.root / name).read_bytes(), written[name])
    for name in filter(_ENV_FILE.fullmatch, files.paths):
        written[name] = _with_variables((project.root / name).read_bytes(), written.get(name, b""))
    for name in (".nvmrc", ".node-version"):
        if is_too_old(files.peek(name)):
            written[name] = f"{NODE}\n".encode()
            notes.append(f"{name} now names Node {NODE}, because Vite needs 20.19 or later.")
    return written, notes


def _with_lines(own: bytes, more: bytes) -> bytes:
    """Only what the app cannot do without: the team may have reasons to commit its dist/."""
    end = b"\r\n" if b"\r\n" in own else b"\n"
    missing = [
        line
        for line in more.splitlines()
        if line not in own.splitlines() and line not in (b"/dist/", b"*.local")
    ]
    return own.rstrip(b"\r\n") + end + b"".join(line + end for line in missing) if missing else own


def _with_variables(own: bytes, more: bytes) -> bytes:
    """The React app has only those that its build uses. Of two values, the later one counts."""
    # With NODE_ENV from a file, Vite would ship React's development build.
    own = _NODE_ENV.sub(b"", own)
    if {*more.splitlines()} <= {*own.splitlines()}:
        return own
    return own.rstrip(b"\r\n") + b"\n" + more if own.strip() else more


def _counterparts(project: Project) -> dict[str, str]:
    """Each file of the Vue app that the React app may have under another name."""
    pairs = {source: output_path(source, project) for source in project.sources}
    pairs |= unit_tests_of(project)
    pairs |= {page.template: page.filename for page in project.build.pages if page.template}
    for source, place in project.build.static_files.items():
        for path in [source] if source in project.files else project.files.under(source):
            inside = posixpath.join("public", place, posixpath.relpath(path, source))
            pairs.setdefault(path, posixpath.normpath(inside))
    for path in filter(_COPIED_SETTINGS.fullmatch, project.files.paths):
        pairs[path] = path.removesuffix(".js") + ".mjs"
    return pairs


def _vue_only(project: Project) -> list[str]:
    """Declarations that the React app did not take are shims for Vue."""
    beside_sources = project.files.under(project.source_folder) if project.source_folder else []
    return [path for path in beside_sources if path.endswith(".d.ts") and not is_test(path)]


def _old_build(project: Project, scripts: Scripts) -> set[str]:
    paths = project.files.paths
    settings = {*filter(_OLD_SETTINGS.fullmatch, paths), *scripts.retired}
    settings |= {project.build.config_file, project.development.config_file}
    if not any(re.search(r"\b(jest|babel)", each) for each in scripts.commands.values()):
        settings |= {*filter(_JEST_SETTINGS.fullmatch, paths)}
    starts = [path for path in settings if path.endswith(CODE)]
    helpers = {path for path in project.reach(starts) if path.startswith(_BUILD_FOLDERS)}
    return (settings | helpers) - {*project.reach(scripts.running)}
