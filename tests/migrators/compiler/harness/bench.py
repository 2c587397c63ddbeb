"""Builds both sides of a case and compares their runs."""

import json
import os
import pickle
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from tests.migrators.compiler.harness.browser import Browser, Trace, open_browser
from tests.migrators.compiler.harness.cases import BUILDER, Case, write_folder
from tests.migrators.compiler.harness.differences import first_difference
from v2r.environments.files import write_whole
from v2r.environments.npm.packages import cached_install, cached_tools
from v2r.environments.paths import cache_home
from v2r.environments.process import children as processes
from v2r.environments.process.sidecar import Sidecar, SidecarError
from v2r.migrators.compiler.fallback import STAYS_VUE
from v2r.migrators.project import load_project
from v2r.migrators.scaffold import write_app
from v2r.migrators.scaffold.app.packages import TOOLS
from v2r.specs.translation import FileResult

_RECORDER = ("browser.py", "probe.js", "builder/main.mjs", "builder/package.json")
_SHAPES = ["function", "hooks", "model", None]
_VUE_PACKAGES = {"vue", "vue-router", "vuex", "vue-i18n", "vue-class-component"}


class CaseError(Exception):
    """A side could not be built, or the original does not run as its case says."""


@dataclass
class Translation:
    folder: Path
    results: dict[str, FileResult]


@dataclass
class Bench:
    """Each case leaves `vue/`, `react/` and their builds in its own folder of `scratch`."""

    scratch: Path
    browser: Browser
    builder: Sidecar
    node_env: str = "production"
    translations: dict[str, Translation] = field(default_factory=dict)

    def compare(self, case: Case) -> list[str]:
        """Everything that is wrong with the translation of a case."""
        try:
            translation = self.translate(case)
            problems = _unexpected_results(case, translation.results)
            expected = self.original(case)
        except CaseError as error:
            return [str(error)]
        try:
            is_bridged = any(each.libraries for each in translation.results.values())
            dist = self.build_react(translation.folder, is_bridged=is_bridged)
        except CaseError as error:
            return [*problems, str(error)]
        return problems + self.differences(case, expected, dist)

    def differences(self, case: Case, expected: dict[str, Trace], dist: Path) -> list[str]:
        found = []
        for url, actual in self._record(case, dist).items():
            if difference := first_difference(expected[url], actual, () if case.dom else ("dom",)):
                found.append(f"{url} {difference}")
        return found

    def original(self, case: Case) -> dict[str, Trace]:
        """The runs of the Vue app, which are kept until the case or what records it changes."""
        recorder = [Path(__file__).parent.joinpath(name).read_bytes() for name in _RECORDER]
        given = [case.files, case.scenarios, case.pixels, self.browser.version]
        key = sha256(repr([given, recorder]).encode()).hexdigest()
        kept = cache_home() / "sample-traces" / f"{key[:32]}.pickle"
        if not kept.exists():
            traces = self._record(case, self.build_vue(case))
            _require_sound(case, traces)
            write_whole(kept, pickle.dumps(traces))
        traces = pickle.loads(kept.read_bytes())
        _require_sound(case, traces)
        return traces

    def build_vue(self, case: Case) -> Path:
        folder = self._write_vue(case)
        dist = folder.with_name("vue-dist")
        command = case.manifest["scripts"]["build"]
        is_vite = command == "vite build"
        known = json.loads((BUILDER / "package.json").read_bytes())["dependencies"]
        is_shared = is_vite and case.manifest["dependencies"].keys() <= known.keys()
        installed = cached_install((BUILDER if is_shared else folder) / "package.json")
        (folder / "node_modules").symlink_to(installed / "node_modules")
        if is_vite:
            self._vite(folder, dist, "production")
            return dist
        program, *arguments = command.split()
        finished = processes.run(
            [folder / "node_modules/.bin" / program, *arguments, "--dest", dist],
            cwd=folder,
            log=folder.with_name("vue.log"),
            env={"PATH": os.environ["PATH"]},
        )
        if not finished.ok:
            raise CaseError(f"vue does not build:\n{finished.tail()}")
        return dist

    def translate(self, case: Case) -> Translation:
        from v2r.migrators.compiler import compile_project

        project = load_project(self._write_vue(case))
        folder = self.scratch / case.name / "react"
        shutil.rmtree(folder, ignore_errors=True)
        results = compile_project(project, keep=dict.fromkeys(case.keep, "A test asks for it."))
        write_app(project, results, folder)
        self.translations[case.name] = Translation(folder, results)
        return self.translations[case.name]

    def build_react(self, folder: Path, *, is_bridged: bool = False) -> Path:
        link_packages(folder)
        dist = folder.with_name("react-dist")
        unwanted = _VUE_PACKAGES - {"vue", "vue-class-component"} if is_bridged else _VUE_PACKAGES
        if leaked := unwanted.intersection(self._vite(folder, dist, self.node_env)):
            raise CaseError(f"the React app still holds {', '.join(sorted(leaked))}")
        return dist

    def _write_vue(self, case: Case) -> Path:
        folder = self.scratch / case.name / "vue"
        shutil.rmtree(folder, ignore_errors=True)
        write_folder(folder, case.files)
        return folder

    def _vite(self, folder: Path, dist: Path, node_env: str) -> list[str]:
        script = json.loads((folder / "package.json").read_bytes())["scripts"]["build"]
        mode = script.partition("--mode ")[2] or "production"
        try:
            return self.builder.call(
                "build", root=str(folder), outDir=str(dist), mode=mode, nodeEnv=node_env
            )
        except SidecarError as error:
            raise CaseError(f"{folder.name} does not build:\n{str(error)[:2000]}") from None

    def _record(self, case: Case, dist: Path) -> dict[str, Trace]:
        return {
            url: self.browser.record(dist, url, steps, pixels=case.pixels)
            for url, steps in case.scenarios.items()
        }


