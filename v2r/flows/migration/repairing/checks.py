"""The gates, the browser and the sandbox, as one repair gets them."""

import re
import shutil
import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from v2r.baselines.network.har import read_har
from v2r.environments.react.scratch_app import DEV_SERVER_SCRIPT, ScratchApp
from v2r.environments.secrets.public_text import public_text
from v2r.flows.branch.history import History
from v2r.flows.migration.repairing import findings
from v2r.flows.migration.repairing.backend_text import files_quoting
from v2r.flows.migration.repairing.tasks import as_failure, evidence_of, kept_as_vue
from v2r.flows.migration.repairing.unseen_code import UnseenCode
from v2r.flows.migration.reuse.reach import changed_sources, reaches
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.faults import gate_errors
from v2r.flows.migration.units.gates import Gates
from v2r.flows.migration.units.loop import Attempt
from v2r.flows.migration.units.unit_tests import judge_tests
from v2r.flows.migration.units.validator import Browser
from v2r.flows.migration.units.versions import Versions
from v2r.migrators.agent.checks import Ran, ReactFiles
from v2r.migrators.agent.governance.masking import MASK, holds_secret
from v2r.migrators.scaffold.app.env_files import PUBLIC_PREFIXES
from v2r.specs.answers import Reply
from v2r.specs.plan import PlannedPage
from v2r.specs.repairs import Evidence
from v2r.specs.run import PageResult
from v2r.specs.translation import Diagnostic

_VARIABLE = re.compile(r"(?m)^[ \t]*(?:export +)?([\w.-]+)[ \t]*=.*$")


@dataclass
class Branch:
    """The branch's last commit, and where each page stands on it. Merges take turns to move it."""

    history: History
    translation: Draft
    state: tuple[ReactFiles, dict[str, PageResult]]
    accepted: Collection[str]
    """The ids of the pages whose differences a person has accepted."""
    conflicts: list[Diagnostic]


