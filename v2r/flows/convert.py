"""The compiler alone, on a file or a folder."""

import posixpath
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from v2r.migrators.compiler import compile_project
from v2r.migrators.kits import built_in_kits, find_kits
from v2r.migrators.libraries.ways import libraries_in
from v2r.migrators.project import Project, load_app, load_project
from v2r.migrators.project.undecodable import undecodable
from v2r.specs.errors import V2RError
from v2r.specs.translation import FileResult


@dataclass(frozen=True)
class Converted:
    source: Path
    output: Path
    result: FileResult


def convert_sources(source: Path, out: Path) -> list[Converted]:
    """`out` mirrors the folder that was given, or the folder of the file."""
    source, out = source.resolve(), out.resolve()
    project, only = _sources_in(source)
    top = (source.parent if source.is_file() else source).relative_to(project.root).as_posix()

    def placed(path: str) -> Path:
        inside = posixpath.relpath(path, top)
        return out / (path if inside.startswith("../") else inside)

    results = compile_project(project, only=only).values()
    files = {placed(path): text for result in results for path, text in result.files.items()}
    for result in results:
        result.diagnostics += undecodable(project.files, [result.source], [])
    if clashes := files.keys() & {project.root / path for path in only}:
        raise V2RError(
            f"The output would overwrite {min(clashes)}.", "Give --out a folder outside the source."
        )
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return [Converted(project.root / each.source, placed(each.output), each) for each in results]


def explain_sources(source: Path) -> dict[Path, FileResult]:
    """The components, translated with the kits and libraries that a migration starts with."""
    project, only = _sources_in(source.resolve())
    if not (components := [path for path in only if path.endswith(".vue")]):
        raise V2RError(f"{source} holds no component.", "Give a .vue file, or a folder with some.")
    project.kits = find_kits(built_in_kits(), project.root)
    project.translated = frozenset(libraries_in(project))
    results = compile_project(project, only=components)
    return {project.root / path: result for path, result in results.items()}


def _sources_in(source: Path) -> tuple[Project, list[str]]:
    project = _enclosing_app(source) or load_project(source)
    if only := _within(project, source):
        return project, only
    raise V2RError(
        f"{source} holds no component or script.", "Give a .vue file, or a folder with some."
    )


def _enclosing_app(source: Path) -> Project | None:
    """A component's translation depends on its app: aliases, global components, its users."""
    root = next((each for each in source.parents if (each / "package.json").is_file()), None)
    if root and source.exists() and not (source / "package.json").exists():
        with suppress(V2RError):
            app = load_app(root)
            return app if _within(app, source) else None
    return None


def _within(project: Project, source: Path) -> list[str]:
    return [path for path in project.sources if (project.root / path).is_relative_to(source)]