@contextmanager
def open_bench(scratch: Path) -> Iterator[Bench]:
    with open_browser() as browser, Sidecar(BUILDER) as builder:
        yield Bench(scratch.resolve(), browser, builder)


def link_packages(app: Path) -> None:
    """Gives a generated app the packages that it declares, and no others, from one install."""
    manifest = json.loads((app / "package.json").read_bytes())
    tools = cached_tools(TOOLS)
    for name, version in (manifest["dependencies"] | manifest["devDependencies"]).items():
        installed = tools if name in TOOLS else cached_tools({name: version})
        link = app / "node_modules" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(installed / name)


def _require_sound(case: Case, traces: dict[str, Trace]) -> None:
    """An original that is blank, broken or deaf to its steps would match nearly anything."""
    for url, trace in traces.items():
        states = [checkpoint.state for checkpoint in trace.checkpoints]
        errors = [error for state in states for error in state["errors"]]
        shown = {repr([each.state | {"focus": []}, each.png]) for each in trace.checkpoints}
        if trace.stopped:
            fault = f"stops at {trace.stopped} {errors}"
        elif bool(errors) != case.errors:
            fault = f"throws {errors}" if errors else "does not throw"
        elif len(states[0]["dom"]) < 2:
            fault = "is blank"
        elif len(states) > 1 and len(shown) == 1:
            fault = "is not changed by its steps"
        else:
            continue
        raise CaseError(f"the Vue original at {url} {fault}")


def _unexpected_results(case: Case, results: dict[str, FileResult]) -> list[str]:
    diagnostics = [each for result in results.values() for each in result.diagnostics]
    kept = {
        f"{each.file.removeprefix('src/')}:{each.line} {each.code}": each
        for each in diagnostics
        if each.message.endswith(STAYS_VUE) and not case.keep
    }
    warnings = {each.code for each in diagnostics if each.severity == "warning"}
    shapes = {name: results[f"src/{name}"].shape for name in case.shapes}
    return [
        *(f"diagnostic: {each}" for each in diagnostics if each.severity == "error"),
        *(f"diagnostic: {each}" for place, each in kept.items() if place not in case.kept),
        *(f"nothing stays Vue for {place}" for place in case.kept if place not in kept),
        *(f"no warning {code}" for code in case.warnings if code not in warnings),
        *(
            f"shape: {name} is {shapes[name]}, but can be {wanted}"
            for name, wanted in case.shapes.items()
            if _SHAPES.index(shapes[name]) > _SHAPES.index(wanted)
        ),
    ]
