"""The coder: the compiler and the scaffold, which together give every file of the React app."""

from collections.abc import Collection, Iterable, Mapping

from pydantic import BaseModel, Field

from v2r.migrators.compiler import compile_project
from v2r.migrators.compiler.stand_ins import stand_in
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.scaffold import scaffold_app
from v2r.specs.builds import Build, Problem
from v2r.specs.spec import Scope
from v2r.specs.translation import Diagnostic, FileResult

_LEFT_TO_DO = "TODO(v2r)"


class Draft(BaseModel, frozen=True):
    """A whole React app. Paths are relative to it."""

    results: dict[str, FileResult]
    """By Vue source."""
    scaffold: dict[str, bytes] = Field(default={}, exclude=True)
    remarks: list[Diagnostic]
    """The diagnostics that are not the compiler's."""
    demoted: frozenset[str] = frozenset()
    replaced: frozenset[str] = frozenset()
    """The sources and stylesheets whose output broke the build."""

    @property
    def files(self) -> dict[str, bytes]:
        return self.scaffold | self.files_of(self.results)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        compiled = [each for result in self.results.values() for each in result.diagnostics]
        return [*compiled, *self.remarks]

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

    def without(self, problem: Problem) -> "Draft":
        """The draft with a stand-in for the file that the bundler refused, if it can have one."""
        output = problem.file or ""
        source = self.source_of(output) or output
        results, scaffold = dict(self.results), dict(self.scaffold)
        if source in self.replaced:
            return self
        if source in results:
            results[source] = stand_in(results[source], "was translated, but does not build.")
        elif output in scaffold and output.endswith(STYLES):
            scaffold[output] = b"/* TODO(v2r): this stylesheet does not build. */\n"
        else:
            return self
        remark = Diagnostic(
            code="output-does-not-build",
            severity="error",
            kind="internal",
            file=source,
            line=1,
            message=f"Its translation does not build, so a placeholder stands in. {problem}",
        )
        return Draft(
            demoted=self.demoted,
            results=results,
            scaffold=scaffold,
            remarks=[*self.remarks, remark],
            replaced=self.replaced | {source},
        )


def write_draft(project: Project, build: Build, scope: Scope, demote: Collection[str]) -> Draft:
    results = compile_project(project, demote=demote)
    for source, result in results.items():
        if not scope.covers_source(source):
            outside = stand_in(result, "is outside the scope of this migration.")
            results[source] = outside.model_copy(update={"diagnostics": []})
    scaffold = scaffold_app(project, results, build=build)
    files = {
        path: content
        for path, content in scaffold.contents().items()
        if not (path in project.files and scope.forbids(path))
    }
    return Draft(
        results=results,
        scaffold=files,
        remarks=list(scaffold.diagnostics),
        demoted=frozenset(demote),
    )
