"""Judges which components are plain React, from the code of the React app itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from v2r.environments.process.sidecar import Sidecar
from v2r.migrators.compiler.graphs import reachable
from v2r.migrators.plain.modules import AppModule, RuntimeUse, read_modules
from v2r.migrators.plain.react_tools import SIDECAR, objections_to
from v2r.migrators.project import Project
from v2r.specs.plain import Obstacle, PlainShare, Standing
from v2r.specs.translation import FileResult

_TOOLS = {"compiler": "React Compiler refuses it", "lint": "The hooks lint objects"}


def plain_share(
    project: Project, results: Mapping[str, FileResult], files: Mapping[str, bytes] | None = None
) -> PlainShare:
    """`files` are the React app's, where it may have been edited since the compiler wrote it."""
    if files is None:
        files = {p: code.encode() for each in results.values() for p, code in each.files.items()}
    with Sidecar(SIDECAR) as sidecar:
        judge = _Judge(project, results, read_modules(project, files), sidecar)
        standings = [*map(judge.standing, judge.components.values())]
    services = [each for result in results.values() for each in result.services]
    return PlainShare(components=standings, services=services)


@dataclass
class _Judge:
    project: Project
    results: Mapping[str, FileResult]
    modules: dict[str, AppModule]
    sidecar: Sidecar

    @cached_property
    def _by_output(self) -> dict[str, FileResult]:
        return {each.output: each for each in self.results.values() if each.output in self.modules}

    @cached_property
    def components(self) -> dict[str, FileResult]:
        return {path: e for path, e in self._by_output.items() if e.source.endswith(".vue")}

    def standing(self, result: FileResult) -> Standing:
        module = self.modules[result.output]
        # Another component is judged on its own, so the search stops there.
        ways = {
            each.target: reachable([each.target], self._imported_by_script)
            for each in module.imports
            if each.target in self.modules
        }
        reached = {path: first for first, found in reversed(ways.items()) for path in found}
        scripts = {path: first for path, first in reached.items() if path not in self.components}
        is_untranslated = self._is_as_written(result) and (result.stays_vue or not result.shape)
        found = [*self._untranslated(result)] if is_untranslated else [*self._own(result)]
        found += self._through_scripts(module, scripts)
        checked = [module, *(self.modules[e] for e in scripts if self.modules[e].has_hooks)]
        found = found or [each for one in checked for each in self._objections(one)]
        return Standing(
            source=result.source,
            output=result.output,
            lines=len(self.project.files.peek(result.source).splitlines()),
            has_class=is_untranslated or module.class_line is not None,
            obstacles=[_within(each, result.source) for each in dict.fromkeys(found)],
            uses=sorted(self.components[e].source for e in reached if e in self.components),
        )

    def _imported_by_script(self, path: str) -> list[str]:
        imports = [] if path in self.components else self.modules[path].imports
        return [each.target for each in imports if each.target and each.target in self.modules]

    def _is_as_written(self, result: FileResult) -> bool:
        return self.modules[result.output].code == result.files.get(result.output)

    def _untranslated(self, result: FileResult) -> Iterator[Obstacle]:
        code = "stays Vue" if result.stays_vue else "not translated"
        first = next(iter(result.errors or result.diagnostics), None)
        why = first.message.partition("\n")[0] if first else "It was not translated."
        yield Obstacle(code=code, line=first.line if first else 1, message=why)

    def _own(self, result: FileResult) -> Iterator[Obstacle]:
        module = self.modules[result.output]
        if self._is_as_written(result) and module.runtime_uses:
            yield from result.obstacles
        if module.class_line:
            yield self._at(module, [module.class_line], "class", "It has a class.")
        for use in module.runtime_uses:
            yield self._at(module, use.lines, _code_of(use), f"It needs {_named(use)}.")

    def _through_scripts(self, module: AppModule, scripts: dict[str, str]) -> Iterator[Obstacle]:
        """`scripts` holds, for each, the import of the component that leads to it."""
        tainted = [path for path in sorted(scripts) if self.modules[path].runtime_uses]
        for first, path in {scripts[each]: each for each in reversed(tainted)}.items():
            use = self.modules[path].runtime_uses[0]
            line = next(each.line for each in module.imports if each.target == first)
            way = path if path == first else f"{first}, and through it {path}"
            message = f"It imports {way}, which needs {_named(use)}."
            yield self._at(module, [line], f"a script with {use.specifier}", message)

    def _objections(self, module: AppModule) -> Iterator[Obstacle]:
        for each in objections_to(module.path, module.code, self.sidecar):
            message = f"{_TOOLS[each.tool]}: {each.message.rstrip('.')}."
            yield self._at(module, [each.line], each.tool, message)

    def _at(self, module: AppModule, lines: list[int], code: str, message: str) -> Obstacle:
        """In the Vue source, unless the module was edited or the line comes from none there."""
        result = self._by_output.get(module.path)
        if result and self._is_as_written(result):
            for line in filter(None, (result.source_line(module.path, each) for each in lines)):
                return Obstacle(code=code, line=line, message=message, file=result.source)
        return Obstacle(code=code, line=lines[0], message=message, file=f"react/{module.path}")


def _within(obstacle: Obstacle, source: str) -> Obstacle:
    return obstacle.model_copy(update={"file": ""}) if obstacle.file == source else obstacle


def _code_of(use: RuntimeUse) -> str:
    return f"{use.specifier} {use.name}".strip()


def _named(use: RuntimeUse) -> str:
    return f"`{use.name}` of {use.specifier}" if use.name else use.specifier
