"""How far a repair has come. It is stored after every step, and a later run goes on from it."""

from dataclasses import dataclass

from pydantic import BaseModel

from v2r.migrators.agent.checks import Checks
from v2r.migrators.agent.governance.policy import Policy
from v2r.migrators.agent.harness import Harness
from v2r.migrators.agent.model.conversation import Conversation
from v2r.migrators.agent.workspace import Workspace
from v2r.specs.repairs import Edits, Evidence, Outcome, Task


class Progress(BaseModel):
    key: str
    """A hash of the failure, the hint and the rules. With another key, a repair starts afresh."""
    settings: str = ""
    """A hash of the models and of how they are reached. With others, only the edits stay."""
    outputs: list[str]
    before: dict[str, str] = {}
    """Path -> the version of the file that the edit was made to."""
    edits: Edits = {}
    steps: int = 0
    conversations: dict[str, Conversation] = {}
    """Those of the attempt under way."""
    failures: list[Evidence] = []
    """What the gates said to each finished attempt."""
    tried: list[str] = []
    notes: dict[str, str] = {}
    """What the roles have handed in for the next attempt, by its source."""
    needs: list[str] = []
    outcome: Outcome | None = None
    """Set once the repair has been given up."""
    waiting: list[str] = []
    """The requests that waited for a person by then. An answer makes it worth another try."""


@dataclass(frozen=True)
class Case:
    """One task, with all that its roles work on."""

    harness: Harness
    task: Task
    checks: Checks
    progress: Progress

    @property
    def page(self) -> str:
        return self.task.pages[0]

    @property
    def workspace(self) -> Workspace:
        return Workspace(self.harness.setting.app, self.progress.edits)

    @property
    def steps_left(self) -> int:
        return self.harness.setting.spec.runtime.max_steps_per_page - self.progress.steps

    @property
    def policy(self) -> Policy:
        setting, task = self.harness.setting, self.task
        permissions = setting.records.permissions(setting.source)
        outputs = self.progress.outputs
        return Policy(setting.spec, setting.app, outputs, permissions, task.unit, task.route)

    def save(self) -> None:
        setting = self.harness.setting
        self.progress.before = setting.app.versions(self.progress.edits)
        setting.records.progress(setting.source, Progress).put(self.task.name, self.progress)
