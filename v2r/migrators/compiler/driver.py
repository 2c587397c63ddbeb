"""Takes every source through the passes. What goes wrong in one file is that file's result."""

import gc
import re
import sys
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import TypeVar

from v2r.environments.process.sidecar import SidecarError, shared_sidecar
from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.keeping import reasons_to_keep
from v2r.migrators.compiler.analyse.kits.families import choose_kits
from v2r.migrators.compiler.analyse.libraries import library_of
from v2r.migrators.compiler.analyse.library_tags import note_library_parents
from v2r.migrators.compiler.analyse.reach import note_reach
from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.analyse.usage import note_usage
from v2r.migrators.compiler.decide import Decisions, decide, decide_all
from v2r.migrators.compiler.decide.explain import homes_in_words
from v2r.migrators.compiler.emit.bundler.commonjs import is_commonjs
from v2r.migrators.compiler.emit.contexts import write_contexts
from v2r.migrators.compiler.emit.file import write_module
from v2r.migrators.compiler.emit.imports import replacement_for
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services.navigation import navigation_path, write_navigation
from v2r.migrators.compiler.fallback import as_warning, can_stay_vue, keep_as_vue, vue_builds
from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.flattening import Flattening
from v2r.migrators.compiler.node_tools import NodeTools
from v2r.migrators.compiler.parse.reader import SourceReader
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.stand_ins import stand_in
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js import lines
from v2r.migrators.project import Project
from v2r.migrators.project.files import language
from v2r.migrators.project.layout import output_path
from v2r.specs.errors import V2RError, named
from v2r.specs.translation import Diagnostic, FileResult

SIDECAR = Path(__file__).with_name("sidecar")
_MANY_SOURCES = 100
_RECURSION_LIMIT = 10_000  # Each level of a template or script takes a dozen frames.

# Such a request would fail on the bridge too, so the file is translated all the same.
_OF_REQUESTS = ("computed-request", "inline-loader", "missing-file", "style-function")
_ASSIGNABLE = ("identifier", "member_expression", "subscript_expression")
_RUNTIME = re.compile(r"""['"]@v2r(?!/(helpers|root)['"])""")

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
    tools, wanted = NodeTools(shared_sidecar(SIDECAR)), project.sources if only is None else only
    results = _Run(project, tools, frozenset(demote), asked).compile([*wanted])
    if len(results) > _MANY_SOURCES:
        gc.collect()  # The analysis is full of cycles, and would stay beside the next one.
    return results


def _is_doubtful(source: Source) -> bool:
    """Whether it holds something that can only be refused while it is written. This saves time."""
    definition, elements = source.definition, source.elements
    bound = (each.directive("model") for each in elements)
    return (
        bool(source.needs_vue or (definition and definition.bases))
        or any(each.attribute("inline-template") for each in elements)
        or any(e and e.value and e.value.type not in _ASSIGNABLE for e in bound)
        or any(replacement_for(each.specifier) == "" for each in source.imports.values())
        or bool(source.script.of_type("decorator") and not definition)
    )


