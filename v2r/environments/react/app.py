"""Installing, linting and building the generated React app, in the sandbox."""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from v2r.environments import recorder
from v2r.environments.npm.node import system_node, with_node
from v2r.environments.process import children as processes
from v2r.environments.process.guard import scratch_folder
from v2r.environments.process.sandbox import Sandbox
from v2r.environments.react.installing import Installer
from v2r.environments.react.unit_reports import read_report
from v2r.environments.serving.dists import copy_files, make_servable, put_entry_on_top
from v2r.specs.build_record import BuiltStyles
from v2r.specs.builds import CaseResult, Check, Problem

_BUILD_SCRIPT = Path(__file__).with_name("build_app.mjs")
_ESLINT_ERROR = 2
_MESSAGE_LIMIT = 1500
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;]*m")
_IMPORTER = re.compile(r"""\b(?:from|in|imported by) ["']?((?:/|src/)[^"'\n]*?\.\w+)\b""")
_BLOCK = re.compile(r"\.vue\.style\d+\.[\w.]+$")
_QUOTED_IMPORT = re.compile(r"""(?:import|resolve) ["']([^"']+)["']""")
_MISSING_EXPORT = re.compile(r'"(?!default")([\w$]+)" is not exported')


class ReactApp:
    """The app in `folder`. Its commands can read it and the folder above, but change neither."""

    def __init__(
        self,
        folder: Path,
        logs: Path,
        timeout: float = processes.DEFAULT_TIMEOUT,
        original_modules: Path | None = None,
    ) -> None:
        """Without a lockfile, packages get the versions that they have in `original_modules`."""
        self.folder = folder.resolve()
        self._installer = Installer(self.folder, original_modules, timeout)
        self._logs = logs
        self._timeout = timeout
        self._installed: Path | None = None

    def install(self) -> bytes:
        """Link `node_modules` from the cache, and return the text for `package-lock.json`."""
        fields = json.loads((self.folder / "package.json").read_bytes())
        self._installed = self._installer.install(self._installed)
        # A real folder of links, because Vite writes scratch files into node_modules.
        modules = self.folder / "node_modules"
        shutil.rmtree(modules, ignore_errors=True)
        modules.mkdir()
        for entry in (self._installed / "node_modules").iterdir():
            (modules / entry.name).symlink_to(entry)
        return _lockfile(self._installed / "package-lock.json", fields)

    def lint(self, files: Sequence[str] | None = None) -> Check:
        """ESLint's errors in these files, or in the whole app. Warnings pass."""
        with self.sandbox() as sandbox:
            report = sandbox.home / "report.json"
            options = [
                "--format=json",
                f"--output-file={report}",
                "--no-error-on-unmatched-pattern",
            ]
            result = self._run(sandbox, "lint", ["eslint", *options, "--", *(files or ["."])])
            problems = [
                self._problem(
                    item["message"], entry["filePath"], item.get("line"), item.get("ruleId")
                )
                for entry in _read_list(report)
                for item in entry["messages"]
                if item["severity"] == _ESLINT_ERROR
            ]
        return _check(result, problems)

    def build(self, out: Path, mode: str = "production") -> Check:
        """Build into `out`, which is replaced only if the build succeeds."""
        with self.sandbox() as sandbox:
            dist, report = sandbox.home / "dist", sandbox.home / "report.json"
            styles = sandbox.home / "styles.json"
            command: list[str | Path] = ["node", _BUILD_SCRIPT, dist, mode, report, styles]
            result = self._run(sandbox, "build", command)
            if not result.ok:
                return _check(result, [self._problem(**error) for error in _read_list(report)])
            shutil.rmtree(out, ignore_errors=True)
            copy_files(dist, out)
            BuiltStyles.beside(out).unlink(missing_ok=True)
            if styles.is_file() and not styles.is_symlink():
                shutil.copyfile(styles, BuiltStyles.beside(out))
        if output := put_entry_on_top(out):
            make_servable(out, output.public_path)
        return Check(log=result.log)

    def test(self) -> list[CaseResult]:
        """Run `npm test`, if the app has it, in a scratch copy that the tests may change."""
        if "test" not in json.loads((self.folder / "package.json").read_bytes()).get("scripts", {}):
            return []
        with self.sandbox() as sandbox:
            copy, report = sandbox.home / self.folder.name, sandbox.home / "report.json"
            shutil.copytree(self.folder, copy, symlinks=True)
            command = ["npm", "test", "--", "--reporter=json", f"--outputFile={report}"]
            log = self._logs / "react-test.log"
            result = sandbox.run(command, cwd=copy, log=log, timeout=self._timeout)
            cases = read_report(report, copy)
        if cases is None or not (cases or result.ok):
            return [CaseResult(file="package.json", failure=result.tail() or "no report")]
        return cases

    def run(self, command: str) -> Check:
        """Run one of the team's own gates, a shell line, in a scratch copy that it may change."""
        with self.sandbox() as sandbox:
            copy = sandbox.home / self.folder.name
            shutil.copytree(self.folder, copy, symlinks=True)
            log = self._logs / "commands.log"
            return _check(sandbox.run(command, cwd=copy, log=log, timeout=self._timeout), [])

    @contextmanager
    def sandbox(self) -> Iterator[Sandbox]:
        if not self._installed or not (self.folder / "node_modules").is_dir():
            self.install()
        assert self._installed
        with scratch_folder() as home:
            sandbox = Sandbox(
                Path(home).resolve(),
                writable=(self.folder / "node_modules",),
                readable=(self.folder.parent, self._installed, _BUILD_SCRIPT, recorder.SCRIPTS),
                programs=(self._installed / "node_modules/.bin",),
            )
            yield with_node(sandbox, system_node())

    def _run(self, sandbox: Sandbox, name: str, command: list[str | Path]) -> processes.Finished:
        log = self._logs / f"react-{name}.log"
        return sandbox.run(command, cwd=self.folder, log=log, timeout=self._timeout)

    def _problem(
        self, message: str, file: str | None, line: int | None, rule: str | None
    ) -> Problem:
        message = _TERMINAL_CODES.sub("", message).split("\n    at ")[0].strip()
        if not file and (importer := _IMPORTER.search(message)):
            file = importer[1]
        path = self.folder / file.partition("?")[0].lstrip("\0") if file else None
        if path and "node_modules" in path.parts:
            file = "node_modules/" + path.as_posix().rpartition("/node_modules/")[2]
        elif path and path.is_relative_to(self.folder) and _BLOCK.search(path.name):
            message = f"In {path.relative_to(self.folder)}: {message}"
            file, line = _BLOCK.sub(".vue", path.relative_to(self.folder).as_posix()), None
        elif path and path.is_relative_to(self.folder) and path.is_file():
            file = path.relative_to(self.folder).as_posix()
            # The bundler counts lines after JSX is compiled, so an import is looked up instead.
            if specifier := _QUOTED_IMPORT.search(message):
                line = _line_of(rf"""["'`]{re.escape(specifier[1])}["'`]""", path) or line
            elif name := _MISSING_EXPORT.search(message):
                line = _line_of(rf"^(?!\s*//).*\b{re.escape(name[1])}\b", path) or line
        else:
            file, line = None, None
        message = message.replace(f"{self.folder}/", "")[:_MESSAGE_LIMIT]
        return Problem(message=message, file=file, line=line, rule=rule and str(rule))


def _check(result: processes.Finished, problems: list[Problem]) -> Check:
    if not result.ok and not problems:
        problems = [Problem(message=result.tail() or f"Exit status {result.returncode}")]
    return Check(problems=problems, log=result.log)


def _read_list(report: Path) -> list[Any]:
    return list(json.loads(report.read_bytes())) if report.is_file() else []


def _line_of(pattern: str, file: Path) -> int | None:
    lines = file.read_text(encoding="utf-8", errors="replace").split("\n")
    return next((number for number, line in enumerate(lines, 1) if re.search(pattern, line)), None)


def _lockfile(cached: Path, manifest: dict[str, Any]) -> bytes:
    """The cache's lockfile under the app's own name, as `npm install` would leave it."""
    identity = {key: manifest[key] for key in ("name", "version") if key in manifest}
    lock = json.loads(cached.read_bytes())
    lock.pop("name", None)
    packages = lock.setdefault("packages", {})
    root = {key: value for key, value in packages.get("", {}).items() if key != "name"}
    packages[""] = identity | root
    return (json.dumps(identity | lock, indent=2, ensure_ascii=False) + "\n").encode()
