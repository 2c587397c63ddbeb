"""What a repair is asked, what it is shown, and what it leaves on record."""

from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from v2r.specs.evidence import Shots

REPAIR_TRAILER = "Repaired-by: v2r"

Cause = Literal["spec", "environment", "context", "tool", "compiler", "model", "verifier"]
SpanKind = Literal[
    "repair", "attempt", "role", "model", "tool", "policy", "hook", "gates", "intervention"
]
Edits = dict[str, str | None]
"""Path -> the file's new text, or None if it is deleted."""


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Task(_Value):
    """One unit to repair. Paths are as on the branch: the Vue app, with `react/` inside it."""

    unit: str
    """The Vue file that the failure traces to, else the page's route."""
    route: str
    goal: str
    pages: list[str]
    """The ids of the pages that fail for this cause. The browser judges by the first."""
    inputs: list[str]
    """The Vue files whose behaviour is wanted."""
    outputs: list[str]
    """The React files that may be changed. Empty if the planner must find them."""
    related: list[str] = []
    """The other React files that the page runs. The planner may choose among them."""
    constraints: list[str]
    acceptance: list[str]
    risk: Literal["low", "high"]
    evidence_required: list[str]
    hint: str | None = None
    """A person's advice."""
    is_optional: bool = False
    """Its pages are verified, with the unit running as Vue."""

    @property
    def name(self) -> str:
        """Of its stored progress. A page can have several optional tasks."""
        return self.unit if self.is_optional else self.pages[0]


class Evidence(_Value):
    """What the gates say of one version of the code."""

    passed: bool
    summary: str
    details: list[str] = []
    kind: str = ""
    """The sort of failure: a diagnostic's code, or the aspect that differs."""
    cause: Cause = "model"
    shots: Shots | None = None
    """The checkpoint that differs, else the first load."""
    checkpoints: list[Shots] = []

    @property
    def text(self) -> str:
        return "\n".join([self.summary, *self.details])

    @property
    def pictures(self) -> dict[str, Path]:
        shots = self.shots.model_dump() if self.shots else {}
        return {name: file for name, file in shots.items() if file}


class Outcome(_Value):
    merged: bool
    tried: list[str]
    """A line for each attempt."""
    ending: list[str] = []
    """Why it stopped, and what waits for a person."""
    cause: Cause | None = None


class Lesson(_Value):
    """A repair that the browser confirmed."""

    id: str
    """A hash of the failure and of the files that it was found in."""
    tenant: str
    app: str
    run: str
    unit: str
    vue_version: str
    learned: datetime
    kind: str
    failure: str
    advice: str
    diff: str
    edits: Edits
    before: dict[str, str]
    """Path -> the version of the file that the edit was made to."""


class Permission(_Value):
    """An effect that the policy leaves to a person."""

    id: str
    unit: str
    route: str
    effect: str
    answer: Literal["waiting", "allowed", "refused"] = "waiting"
    who: str | None = None
    when: datetime | None = None

    def __str__(self) -> str:
        return f"Claude asks for: {self.effect}. Answer with: v2r review allow|refuse {self.id}"

    def document(self) -> dict[str, str]:
        return {"id": self.id, "unit": self.unit, "route": self.route, "effect": self.effect}


class Span(BaseModel):
    """Something that happened during a repair. Times are nanoseconds since 1970."""

    id: str
    parent: str | None
    run: str
    unit: str
    kind: SpanKind
    name: str
    start: int
    end: int | None = None
    """None if v2r was stopped meanwhile."""
    failure: str | None = None
    cause: Cause | None = None
    facts: dict[str, Any] = {}
    """Names, versions and numbers. They hold no code, and so can be exported."""
    content: dict[str, Any] = {}
    """Prompts, answers, arguments and output."""
