"""What each role is shown at each step of a repair."""

from collections.abc import Iterable, Iterator

from v2r.migrators.agent.context.memory import similar_lessons
from v2r.migrators.agent.context.pieces import LONGEST_PIECE, Piece
from v2r.migrators.agent.progress import Case
from v2r.specs.repairs import Evidence

_FILE_BYTES = 40_000


def for_planner(case: Case, evidence: Evidence) -> list[Piece]:
    asked = "\n".join(case.progress.needs)
    return [
        *_task(case, evidence),
        Piece("the other files that the page runs", "\n".join(case.task.related) or "None."),
        *([Piece("files that the coder asks for", asked)] if asked else []),
    ]


def for_coder(case: Case, evidence: Evidence, *, is_stuck: bool) -> list[Piece]:
    progress = case.progress
    pieces = [
        *_task(case, evidence),
        *_files(case, [*case.task.inputs, *progress.outputs]),
        *similar_lessons(case, evidence),
        *(Piece(source, text) for source, text in progress.notes.items()),
    ]
    if progress.tried:
        pieces.append(Piece("earlier attempts", "\n".join(progress.tried)))
    if progress.tried or progress.edits:
        pieces.append(Piece("the edits so far, still in place", case.workspace.diff() or "None."))
    if is_stuck:
        pieces.append(Piece("v2r", case.harness.guidance.prompts["reflect"], is_trusted=True))
    return pieces


def for_validator(case: Case, evidence: Evidence) -> list[Piece]:
    """Nothing that the coder said or thought: only what it did."""
    change = Piece("the change", case.workspace.diff())
    return [*_task(case, evidence), change, *_files(case, case.task.inputs)]


def _task(case: Case, evidence: Evidence) -> Iterator[Piece]:
    task = case.task.model_copy(update={"outputs": case.progress.outputs})
    yield Piece("task", task.model_dump_json(indent=1, exclude={"hint", "related"}), True)
    if task.hint:
        yield Piece("advice from a person", task.hint, is_trusted=True)
    yield Piece("evidence", evidence.text)


def _files(case: Case, paths: Iterable[str]) -> Iterator[Piece]:
    """As many as fit. The role can read the others."""
    room = _FILE_BYTES
    for path in paths:
        content = case.workspace.read(path)
        if content and not case.workspace.app.is_secret(path):
            room -= min(len(content), LONGEST_PIECE)
            if room >= 0:
                yield Piece(path, content.decode(errors="replace"))
