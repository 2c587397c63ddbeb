"""Attempts at installing and building, with one more remedy after each failure."""

import json
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from v2r.environments.original import install
from v2r.environments.original.app import App, export
from v2r.environments.original.node_choice import choose_node
from v2r.environments.original.remedies import REMEDIES
from v2r.environments.original.workshop import AttemptFailed, Workshop
from v2r.environments.packages import digest
from v2r.environments.paths import cache_home
from v2r.environments.repository import Repository
from v2r.specs.errors import V2RError
from v2r.specs.spec import Environment

Applied = dict[str, list[str]]
"""The remedies in use, by name, each with its findings."""
Result = TypeVar("Result")

_MOST_ATTEMPTS = 12
_MEMORY_FORMAT = 1
_DECISIVE = re.compile(r"(?i)error|err!|err_|fail|not found|cannot|can't|could not|v2r stopped")
_NOISE = re.compile(
    r"(?i)^\s*at |^npm (warn|notice)|^warning |complete log|ELIFECYCLE|^fetch manifest|_logs/"
    r"|probably not a problem with npm|^npm (err!|error)\s*$|^\s*$"
)


@dataclass(frozen=True)
class Revival:
    repository: Repository
    app: App
    spec: Environment
    scratch: Path
    log: Path
    progress: Callable[[str], None]

    def prepare(self, applied: Applied) -> tuple[Workshop, Path]:
        """A fresh copy of the app, mended and installed, and the cache's copy of its packages."""
        node = self.spec.node or choose_node(self.app)
        folder = self.scratch / "workshop"
        shutil.rmtree(folder, ignore_errors=True)
        workshop = Workshop(self.app, self.spec, folder, self.log, node, self.app.manager)
        export(self.repository, workshop.top)
        remedies = [remedy for remedy in REMEDIES if remedy.name in applied]
        for remedy in remedies:
            remedy.before_install(workshop, applied[remedy.name])
        self.progress(f"Installing with {workshop.manager.name}, for Node {workshop.node}")
        stored = install.download(workshop, self.repository.tree)
        for remedy in remedies:
            remedy.before_scripts(workshop, applied[remedy.name])
        install.run_scripts(workshop)
        for remedy in remedies:
            remedy.before_build(workshop, applied[remedy.name])
        return workshop, stored

    def persist(self, attempt: Callable[[Applied], Result]) -> Result:
        """Call `attempt` until it works, starting from the remedies that worked last time."""
        applied = self._remembered() or self._foreseen()
        tried = dict(applied)
        for _ in range(_MOST_ATTEMPTS):
            try:
                result = attempt(applied)
            except AttemptFailed as error:
                failure = error
                if not self._add_remedy(failure, applied, tried):
                    break
            else:
                self._memory.parent.mkdir(exist_ok=True)
                self._memory.write_text(json.dumps(applied))
                return result
        self._memory.unlink(missing_ok=True)
        raise self._explain(failure, tried)

    def _foreseen(self) -> Applied:
        found = {remedy.name: remedy.foresee(self.app, self.spec) for remedy in REMEDIES}
        return {name: findings for name, findings in found.items() if findings is not None}

    def _add_remedy(self, failure: AttemptFailed, applied: Applied, tried: Applied) -> bool:
        for remedy in REMEDIES:
            findings = remedy.diagnose(failure)
            known = tried.get(remedy.name)
            if findings is None or (known is not None and set(findings) <= set(known)):
                continue
            applied[remedy.name] = tried[remedy.name] = sorted({*findings, *(known or [])})
            for name in remedy.replaces:
                applied.pop(name, None)
            self.progress(f"The {failure.stage} failed. Next remedy: {remedy.summary}")
            return True
        return False

    def _remembered(self) -> Applied | None:
        try:
            return dict(json.loads(self._memory.read_bytes()))
        except (OSError, ValueError):
            return None

    @property
    def _memory(self) -> Path:
        """Remedies hold for as long as the packages and the spec's commands stay the same."""
        commands = [self.spec.node, self.spec.install, self.spec.build]
        packages = [self.app.dependencies, self.app.lockfile]
        key = digest(_MEMORY_FORMAT, self.repository.key, packages, commands)
        return cache_home() / "remedies" / f"{key}.json"

    def _explain(self, failure: AttemptFailed, tried: Applied) -> V2RError:
        workshop = failure.workshop
        lines = decisive_lines(failure.output.replace(f"{workshop.root}/", ""))
        summaries = [remedy.summary for remedy in REMEDIES if remedy.name in tried]
        attempts = "; ".join([f"Node {workshop.node} with {workshop.manager.name}", *summaries])
        keys = f"environment.{failure.stage} and environment.node"
        if failure.stage == "build" and re.search(
            "ENOTFOUND|EAI_AGAIN|ENETUNREACH", failure.output
        ):
            keys = "environment.network.build (builds have no network without it)"
        if "v2r stopped this command" in failure.output:
            keys = "environment.resources.command_timeout"
        return V2RError(
            f"The Vue app does not {failure.stage}:\n{lines}\nTried: {attempts}.",
            f"Mend the app and commit, or set {keys} in the spec. The whole log is {self.log}.",
        )


def decisive_lines(output: str, limit: int = 14) -> str:
    """The log from its first error on, without stack frames and npm's chatter, and its end."""
    lines = [line.rstrip()[:240] for line in output.splitlines() if not _NOISE.search(line)]
    first = next((index for index, line in enumerate(lines) if _DECISIVE.search(line)), None)
    chosen = lines[-limit:] if first is None else lines[first:]
    if len(chosen) > limit:
        chosen = [*chosen[: limit - 3], "…", *chosen[-2:]]
    return "\n".join(f"  {line}" for line in chosen)
