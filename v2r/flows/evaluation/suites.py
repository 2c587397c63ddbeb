"""Runs a suite's tasks, each several times, and says which versions gave the result."""

import hashlib
import json
import tempfile
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from v2r import baselines, migrators
from v2r.environments.git.command import git
from v2r.environments.npm.packages import digest
from v2r.environments.paths import state_home
from v2r.environments.serving.dists import files_under
from v2r.flows.evaluation.trials import ReadyTask, make_ready, run_trial
from v2r.migrators.agent.context.guidance import BUILT_IN, load_guidance
from v2r.specs.errors import V2RError
from v2r.specs.scores import SuiteResult, TaskResult
from v2r.specs.suite import Suite, load_suite


@dataclass(frozen=True)
class Evaluation:
    """A suite as it was read once, so that every run of it asks the same."""

    file: Path
    suite: Suite
    say: Callable[[str], None]
    jobs: int
    trials: int | None = None

    @property
    def guidance(self) -> Path | None:
        return self.suite.guidance and self.file.parent / self.suite.guidance.expanduser()

    def run(self, guidance: Path | None = None) -> tuple[SuiteResult, Path]:
        """The result, and the file that holds it. `guidance` stands in for the suite's."""
        used = guidance or self.guidance
        tasks = [make_ready(task, self.file.parent, used) for task in self.suite.tasks]
        versions = [_task_versions(task) for task in tasks]
        when, parent = datetime.now(UTC).replace(microsecond=0), state_home() / "evals"
        parent.mkdir(exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{when:%Y%m%d-%H%M%S}-", dir=parent))
        results = [self._run_task(*each, folder) for each in zip(tasks, versions, strict=True)]
        result = SuiteResult(suite=self.file, when=when, versions=_versions(), tasks=results)
        return result, write_result(result, folder / "result.json")

    def _run_task(self, ready: ReadyTask, versions: dict[str, str], folder: Path) -> TaskResult:
        task, trials = ready.task, []
        count = self.trials or task.trials or self.suite.trials
        for number in range(1, count + 1):
            self.say(f"Task {task.name}, trial {number} of {count}")
            trials.append(run_trial(ready, folder / task.name / str(number), self.jobs, self.say))
        return TaskResult(
            name=task.name,
            held_out=task.held_out,
            question=_question(ready),
            versions=versions,
            trials=trials,
        )


def open_suite(file: Path, only: Collection[str] = ()) -> Suite:
    suite = load_suite(file)
    names = [task.name for task in suite.tasks]
    if unknown := [name for name in only if name not in names]:
        raise V2RError(f"{file} has no task {unknown[0]}.", f"Its tasks are: {', '.join(names)}")
    chosen = [task for task in suite.tasks if not only or task.name in only]
    return suite.model_copy(update={"tasks": chosen})


def write_result(result: SuiteResult, file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(result.document(), indent=2) + "\n", encoding="utf-8")
    return file


def _versions() -> dict[str, str]:
    """Hashes of the code itself, because it changes far more often than v2r's number."""
    compiler, verifier = (Path(package.__path__[0]) for package in (migrators, baselines))
    return {"v2r": version("v2r"), "compiler": _hash(compiler), "verifier": _hash(verifier)}


def _hash(folder: Path) -> str:
    hashed = hashlib.sha256()
    for file in files_under(folder):
        if "__pycache__" not in file.parts and not file.is_relative_to(BUILT_IN):
            hashed.update(file.relative_to(folder).as_posix().encode() + file.read_bytes())
    return hashed.hexdigest()[:12]


def _task_versions(ready: ReadyTask) -> dict[str, str]:
    if not ready.job or ready.job.spec.runtime.coder == "compiler":
        return {}
    runtime = ready.job.spec.runtime
    models = {f"{name} model": role.model for name, role in runtime.roles}
    last = {"last retry model": runtime.roles.coder.last_retry_model}
    return models | last | load_guidance(runtime.guidance).versions


def _question(ready: ReadyTask) -> str:
    asked: list[object] = [ready.task.graders.model_dump(mode="json")]
    if job := ready.job:
        app = f"{job.repository.commit}:{job.repository.subfolder}"
        criteria = job.spec.model_dump(mode="json", include={"scope", "acceptance"})
        asked += [git(job.repository.git_dir, "rev-parse", app), criteria, job.scenarios]
    return digest(*asked)
