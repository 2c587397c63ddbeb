"""Attempts at installing and building, with one more remedy after each failure."""

import json
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from v2r.environments.files import write_whole
from v2r.environments.git.repository import Repository
from v2r.environments.npm.node import find_node, nearest_node
from v2r.environments.npm.packages import digest
from v2r.environments.original import install
from v2r.environments.original.app import VueApp, export
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.handover import HANDOVER_CURE
from v2r.environments.original.node_choice import choose_node
from v2r.environments.original.remedies import REMEDIES, remedies_for
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.paths import cache_home
from v2r.specs.builds import Build
from v2r.specs.errors import V2RError
from v2r.specs.spec import Environment

Applied = dict[str, list[str]]
"""The remedies in use, by name, each with its findings."""
Guess = tuple[Remedy, Findings]

_MOST_ATTEMPTS = 12
_ATTEMPTS_PER_GUESS = 2
_MEMORY_FORMAT = 1
_TIMED_OUT = "v2r stopped this command"
_NO_NETWORK = re.compile("ENOTFOUND|EAI_AGAIN|ENETUNREACH")
_DECISIVE = re.compile(r"(?i)error|err!|err_|fail|not found|cannot|can't|could not|v2r stopped")
_NOISE = re.compile(
    r"(?i)^\s*at |^npm (warn|notice)|^warning |complete log|ELIFECYCLE|^fetch manifest|_logs/"
    r"|probably not a problem with npm|^npm (err!|error)\s*$|^\s*$"
)


@dataclass(frozen=True)
class Revival:
    repository: Repository
    app: VueApp
    spec: Environment
    scratch: Path
    log: Path
    progress: Callable[[str], None]

    def prepare(self, applied: Applied) -> tuple[BuildCopy, Path]:
        """A fresh copy of the app, mended and installed, and the cache's copy of its packages."""
        node = self.spec.node or choose_node(self.app)
        folder = self.scratch / "copy"
        shutil.rmtree(folder, ignore_errors=True)
        build_copy = BuildCopy(self.app, self.spec, folder, self.log, node, self.app.manager)
        export(self.repository, build_copy.top)
        build_copy.drop_dev_engines()
        remedies = [remedy for remedy in REMEDIES if remedy.name in applied]
        for remedy in remedies:
            remedy.before_install(build_copy, applied[remedy.name])
        build_copy.node = self.spec.node or nearest_node(build_copy.node)
        if not self.spec.node_modules:
            find_node(build_copy.node)  # One that does not exist is refused before the download.
            self.progress(f"Installing with {build_copy.manager}, for Node {build_copy.node}")
        stored = install.download(build_copy, self.repository.tree)
        for remedy in remedies:
            remedy.before_scripts(build_copy, applied[remedy.name])
        install.run_scripts(build_copy)
        for remedy in remedies:
            remedy.before_build(build_copy, applied[remedy.name])
        return build_copy, stored

    def persist(self, attempt: Callable[[Applied], Build]) -> Build:
        """Call `attempt` until it works, starting from the remedies that worked last time."""
        applied = self._remembered() or self._foreseen()
        tried = dict(applied)
        try:
            build = self._follow_log(attempt, applied, tried, _MOST_ATTEMPTS)
        except AttemptFailed as failure:
            guesses = self._guesses(failure)
            guessed, count = self._try_guesses(attempt, applied, guesses)
            if not guessed:
                self._memory.unlink(missing_ok=True)
                raise self._explain(failure, tried, guesses[:count]) from None
            build = guessed
        lasting = {remedy.name for remedy in REMEDIES if remedy.is_remembered}
        kept = {used.name: used.findings for used in build.remedies if used.name in lasting}
        write_whole(self._memory, json.dumps(kept))
        return build

    def _follow_log(
        self, attempt: Callable[[Applied], Build], applied: Applied, tried: Applied, attempts: int
    ) -> Build:
        for _ in range(attempts - 1):
            try:
                return attempt(applied)
            except AttemptFailed as failure:
                if not self._add_remedy(failure, applied, tried):
                    raise
        return attempt(applied)

    def _guesses(self, failure: AttemptFailed) -> list[Guess]:
        if _TIMED_OUT in failure.output or _NO_NETWORK.search(failure.output):
            return []
        remedies = remedies_for(self.spec)
        return [(remedy, findings) for remedy in remedies for findings in remedy.guesses(failure)]

    def _try_guesses(
        self, attempt: Callable[[Applied], Build], applied: Applied, guesses: list[Guess]
    ) -> tuple[Build | None, int]:
        """The build, and how many guesses failed. A wrong guess leaves nothing in `applied`."""
        deadline = time.monotonic() + self.spec.resources.command_timeout.total_seconds()
        for count, (remedy, findings) in enumerate(guesses):
            if time.monotonic() > deadline:
                return None, count
            self.progress(f"No remedy fits the log. Trying {_describe(remedy, findings)}")
            trial = applied | {remedy.name: findings}
            # V2RError: this machine may have no such Node.
            with suppress(AttemptFailed, V2RError):
                return self._follow_log(attempt, trial, dict(trial), _ATTEMPTS_PER_GUESS), count
        return None, len(guesses)

    def _foreseen(self) -> Applied:
        found = {each.name: each.foresee(self.app, self.spec) for each in remedies_for(self.spec)}
        return {name: findings for name, findings in found.items() if findings is not None}

    def _add_remedy(self, failure: AttemptFailed, applied: Applied, tried: Applied) -> bool:
        for remedy in remedies_for(self.spec):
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
        commands += [str(each) for each in (self.spec.node_modules, self.spec.dist) if each]
        packages = [self.app.dependencies, self.app.lockfile]
        key = digest(_MEMORY_FORMAT, self.repository.key, packages, commands)
        return cache_home() / "remedies" / f"{key}.json"

    def _explain(self, failure: AttemptFailed, tried: Applied, guesses: list[Guess]) -> V2RError:
        build_copy = failure.build_copy
        lines = decisive_lines(failure.output.replace(f"{build_copy.root}/", ""))
        summaries = [remedy.summary for remedy in REMEDIES if remedy.name in tried]
        summaries += [_describe(*guess) for guess in guesses]
        attempts = "; ".join([f"Node {build_copy.node} with {build_copy.manager}", *summaries])
        keys = f"environment.{failure.stage} and environment.node"
        if failure.stage == "build" and _NO_NETWORK.search(failure.output):
            keys = "environment.network.build (builds have no network without it)"
        if _TIMED_OUT in failure.output:
            keys = "environment.resources.command_timeout"
        return V2RError(
            f"The Vue app does not {failure.stage}:\n{lines}\nTried: {attempts}.",
            f"Mend the app and commit, or set {keys} in the spec. {HANDOVER_CURE} "
            f"The whole log is {self.log}.",
        )


def _describe(remedy: Remedy, findings: Findings) -> str:
    return f"{remedy.summary} ({', '.join(findings)})"


def decisive_lines(output: str, limit: int = 14) -> str:
    """The log from its first error on, without stack frames and npm's chatter, and its end."""
    lines = [line.rstrip()[:240] for line in output.splitlines() if not _NOISE.search(line)]
    first = next((index for index, line in enumerate(lines) if _DECISIVE.search(line)), None)
    chosen = lines[-limit:] if first is None else lines[first:]
    if len(chosen) > limit:
        chosen = [*chosen[: limit - 3], "…", *chosen[-2:]]
    return "\n".join(f"  {line}" for line in chosen)
