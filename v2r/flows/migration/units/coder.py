"""The coder: the compiler and the scaffold, which together give every file of the React app."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from pydantic import BaseModel, Field, computed_field, model_validator

from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.libraries import bridge_warnings, outcomes
from v2r.migrators.compiler import compile_project
from v2r.migrators.compiler.stand_ins import stand_in
from v2r.migrators.libraries.ways import NEED_NO_VUE, bridged_libraries, libraries_in
from v2r.migrators.project import Project
from v2r.migrators.project.undecodable import undecodable
from v2r.migrators.scaffold import scaffold_app
from v2r.specs.builds import Build
from v2r.specs.libraries import LibraryOutcome, Way
from v2r.specs.spec import Scope
from v2r.specs.translation import Diagnostic, FileResult

_LEFT_TO_DO = "TODO(v2r)"
_NO_STYLES = b"/* TODO(v2r): this stylesheet does not build. */\n"


class Draft(BaseModel, frozen=True):
    """A whole React app. Paths are relative to it."""

    results: dict[str, FileResult]
    """By Vue source."""
    scaffold: dict[str, bytes] = Field(default={}, exclude=True)
    remarks: list[Diagnostic]
    """The diagnostics that are not the compiler's."""
    choices: Choices = Choices()
    libraries: list[LibraryOutcome] = []

    @model_validator(mode="before")
    @classmethod
    def _with_choices(cls, stored: Any) -> Any:
        """A draft that was stored without its choices names the files, and has their errors."""
        if not isinstance(stored, dict) or "choices" in stored or "replaced" not in stored:
            return stored
        errors = {e["file"]: e for e in stored["remarks"] if e["file"] in stored["replaced"]}
        return stored | {"choices": {"demoted": stored["demoted"], "placeholders": errors}}

    @computed_field
    def demoted(self) -> list[str]:
        return sorted(self.choices.demoted)

    @computed_field
    def replaced(self) -> list[str]:
        return sorted(self.choices.placeholders)

    @property
    def files(self) -> dict[str, bytes]:
        return self.scaffold | self.files_of(self.results)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        compiled = [each for result in self.results.values() for each in result.diagnostics]
        return [*compiled, *self.remarks]

    @property
    def translated_libraries(self) -> set[str]:
        """Those that the app itself imports."""
        return {name for each in self.results.values() for name in each.translated}

    @property
    def replaced_stand_ins(self) -> set[str]:
        """The services that are a data router, Zustand's or i18next's."""
        found = (each for result in self.results.values() for each in result.services)
        return {e.name for e in found if e.is_used and not (e.name == "router" and e.obstacles)}

    def files_of(self, sources: Iterable[str]) -> dict[str, bytes]:
        results = (self.results[source] for source in sources if source in self.results)
        return {path: text.encode() for each in results for path, text in each.files.items()}

    def source_of(self, output: str) -> str | None:
        return next((each.source for each in self.results.values() if output in each.files), None)

    def as_mended(self, files: Mapping[str, bytes]) -> "Draft":
        """Without the errors of the modules whose TODO(v2r) a person has dealt with in `files`."""
        mended = {}
        for source, result in self.results.items():
            now = files.get(result.output, b"").decode(errors="replace")
            if _LEFT_TO_DO in result.files.get(result.output, "") and _LEFT_TO_DO not in now:
                libraries = result.libraries if "@v2r/bridge" in now else []
                update = {"diagnostics": [], "libraries": libraries}
                mended[source] = result.model_copy(update=update)
        remarks = [each for each in self.remarks if each.file not in mended]
        return self.model_copy(update={"results": self.results | mended, "remarks": remarks})


def vue_libraries(project: Project) -> frozenset[str]:
    return frozenset(libraries_in(project)) - NEED_NO_VUE


class Coder:
    """Writes the app for any choices, and compiles once for each set that bears on the compiler."""

    def __init__(
        self,
        project: Project,
        build: Build,
        scope: Scope,
        edits: Iterable[str] = (),
        ways: Mapping[str, Way] = MappingProxyType({}),
        stand_ins: Mapping[str, str] = MappingProxyType({}),
    ) -> None:
        """`edits` is code written by hand, which needs `stand_ins` and parts of the runtime."""
        self._edits, self._ways, self._stand_ins = [*edits], ways, stand_ins
        self.project, self._build, self._scope = project, build, scope
        self._compiled: dict[object, dict[str, FileResult]] = {}

    def write(self, choices: Choices) -> Draft:
        project = copy(self.project)
        project.kits = replace(project.kits, fallen_back=choices.without_kit)
        project.stand_ins = {**self._stand_ins, **choices.stand_ins}
        bridged = self._bridged(project, choices)
        project.translated = vue_libraries(project).difference(bridged)
        results = {
            source: self._in_place_of(result, choices)
            for source, result in self._compile(project, choices).items()
        }
        scaffold = scaffold_app(
            project, results, build=self._build, extra=self._edits, kept=choices.kept
        )
        if failed := scaffold.untranslated.keys() & project.translated:
            return self.write(choices.bridging({e: scaffold.untranslated[e] for e in failed}))
        files = {
            path: _NO_STYLES if path in choices.placeholders else content
            for path, content in scaffold.contents().items()
            if not (path in project.files and self._scope.forbids(path))
        }
        garbled = undecodable(project.files, project.files.garbled, files.values())
        remarks = [*scaffold.diagnostics, *garbled, *choices.placeholders.values()]
        libraries = outcomes(project, results, scaffold.libraries, bridged)
        remarks += bridge_warnings(project, libraries)
        return Draft(
            results=results, scaffold=files, remarks=remarks, choices=choices, libraries=libraries
        )

    def _bridged(self, project: Project, choices: Choices) -> dict[str, str]:
        """The libraries that stay on the bridge, with the reason."""
        reasons = bridged_libraries(project, self._ways, choices.on_bridge)
        project.translated = vue_libraries(project).difference(reasons)
        loaded = project.record.loaded if project.record else []
        on_vue = [*choices.on_vue, *(each.file for each in loaded if each.is_component)]
        if project.translated and not on_vue:
            results, reached = self._compile(project, choices), project.reach(project.entries)
            on_vue = [
                each for each in reached if each in results and "vue" in results[each].libraries
            ]
        # Vue would take a translated component for one of the app's, and not look into it.
        beside = (f"{source} still runs as Vue, and may use it." for source in on_vue[:1])
        return {name: why for why in beside for name in project.translated} | reasons

    def _compile(self, project: Project, choices: Choices) -> dict[str, FileResult]:
        on_vue = frozenset(choices.on_vue.items())
        held = frozenset(choices.stand_ins.items())
        key = choices.demoted, choices.without_kit, on_vue, project.translated, held
        if key not in self._compiled:
            results = compile_project(project, demote=choices.demoted, keep=choices.on_vue)
            self._compiled[key] = results
        return self._compiled[key]

    def _in_place_of(self, result: FileResult, choices: Choices) -> FileResult:
        if not self._scope.covers_source(result.source):
            outside = stand_in(result, "is outside the scope of this migration.")
            return outside.model_copy(update={"diagnostics": []})
        if result.source in choices.placeholders:
            failed = stand_in(result, "could not be migrated.")
            return failed.model_copy(update={"diagnostics": result.errors})
        if line := choices.fault_lines.get(result.source):
            placed = [
                each.model_copy(update={"line": line})
                if each.code == "translation-failed"
                else each
                for each in result.diagnostics
            ]
            return result.model_copy(update={"diagnostics": placed})
        return result