class BranchChecks:
    """Builds in a folder of its own, so that repairs go on side by side."""

    def __init__(
        self,
        shared: Versions,
        branch: Branch,
        page: PlannedPage,
        folder: Path,
        mask: Callable[[str], str],
        kept: str | None = None,
    ) -> None:
        """`kept` is a component that must no longer run as Vue."""
        spec, original = shared.run.spec, shared.original
        timeout = spec.environment.resources.command_timeout.total_seconds()
        self._versions = replace(
            shared,
            run=shared.run.model_copy(),
            gates=Gates(folder, original.build, timeout),
            browser=Browser(original.verifier, again=()),
        )
        memory = spec.governance.limits.memory_mb
        self._scratch = ScratchApp(folder / "logs", memory, original.build.node_modules)
        self._branch, self._page, self._folder = branch, page, folder
        self._mask, self._kept = mask, kept
        self._counted_gates = Gates(folder / "counted", original.build, timeout)
        self._gated: ReactFiles | None = None
        self._lock = threading.Lock()

    def examine(self, files: ReactFiles) -> Evidence:
        committed, results = self._branch.state
        if files == committed:
            return self._evidence(results[self._page.id], files)
        if quoting := self._quoting_the_backend(committed, files):
            summary = f"react/{quoting[0]} spells out data that came from the backend."
            return Evidence(passed=False, summary=summary, kind="backend-text", cause="model")
        with self._lock:
            self._gate(files)
            return self._evidence(self._versions.judge(self._page), files)

    def unseen(self, files: ReactFiles) -> list[str]:
        committed, results = self._branch.state
        verified = (e for e in self._versions.pages if results[e.id].status == "verified")
        pages = [self._page, *(each for each in verified if each is not self._page)]
        search = UnseenCode(self._versions, self._branch.translation, self._counted_gates, pages)
        return search.between(committed, files)

    def merge(self, files: ReactFiles, subject: str, body: str) -> Evidence:
        if not (evidence := self.examine(files)).passed:
            return evidence
        committed, before = self._branch.state
        changes = {
            path: files.get(path)
            for path in {*files, *committed}
            if files.get(path) != committed.get(path)
        }
        self._keep_unreached_verdicts(changes)
        after = dict(before)
        for page in self._versions.pages:
            if before[page.id].status != "pending":
                after[page.id] = result = self._versions.judge(page)
                if is_worse(before[page.id], result, page.id in self._branch.accepted):
                    broken = self._without_shown_secrets(evidence_of(result), page)
                    summary = f"It breaks the page {page.route}. {broken.summary}"
                    return broken.model_copy(update={"summary": summary, "passed": False})
        self._branch.history.commit_repair(changes, subject, body)
        self._branch.state = (files, after)
        return evidence

    def obstacles(self, source: str) -> list[str]:
        return findings.obstacles(self._branch.translation, source)

    def compare_css(self, files: ReactFiles) -> list[Diagnostic] | None:
        with self._lock:
            self._gate(files)
            dist, project = self._versions.adopted.gated.dist, self._versions.original.project
            if not (dist and project.record):
                return None
            return findings.css_differences(project, self._branch.translation, files, dist)

    def made_up_answers(self) -> dict[str, Reply]:
        target = self._versions.targets.target(self._page, self._versions.pages)
        baseline = target and self._versions.original.verifier.baseline(target)
        return findings.replies_in(baseline.scenarios if baseline else [])

    def run(self, command: str | Sequence[str | Path], files: ReactFiles, seconds: float) -> Ran:
        ended, changed = self._scratch.run(command, files, seconds)
        status = f"\nExit status {ended.returncode}" if not ended.ok else ""
        return Ran(ended.output + status, ended.ok, changed)

    def serve(self, urls: list[str], files: ReactFiles, seconds: float) -> Ran:
        return self.run(["node", DEV_SERVER_SCRIPT, *urls], files, seconds)

    def tidy(self) -> None:
        """Logs and artifacts stay."""
        for name in ("bench", "builds", "counted"):
            shutil.rmtree(self._folder / name, ignore_errors=True)

    def _quoting_the_backend(self, before: ReactFiles, after: ReactFiles) -> list[str]:
        logins = self._versions.original.verifier.logins.values()
        archives = (self._versions.run.folder / "evidence").glob("*.har")
        answers = chain(*(each.recorded for each in logins), *map(read_har, archives))
        return files_quoting(answers, before, after, public_text(self._branch.history.repository))

    def _evidence(self, result: PageResult, files: ReactFiles) -> Evidence:
        if self._kept in kept_as_vue(self._branch.translation, files) and self._kept:
            result = as_failure(result, self._branch.translation, self._kept)
        return self._without_shown_secrets(evidence_of(result), self._page)

    def _without_shown_secrets(self, evidence: Evidence, page: PlannedPage) -> Evidence:
        """Evidence whose words hold a mask is sent without its pictures."""
        target = self._versions.targets.target(page, self._versions.pages)
        if not (
            target and holds_secret(self._mask(self._versions.original.verifier.text_of(target)))
        ):
            return evidence
        remark = f"The page shows a secret, {MASK}, so there are no pictures."
        return evidence.model_copy(update={"details": [*evidence.details, remark]})

    def _gate(self, files: ReactFiles) -> None:
        if files == self._gated:
            return
        versions, draft, original = (
            self._versions,
            self._branch.translation,
            self._versions.original,
        )
        self._gated = None
        gated = versions.gates.check(without_private_settings(files))
        versions.adopt(Attempt(draft.as_mended(files), gated))
        versions.gate_errors += self._branch.conflicts
        if gated.dist:
            failed = versions.gates.run_commands(versions.run.spec.acceptance.commands)
            versions.gate_errors += gate_errors("command-failed", failed, draft)
            cases = versions.gates.run_tests()
            versions.gate_errors += judge_tests(original.project, cases, original.test_results)
        self._gated = files

    def _keep_unreached_verdicts(self, changes: dict[str, bytes | None]) -> None:
        versions, (committed, results) = self._versions, self._branch.state
        texts = {
            path: (_text(committed.get(path)), _text(content)) for path, content in changes.items()
        }
        changed = changed_sources(
            texts, versions.adopted.draft, versions.original.project, versions.run.plan
        )
        for page in versions.pages:
            verdict = results[page.id].verdict
            is_other = page is not self._page
            if verdict and is_other and not reaches(changed, page, verdict, versions.targets):
                versions.browser.keep(page.id, versions.adopted.gated, verdict)


def is_worse(before: PageResult, after: PageResult, is_accepted: bool) -> bool:
    """A page that fails already is worse if it has a new error, or differs at a new checkpoint."""
    if not before.verdict:
        return False
    if _errors(after) - _errors(before) or not after.verdict:
        return True
    if before.verdict.status == "verified":
        return after.verdict.status != "verified"
    if is_accepted and _differences(after) - _differences(before):
        return True
    return bool({n for n, _ in _differences(after)} - {n for n, _ in _differences(before)})


def _errors(result: PageResult) -> set[tuple[str, str]]:
    return {(each.code, each.file) for each in result.errors}


def _differences(result: PageResult) -> set[tuple[int, str]]:
    frames = result.verdict.frames if result.verdict else []
    return {(number, each) for number, frame in enumerate(frames) for each in frame.differences}


def without_private_settings(files: ReactFiles) -> ReactFiles:
    """The model's code runs in these gates. It gets only the variables that ship in the bundle."""
    settings = {path: _text(files[path]) for path in files if Path(path).name.startswith(".env")}
    lines = [line for text in settings.values() for line in _VARIABLE.finditer(text)]
    public = "\n".join(line[0] for line in lines if line[1].startswith(PUBLIC_PREFIXES))
    needed = {*_VARIABLE.findall(public), *re.findall(r"\$\{?(\w+)", public)}
    return dict(files) | {
        path: "\n".join(line[0] for line in _VARIABLE.finditer(text) if line[1] in needed).encode()
        for path, text in settings.items()
    }


def _text(content: bytes | None) -> str:
    return (content or b"").decode("utf-8-sig", errors="replace")
