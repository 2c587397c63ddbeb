"""Asks Claude for one change to the guidance. It never sees a task that is held out."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from v2r.environments.paths import state_home
from v2r.flows.evaluation.causes import ranked_causes
from v2r.flows.evaluation.changes import Change, guidance_files, tidied
from v2r.flows.evaluation.evolution import Proposal, experiments, guidance_of
from v2r.flows.evaluation.suites import Evaluation
from v2r.flows.evaluation.trials import make_ready
from v2r.migrators.agent.context.pieces import Piece
from v2r.migrators.agent.model.budget import Budget
from v2r.migrators.agent.model.claude import Claude
from v2r.migrators.agent.model.messages import Reply, Request, most_tokens, text_block
from v2r.migrators.agent.stopping import Stop
from v2r.migrators.agent.trace import Trace
from v2r.records.repairs import RepairRecords
from v2r.records.runs import Records
from v2r.reports.traces import repairs_in
from v2r.specs.errors import V2RError
from v2r.specs.governance import Governance
from v2r.specs.scores import SuiteResult, TaskResult

_PROMPT = Path(__file__).with_suffix(".md")
_MOST_LISTED = 10
_TRY_AGAIN = "Nothing was changed. Run again, or supply a change with --change."


class _Propose(BaseModel):
    """Hand in the change and its prediction."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    why: str = Field(min_length=1, max_length=2000)
    """The cause, and how the change removes it."""
    mends: list[str] = Field(min_length=1)
    """The names of the failing tasks that will then pass."""
    path: str
    """prompts/NAME.md, skills/NAME/SKILL.md or lessons/NAME.md."""
    text: str | None
    """The whole new file. null removes it."""


def ask_claude(evaluation: Evaluation, model: str, before: SuiteResult) -> Proposal:
    failing = [t for t in before.tasks if not t.held_out and t.passes < len(t.trials)]
    if not failing:
        raise V2RError("Only held-out tasks fail.", "Add an open one: v2r eval add ROUTE")
    files = guidance_files(guidance_of(evaluation))
    pieces = [
        *(Piece(path, text, is_trusted=True) for path, text in files.items()),
        *_history(evaluation),
        *(Piece(f"failing task {task.name}", _told(task)) for task in failing[:_MOST_LISTED]),
    ]
    evaluation.say(f"Asking {model} for a change")
    reply, usd = _answer(model, "\n\n".join(piece.render(str) for piece in pieces))
    calls = (each for each in reply.content if each["type"] == "tool_use")
    given = next((each["input"] for each in calls if each["id"] not in reply.unusable), None)
    try:
        proposed = _Propose.model_validate(given)
    except ValidationError as error:
        raise V2RError(f"{model} proposed no whole change.", _TRY_AGAIN) from error
    if unknown := {*proposed.mends} - {task.name for task in failing}:
        raise V2RError(f"{model} predicted to mend {min(unknown)}, no failing task.", _TRY_AGAIN)
    after = None if proposed.text is None else tidied(proposed.text)
    change = Change(proposed.path, files.get(proposed.path), after)
    return Proposal(change, proposed.mends, proposed.why, model, usd)


def _history(evaluation: Evaluation) -> Iterator[Piece]:
    """Counts and what people wrote, but no page's text, which nothing has masked."""
    folder = evaluation.file.parent
    hidden = [make_ready(task, folder, None) for task in evaluation.suite.tasks if task.held_out]
    sources = {each.job.repository.source for each in hidden if each.job}
    causes = [
        group.model_dump() | {"pages": len(group.pages)}
        for group in ranked_causes(state_home(), without=sources)[:_MOST_LISTED]
    ]
    yield Piece("causes, the costliest first", json.dumps(causes, ensure_ascii=False))
    # The reasons and a person's prediction could name a held-out task.
    tried = [f"{each.outcome}: {each.file}: {each.why}" for each in experiments(folder)]
    yield Piece("changes tried before", "\n".join(tried[-_MOST_LISTED:]) or "None.")


def _told(task: TaskResult) -> str:
    """From the traces of a failed trial, whose texts are masked already."""
    home = next(trial.folder for trial in task.trials if not trial.passed)
    shelves = (
        [RepairRecords(home).spans(each.id) for each in Records(home).entries()] if home else []
    )
    lines = [f"It passed {task.score} trials."]
    for repair in (each for shelf in shelves for each in repairs_in(shelf.all())):
        kept = repair.spans[0].content
        lines += [f"Evidence: {kept.get('evidence')}", *repair.lines(full=False)]
        lines += [f"The last edits:\n{kept.get('diff') or 'none'}"]
    return "\n".join(lines)


def _answer(model: str, text: str) -> tuple[Reply, float]:
    system = [text_block(_PROMPT.read_text(encoding="utf-8"))]
    schema = _Propose.model_json_schema()
    tools = [{"name": "propose", "description": schema.pop("description"), "input_schema": schema}]
    messages = [{"role": "user", "content": [text_block(text)]}]
    request = Request(model, system, tools, messages, most_tokens([system, tools, messages]))
    budget, top = Budget(Governance()), Trace(RepairRecords(state_home()).spans("evolve"), "evolve")
    try:
        with closing(Claude(budget)) as claude, top.child("model", model) as trace:
            return claude.answer(request, trace), budget.usd
    except Stop as stop:
        raise V2RError(stop.reason, _TRY_AGAIN) from stop
