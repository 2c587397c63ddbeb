"""Takes every source through the passes. What goes wrong in one file is that file's result."""

import sys
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import TypeVar

from v2r.environments.process.sidecar import Sidecar, SidecarError
from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.keeping import reasons_to_keep
from v2r.migrators.compiler.analyse.kits.families import choose_kits
from v2r.migrators.compiler.analyse.libraries import library_of
from v2r.migrators.compiler.analyse.reach import note_reach
from v2r.migrators.compiler.analyse.usage import note_usage
from v2r.migrators.compiler.emit.bundler import port_module
from v2r.migrators.compiler.emit.file import write_module
from v2r.migrators.compiler.emit.kit_imports import with_kits
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.fallback import as_warning, can_stay_vue, keep_as_vue, vue_builds
from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.parse.source import Source, SourceReader
from v2r.migrators.compiler.stand_ins import stand_in
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import syntax
from v2r.migrators.project import Project
from v2r.migrators.project.layout import output_path
from v2r.specs.errors import V2RError, named
from v2r.specs.translation import Diagnostic, FileResult

SIDECAR = Path(__file__).with_name("sidecar")
_RECURSION_LIMIT = 10_000  # Each level of a template or script takes a dozen frames.

T = TypeVar("T")


def compile_project(
    project: Project,
    *,
    only: Collection[str] | None = None,
    demote: Collection[str] = (),
    keep: Mapping[str, str] = MappingProxyType({}),
) -> dict[str, FileResult]:
    """By source. Components in `demote` get the most literal translation: a model, every space.

    Those in `keep` stay Vue, on the bridge. Its values say why, each in a sentence.
    """
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    asked = {
        path: [diagnostic("translation-failed", path, 1, why=why)]
        for path, why in keep.items()
        if path.endswith(".vue")
    }
    with Sidecar(SIDECAR) as sidecar:
        return _Run(project, sidecar, frozenset(demote), asked).compile(
            project.sources if only is None else [*only]
        )


@dataclass
class _Run:
    project: Project
    sidecar: Sidecar
    demoted: frozenset[str]
    failures: dict[str, list[Diagnostic]]

    def compile(self, wanted: list[str]) -> dict[str, FileResult]:
        reader = SourceReader(self.project, self.sidecar)
        read = {
            path: self._attempt(path, reader.read, path)
            for path in dict.fromkeys([*self.project.sources, *wanted])
        }
        sources = {path: source for path, source in read.items() if source}
        # A component that fails changes what may be assumed by those around it.
        while True:
            failed = frozenset(self.failures)
            app = App(self.project, sources, failed, self._kept)
            note_usage(app)
            note_reach(app)
            reasons = reasons_to_keep(app)
            if components := {path: reasons[path] for path in reasons if path.endswith(".vue")}:
                self.failures |= components
                continue
            choose_kits(app)
            todo = (path for path in wanted if path not in failed)
            results = {
                path: self._attempt(path, self._translate, sources[path], app) for path in todo
            }
            if self.failures.keys() == failed:
                break
        for path, result in results.items():
            if result:
                result.diagnostics += reasons.get(path, [])
        return {path: results.get(path) or self._substitute(path) for path in wanted}

    @property
    def _kept(self) -> frozenset[str]:
        """The components that are good Vue, and so can go on running as that."""
        return frozenset(
            path for path, found in self.failures.items() if can_stay_vue(path, found, self.project)
        )

    def _attempt(self, path: str, step: Callable[..., T], *arguments: object) -> T | None:
        try:
            return step(*arguments)
        except UntranslatableError as error:
            is_ours = error.code == "syntax-error" and vue_builds(path, self.project, self.sidecar)
            code = "unusual-syntax" if is_ours else error.code
            found = diagnostic(code, path, error.line, **error.fields)
        except V2RError as error:
            found = diagnostic("unreadable-file", path, 1, detail=str(error).partition("\n")[0])
        except SidecarError as error:
            found = diagnostic("sidecar-failed", path, 1, detail=str(error).partition("\n")[0])
        except Exception as error:  # One file's fault must not end the run.
            found = diagnostic("internal-error", path, 1, detail=named(error))
        self.failures[path] = [found]
        return None

    def _translate(self, source: Source, app: App) -> FileResult:
        output, styles = output_path(source.path, self.project), source.ported_styles
        module = Module(
            source,
            app,
            source.path in self.demoted,
            has_jsx=output.endswith("x"),
            style_modules=styles.modules,
        )
        code, shape = write_module(module, styles.imports)
        is_unchanged = (
            source.definition is None and code.split() == syntax.text(source.root).split()
        )
        ported = port_module(source.text if is_unchanged else code, source.path, self.project)
        code = (
            ported.code.rstrip("\n") + "\n" if is_unchanged else self._format(ported.code, source)
        )
        diagnostics = [
            *source.diagnostics,
            *module.diagnostics,
            *styles.diagnostics,
            *ported.diagnostics,
        ]
        is_entry = source.path in self.project.entries
        if not is_entry and any(each.severity == "error" for each in module.diagnostics):
            self.failures[source.path] = diagnostics
        result = FileResult(
            source=source.path,
            output=output,
            files={output: code, **styles.files},
            shape=shape,
            diagnostics=diagnostics,
            libraries=sorted(module.libraries),
        )
        return with_kits(result, app)

    def _format(self, code: str, source: Source) -> str:
        parser = "babel" if source.lang == "js" else "babel-ts"
        return str(self.sidecar.call("format", code=code, parser=parser))

    def _substitute(self, path: str) -> FileResult:
        output = output_path(path, self.project)
        result = FileResult(source=path, output=output, files={}, diagnostics=self.failures[path])
        if path in self._kept and (files := self._attempt(path, keep_as_vue, path, self.project)):
            used = {
                library_of(each.specifier, path, self.project)
                for each in self.project.imports(path)
            }
            result.files, result.libraries = files, sorted({"vue", *filter(None, used)})
            result.diagnostics = [*map(as_warning, result.diagnostics)]
            return result
        result.files[output] = "" if path.endswith(".vue") else self.project.files.peek(path)
        return stand_in(result, "could not be translated.")
