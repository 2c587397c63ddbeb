"""Tries one change to the guidance against its prediction, and records how that went."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from v2r.environments.process.guard import scratch_folder
from v2r.flows.evaluation.changes import Change, guidance_files, with_change
from v2r.flows.evaluation.suites import Evaluation, write_result
from v2r.specs.errors import V2RError
from v2r.specs.scores import SuiteResult, compare

JOURNAL = "v2r-evolution"


@dataclass(frozen=True)
class Proposal:
    change: Change
    mends: list[str]
    """The prediction: the tasks of which every trial will pass."""
    why: str
    author: str
    usd: float = 0


class Experiment(BaseModel):
    format: Literal[1] = 1
    when: datetime
    author: str
    file: str
    why: str
    mends: list[str]
    proposal_usd: float = 0
    outcome: Literal["unfinished", "kept", "reverted"] = "unfinished"
    reasons: list[str] = []


def guidance_of(evaluation: Evaluation) -> Path:
    if not evaluation.guidance:
        raise V2RError(
            f"{evaluation.file} names no folder for the changes that are kept.",
            "Add `guidance: FOLDER` to it, and the same folder to your spec's runtime.guidance.",
        )
    return evaluation.guidance


def evolve(
    evaluation: Evaluation, propose: Callable[[SuiteResult], Proposal]
) -> tuple[Experiment, Path]:
    """The team's folder is not touched until the change has earned its place."""
    guidance = guidance_of(evaluation)
    guidance.mkdir(parents=True, exist_ok=True)
    evaluation.say("Running the suite as it is")
    before, _ = evaluation.run()
    _require_a_baseline(before)
    proposal = propose(before)
    change = proposal.change
    with scratch_folder() as scratch:
        changed = with_change(change, guidance, Path(scratch) / "guidance")
        folder, experiment = _open_record(evaluation.file.parent, proposal, before)
        reasons = [
            f"{task.name}: passed every trial without the change"
            for task in before.tasks
            if task.name in proposal.mends and task.passes == len(task.trials)
        ]
        if not reasons:
            evaluation.say(f"Running the suite with the change to {change.path}")
            after, _ = evaluation.run(changed)
            write_result(after, folder / "after.json")
            reasons = _objections(proposal, before, after)
    if guidance_files(guidance).get(change.path) != change.before:
        reasons.append(f"{change.path} was edited meanwhile")
    if not reasons:
        change.write(guidance)
    experiment.outcome, experiment.reasons = "reverted" if reasons else "kept", reasons
    _save(experiment, folder)
    return experiment, folder


def experiments(suite_folder: Path) -> list[Experiment]:
    """The oldest first."""
    found = []
    for file in sorted((suite_folder / JOURNAL).glob("*/experiment.json")):
        try:
            found.append(Experiment.model_validate_json(file.read_bytes()))
        except ValidationError as error:
            cause = f"{file} is no record that this v2r can read."
            raise V2RError(cause, "Use the v2r that wrote it, or move it away.") from error
    return found


def _require_a_baseline(before: SuiteResult) -> None:
    """A task that could not run would seem mended by any change."""
    for task in before.tasks:
        if error := next((trial.error for trial in task.trials if trial.error), None):
            raise V2RError(f"The task {task.name} could not run: {error}", "Mend that first.")
    if all(task.passes == len(task.trials) for task in before.tasks):
        raise V2RError(
            "Every trial passes, so no change can be shown to help.",
            "Add a page that fails: v2r eval add ROUTE",
        )


def _objections(proposal: Proposal, before: SuiteResult, after: SuiteResult) -> list[str]:
    unmended = [
        f"{task.name}: was to be mended, and passed {task.score} trials"
        for task in after.tasks
        if task.name in proposal.mends and task.passes < len(task.trials)
    ]
    moved = [
        f"{new.name}: its app or its criteria changed between the two runs"
        for old, new in zip(before.tasks, after.tasks, strict=True)
        if old.question != new.question
    ]
    return [*unmended, *moved, *compare(before, after).regressions]


def _open_record(parent: Path, proposal: Proposal, before: SuiteResult) -> tuple[Path, Experiment]:
    """The prediction is on disk before the run that tests it."""
    numbers = (int(each.name) for each in (parent / JOURNAL).glob("*") if each.name.isdecimal())
    folder = parent / JOURNAL / f"{max(numbers, default=0) + 1:04}"
    folder.mkdir(parents=True)
    experiment = Experiment(
        when=datetime.now(UTC).replace(microsecond=0),
        author=proposal.author,
        file=proposal.change.path,
        why=proposal.why,
        mends=proposal.mends,
        proposal_usd=proposal.usd,
    )
    (folder / "change.diff").write_text(proposal.change.diff, encoding="utf-8")
    write_result(before, folder / "before.json")
    _save(experiment, folder)
    return folder, experiment


def _save(experiment: Experiment, folder: Path) -> None:
    text = experiment.model_dump_json(indent=2) + "\n"
    (folder / "experiment.json").write_text(text, encoding="utf-8")
