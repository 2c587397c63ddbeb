"""The files of the React app, besides those that the compiler writes."""

import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from v2r.migrators.project import Project
from v2r.migrators.project.installed import Package
from v2r.migrators.scaffold.app.assets import copy_assets
from v2r.migrators.scaffold.app.built_ins import find_built_ins
from v2r.migrators.scaffold.app.draft import Draft
from v2r.migrators.scaffold.app.env_files import write_env_files
from v2r.migrators.scaffold.app.html import write_pages
from v2r.migrators.scaffold.app.kept_sources import write_kept_sources
from v2r.migrators.scaffold.app.kept_styles import write_kept_styles
from v2r.migrators.scaffold.app.kits import copy_kits
from v2r.migrators.scaffold.app.libraries import copy_libraries
from v2r.migrators.scaffold.app.loaded_files import write_loaded_files
from v2r.migrators.scaffold.app.local_packages import copy_local_packages
from v2r.migrators.scaffold.app.package_ways import write_package_ways
from v2r.migrators.scaffold.app.packages import write_manifest
from v2r.migrators.scaffold.app.plugin_settings import write_plugin_settings
from v2r.migrators.scaffold.app.postcss import copy_postcss
from v2r.migrators.scaffold.app.runtime import copy_runtime
from v2r.migrators.scaffold.app.stamp import write_stamp
from v2r.migrators.scaffold.app.tooling import write_tooling
from v2r.migrators.scaffold.app.unit_tests import write_unit_tests
from v2r.migrators.scaffold.app.vite_config import write_vite_config
from v2r.specs.build_record import Kept
from v2r.specs.builds import Build
from v2r.specs.translation import Diagnostic, FileResult


@dataclass(frozen=True)
class Scaffold:
    files: dict[str, str | Path]
    """By path in the React app: a text, or a file to copy as it is."""
    diagnostics: list[Diagnostic]
    libraries: dict[str, Package]
    """Those that are translated."""
    untranslated: dict[str, str]
    """The libraries that could not be, with the reason. With any, the app does not build."""

    def contents(self) -> dict[str, bytes]:
        return {
            path: each.read_bytes() if isinstance(each, Path) else each.encode()
            for path, each in self.files.items()
        }

    def write(self, folder: Path) -> None:
        _write(self.files, folder)


def scaffold_app(
    project: Project,
    results: Mapping[str, FileResult],
    build: Build | None = None,
    *,
    extra: Iterable[str] = (),
    kept: Kept | None = None,
) -> Scaffold:
    """`extra` is the code of edited modules, which may need more of the runtime than `results`."""
    draft = Draft(project, build, _generated(results), kept or Kept())
    for path, text in draft.generated.items():
        draft.note_requests(path, text)
    edits = [*extra]
    for code in edits:
        draft.note_requests("edited.tsx", code)
    write_unit_tests(draft, results)
    write_loaded_files(draft)
    copy_assets(draft)
    write_kept_styles(draft, results)  # They may name a kit's or a library's fonts.
    copy_kits(draft, {tag for each in results.values() for tag in each.kit_tags})
    copy_libraries(draft, edits)
    copy_local_packages(draft)
    write_pages(draft)
    write_plugin_settings(draft)
    copy_postcss(draft)
    write_env_files(draft)
    write_kept_sources(draft)
    write_package_ways(draft)
    find_built_ins(draft)
    write_vite_config(draft)
    copy_runtime(draft)
    write_tooling(draft)
    write_manifest(draft)
    write_stamp(draft)
    files = {path: each for path, each in draft.files.items() if path not in draft.generated}
    diagnostics = [*project.build.diagnostics, *draft.diagnostics]
    return Scaffold(dict(sorted(files.items())), diagnostics, draft.libraries, draft.untranslated)


def write_app(
    project: Project, results: Mapping[str, FileResult], folder: Path, *, build: Build | None = None
) -> Scaffold:
    scaffold = scaffold_app(project, results, build)
    _write(scaffold.files | _generated(results), folder)
    return scaffold


def _generated(results: Mapping[str, FileResult]) -> dict[str, str]:
    return {path: text for result in results.values() for path, text in result.files.items()}


def _write(files: Mapping[str, str | Path], folder: Path) -> None:
    for path, content in files.items():
        file = folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, file)
        else:
            file.write_bytes(content.encode())
