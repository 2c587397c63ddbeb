"""What a suite gave, in figures, and how two such results differ."""

from collections.abc import Iterable
from datetime import datetime
from math import comb
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from v2r.specs.errors import V2RError


class _Score(BaseModel):
    model_config = ConfigDict(frozen=True)


class Trial(_Score):
    """One migration from scratch. The lists hold routes."""

    failures: list[str] = []
    """What the graders object to."""
    error: str | None = None
    """Why the migration could not run."""
    pages: list[str] = []
    verified: list[str] = []
    free_of_vue: list[str] = []
    handed_to_people: list[str] = []
    violations: int = 0
    tokens: int = 0
    usd: float = 0
    seconds: float = 0
    folder: Path | None = None
    """Its V2R_HOME, which holds the report and the traces."""

    @property
    def passed(self) -> bool:
        return not (self.failures or self.error)


class TaskResult(_Score):
    name: str
    held_out: bool = False
    question: str = ""
    """A hash of the app, the scenarios, the acceptance criteria and the graders."""
    versions: dict[str, str] = {}
    trials: list[Trial] = Field(min_length=1)

    @property
    def passes(self) -> int:
        return sum(trial.passed for trial in self.trials)

    @property
    def score(self) -> str:
        return f"{self.passes} of {len(self.trials)}"


class SuiteResult(_Score):
    format: Literal[1] = 1
    suite: Path
    when: datetime
    versions: dict[str, str]
    tasks: list[TaskResult] = Field(min_length=1)

    def document(self) -> dict[str, Any]:
        tasks = [each.model_dump(mode="json") | {"figures": figures([each])} for each in self.tasks]
        return self.model_dump(mode="json") | {"figures": figures(self.tasks), "tasks": tasks}


class Comparison(_Score):
    regressions: list[str]
    improvements: list[str]
    notes: list[str]


def pass_at(k: int, trials: int, passes: int) -> float:
    """The chance that k of the trials, drawn without replacement, hold one that passed."""
    return 1 - comb(trials - passes, k) / comb(trials, k)


def figures(tasks: list[TaskResult]) -> dict[str, Any]:
    """Each task counts by its mean trial, however many it had."""

    def total(field: str) -> float:
        return sum(_mean(task, field) for task in tasks)

    pages, most = total("pages"), max(len(task.trials) for task in tasks)
    shares = ("verified", "free_of_vue", "handed_to_people")
    return {
        **{field: round(total(field) / pages, 4) if pages else None for field in shares},
        "pass_at": {str(k): _mean_pass_at(k, tasks) for k in range(1, most + 1)},
        **{field: round(total(field), 4) for field in ("violations", "tokens", "usd", "seconds")},
    }


def compare(before: SuiteResult, after: SuiteResult) -> Comparison:
    """Task by task, so that a gain in one cannot hide a loss in another."""
    earlier, later = ({task.name: task for task in each.tasks} for each in (before, after))
    regressions = [f"{name}: did not run" for name in earlier if name not in later]
    improvements: list[str] = []
    notes = [f"{name}: is new" for name in later if name not in earlier]
    notes += _changed(before.versions, after.versions, "")
    for name in (each for each in earlier if each in later):
        old, new = earlier[name], later[name]
        if old.question != new.question:
            notes.append(f"{name}: its app, acceptance criteria or graders have changed")
        notes += _changed(old.versions, new.versions, f"{name}: ")
        for gain, line in _movements(old, new):
            if gain:
                (improvements if gain > 0 else regressions).append(f"{name}: {line}")
    return Comparison(regressions=regressions, improvements=improvements, notes=notes)


def load_result(path: Path) -> SuiteResult:
    cure = "Name a file that this version of `v2r eval` wrote."
    try:
        return SuiteResult.model_validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))
    except OSError as error:
        raise V2RError(f"Cannot read the result {path}: {error.strerror}.", cure) from error
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the file"
        raise V2RError(f"{path} is no result: {where}: {first['msg']}.", cure) from error


def _mean(task: TaskResult, field: str) -> float:
    values = (getattr(trial, field) for trial in task.trials)
    return fmean(len(value) if isinstance(value, list) else value for value in values)


def _mean_pass_at(k: int, tasks: list[TaskResult]) -> float:
    """A task with fewer than k trials counts with all that it had."""
    chances = (pass_at(min(k, len(each.trials)), len(each.trials), each.passes) for each in tasks)
    return round(fmean(chances), 4)


def _movements(old: TaskResult, new: TaskResult) -> Iterable[tuple[float, str]]:
    gain = new.passes / len(new.trials) - old.passes / len(old.trials)
    yield gain, f"passed {old.score} trials, and now {new.score}"
    for field in ("verified", "free_of_vue"):
        routes = {r for task in (old, new) for each in task.trials for r in getattr(each, field)}
        for route in sorted(routes):
            was, now = (_share(task, field, route) for task in (old, new))
            # A page that is no longer verified is not free of Vue either, which is no news.
            if field == "verified" or _share(old, "verified", route) == _share(
                new, "verified", route
            ):
                words = field.replace("_", " ").replace("vue", "Vue")
                yield now - was, f"{route} was {words} in {was:.0%} of trials, and now in {now:.0%}"
    was, now = _mean(old, "violations"), _mean(new, "violations")
    yield was - now, f"had {was:g} policy violations a trial, and now {now:g}"


def _share(task: TaskResult, field: str, route: str) -> float:
    return fmean(route in getattr(trial, field) for trial in task.trials)


def _changed(old: dict[str, str], new: dict[str, str], prefix: str) -> list[str]:
    return [
        f"{prefix}{name} {old.get(name, 'none')} -> {new.get(name, 'none')}"
        for name in {**old, **new}
        if old.get(name) != new.get(name)
    ]
