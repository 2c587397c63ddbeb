"""Lessons: repairs that the browser confirmed, kept for one tenant."""

import re
from datetime import UTC, datetime

from v2r.migrators.agent.context.pieces import Piece, cut
from v2r.migrators.agent.harness import Setting
from v2r.migrators.agent.progress import Case
from v2r.migrators.agent.workspace import version
from v2r.records.repairs import Shelf
from v2r.specs.repairs import Evidence, Lesson, Task

_LESSON = "lesson "
_MOST_OFFERED = 3
_LEAST_LIKENESS = 0.3
_LONGEST_DIFF = 3000


def failure_id(setting: Setting, task: Task, evidence: Evidence) -> str:
    files = setting.app.versions([*task.inputs, *task.outputs])
    return version(task.unit, evidence.kind, evidence.summary, repr(sorted(files.items())))


def known_repair(setting: Setting, failure: str) -> Lesson | None:
    """The lesson of this very failure, if the files that it changed are as they were."""
    lesson = _lessons(setting).get(failure)
    return lesson if lesson and setting.app.versions(lesson.before) == lesson.before else None


def similar_lessons(case: Case, evidence: Evidence) -> list[Piece]:
    """The team's written lessons and the learned ones that have most words in common with it."""
    words = _words(evidence.text)
    written = [
        (len(words & _words(text)), Piece(_LESSON + name, text, is_trusted=True))
        for name, text in case.harness.guidance.lessons.items()
    ]
    learned = [
        (likeness, Piece(_LESSON + each.id, _told(each)))
        for each in _lessons(case.harness.setting).all()
        if each.kind == evidence.kind
        and (likeness := _likeness(evidence.summary, each.failure)) >= _LEAST_LIKENESS
    ]
    return [
        piece
        for scored in (written, learned)
        for _, piece in sorted(scored, key=lambda each: -each[0])[:_MOST_OFFERED]
    ]


def lessons_among(pieces: list[Piece]) -> list[str]:
    return [p.source.removeprefix(_LESSON) for p in pieces if p.source.startswith(_LESSON)]


def lesson_of(case: Case, failure: str, evidence: Evidence, advice: str) -> Lesson:
    """Before the merge, while the workspace still differs from the app."""
    setting, mask = case.harness.setting, case.harness.mask
    return Lesson(
        id=failure,
        tenant=_lessons(setting).owner,
        app=setting.source,
        run=setting.run,
        unit=case.task.unit,
        vue_version=setting.vue_version,
        learned=datetime.now(UTC).replace(microsecond=0),
        kind=evidence.kind,
        failure=mask(evidence.summary),
        advice=advice,
        diff=mask(case.workspace.diff()),
        edits=dict(case.progress.edits),
        before=setting.app.versions(case.progress.edits),
    )


def remember(setting: Setting, lesson: Lesson) -> None:
    _lessons(setting).put(lesson.id, lesson)


def _lessons(setting: Setting) -> Shelf[Lesson]:
    return setting.records.lessons(setting.spec.governance.tenant or setting.source)


def _told(lesson: Lesson) -> str:
    source = f"From {lesson.unit}, on Vue {lesson.vue_version}."
    return (
        f"{source}\nFailure: {lesson.failure}\n{lesson.advice}\n{cut(lesson.diff, _LONGEST_DIFF)}"
    )


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{3,}", text.lower()))


def _likeness(one: str, other: str) -> float:
    return len(_words(one) & _words(other)) / max(len(_words(one) | _words(other)), 1)