@dataclass
class _Run:
    project: Project
    tools: NodeTools
    demoted: frozenset[str]
    failures: dict[str, list[Diagnostic]]

    def compile(self, wanted: list[str]) -> dict[str, FileResult]:
        reader = SourceReader(self.project, self.tools)
        read = {
            path: self._attempt(path, reader.read, path)
            for path in dict.fromkeys([*self.project.sources, *wanted])
        }
        self._flattening = flattening = Flattening(reader, {p: e for p, e in read.items() if e})
        flattening.start({*self.demoted, *self.failures})
        # A component that fails changes what may be assumed by those around it.
        while True:
            for path in self.failures.keys() & flattening.flat.keys():
                flattening.give_up(path, [])
                del self.failures[path]
            failed, sources = frozenset(self.failures), flattening.sources
            outline = self.tools.outline
            app = App(
                flattening.project, sources, failed, self._kept, self.demoted, outline=outline
            )
            note_usage(app)
            note_reach(app)
            reasons = reasons_to_keep(app)
            if components := {path: reasons[path] for path in reasons if path.endswith(".vue")}:
                self.failures |= components
                continue
            choose_kits(app)
            note_library_parents(app)
            decide_all(app, partial(self._decide, app))
            if not flattening.settle(app, self._start_module):
                continue
            left = [sources[each] for each in wanted if each in sources and each not in failed]
            results = self._translate_all(left, app)
            if self.failures.keys() == failed:
                break
        whole = {path: self._with_hooks(path, results.get(path)) for path in wanted}
        self._finish_services(whole, app)
        for path in filter(results.get, results):
            whole[path].diagnostics += reasons.get(path, [])
        return whole

    def _with_hooks(self, path: str, result: FileResult | None) -> FileResult:
        """A module's result holds the custom hooks that come of it."""
        flattening = self._flattening
        is_typed = language(path) != "js"
        files = flattening.hook_files(path)
        files = {name: self.tools.format(code, is_typed=is_typed) for name, code in files.items()}
        if path in flattening.replaced:
            return FileResult(source=path, output=next(iter(files), path), files=files)
        result = result or self._substitute(path)
        result.files |= files
        result.obstacles = [*dict.fromkeys([*flattening.refusals.get(path, []), *result.obstacles])]
        return result

    def _decide(self, app: App, component: Component) -> Decisions | None:
        return self._attempt(component.source.path, decide, component, app)

    def _finish_services(self, results: dict[str, FileResult], app: App) -> None:
        """What depends on how all the other modules came out."""
        services, entry = services_of(app), self.project.entry
        if entry in results and entry not in self.failures:
            if not self._loads_the_runtime(entry, results):
                services.is_ordinary = True
                results[entry] = self._translate(app.sources[entry], app)
            results[entry].services = services.outcomes
        if results:
            (results.get(entry or "") or next(iter(results.values()))).files |= write_contexts(app)
        if services.router and services.has_navigation:
            owner = results.get(services.router.service.creation.source.path)
            code = self.tools.format(write_navigation(services.router), is_typed=False)
            (owner or next(iter(results.values()))).files[navigation_path(app)] = code

    def _loads_the_runtime(self, entry: str, results: dict[str, FileResult]) -> bool:
        """True too where only a part of the app is at hand."""
        if "root" in self.project.stand_ins or results.keys() < {*self.project.sources}:
            return True
        reached = filter(None, map(results.get, self.project.reach([entry])))
        return any(_RUNTIME.search(code) for each in reached for code in each.files.values())

    def _translate_all(self, sources: list[Source], app: App) -> dict[str, FileResult | None]:
        """Those that may well fail go first, and a failure among them spares all the others."""
        results, failed = {}, len(self.failures)
        for is_doubtful in (True, False):
            for source in (each for each in sources if _is_doubtful(each) == is_doubtful):
                results[source.path] = self._attempt(source.path, self._translate, source, app)
            if len(self.failures) > failed:
                break
        return results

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
            is_ours = error.code == "syntax-error" and vue_builds(path, self.project, self.tools)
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

    def _start_module(self, source: Source, app: App) -> Module:
        return Module(
            source,
            app,
            source.path in self.demoted,
            has_jsx=output_path(source.path, self.project).endswith("x"),
            is_commonjs=is_commonjs(source.path, self.project),
            style_modules=source.ported_styles.modules,
        )

    def _translate(self, source: Source, app: App) -> FileResult:
        path, output = source.path, output_path(source.path, self.project)
        module = self._start_module(source, app)
        marked, decisions = write_module(module)
        marked = self._flattening.move_hooks(marked, module)[0]
        code = lines.unmarked(marked)
        code = self.tools.format(code, is_typed=module.is_typed) if module.is_translated else code
        beside = {
            e: self.tools.format(v, is_typed=module.is_typed) for e, v in module.beside.items()
        }
        styles = source.ported_styles
        diagnostics = [*source.diagnostics, *module.diagnostics, *styles.diagnostics]
        stops = (
            e for e in module.diagnostics if e.severity == "error" and e.code not in _OF_REQUESTS
        )
        if path not in self.project.entries and any(stops):
            self.failures[path] = diagnostics
        used = module.libraries | app.kits.libraries_in(path)
        return FileResult(
            source=path,
            output=output,
            files={
                output: code,
                **beside,
                **{e: app.kits_restyled(css) for e, css in styles.files.items()},
            },
            lines=lines.source_lines(marked, code, source.placement.line),
            shape=decisions.shape if decisions else None,
            homes=homes_in_words(decisions) if decisions else {},
            obstacles=module.obstacles,
            diagnostics=[*diagnostics, *(e for e in app.kits.diagnostics if e.file == path)],
            libraries=sorted(used - self.project.translated),
            translated=sorted(used & self.project.translated),
            kit_tags=sorted(tag for use in app.kits.uses for tag in use.by_name.get(path, ())),
        )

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
