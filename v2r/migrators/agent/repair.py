"""One unit's repair: a known patch, or attempts by the roles, until the gates pass or it stops."""

from dataclasses import dataclass
from itertools import pairwise

from v2r.migrators.agent.checks import Checks
from v2r.migrators.agent.context import briefing as context
from v2r.migrators.agent.context import memory
from v2r.migrators.agent.governance.consent import ask_consent, withdraw_requests
from v2r.migrators.agent.governance.gateway import Gateway, Refused
from v2r.migrators.agent.governance.honesty import omissions
from v2r.migrators.agent.harness import Harness
from v2r.migrators.agent.model import roles
from v2r.migrators.agent.model.access import base_url, workspace_id
from v2r.migrators.agent.model.player import play
from v2r.migrators.agent.progress import Case, Progress
from v2r.migrators.agent.stopping import Stop, stop_for
from v2r.migrators.agent.trace import Trace
from v2r.migrators.agent.workspace import version
from v2r.specs.errors import stack_of
from v2r.specs.repairs import REPAIR_TRAILER, Evidence, Lesson, Outcome, Permission, Task

_LONGEST_LINE = 600


def repair(harness: Harness, task: Task, checks: Checks, *, again: bool = False) -> Outcome:
    """A repair that was given up is not paid for twice, unless `again` says so."""
    setting = harness.setting
    with harness.claims.holding(task.pages[0], task.outputs):
        evidence = checks.examine(setting.app.react)
        if evidence.passed and not task.hint:
            return Outcome(merged=False, tried=[])
        failure = memory.failure_id(setting, task, evidence)
        progress = _progress(harness, task, failure, again)
        if progress.outcome:
            return progress.outcome
        top = Trace(setting.records.spans(setting.run), task.unit)
        with top.child("repair", task.unit, pages=task.pages, **harness.versions) as trace:
            trace.note(resumed=bool(progress.steps))
            trace.keep(task=task.model_dump(), evidence=harness.mask(evidence.text))
            outcome = _Repair(Case(harness, task, checks, progress), failure, evidence).run(trace)
            trace.note(merged=outcome.merged)
            return outcome


def _progress(harness: Harness, task: Task, failure: str, again: bool) -> Progress:
    setting = harness.setting
    runtime = setting.spec.runtime.model_dump_json(exclude={"coder"})
    key = version(failure, task.hint, repr(harness.versions))
    settings = version(
        runtime, str(setting.spec.governance.screenshots), base_url(), workspace_id()
    )
    kept = setting.records.progress(setting.source, Progress).get(task.name)
    if kept and kept.key == key and setting.app.versions(kept.before) == kept.before:
        is_answered = kept.waiting != [each.id for each in _waiting(harness, task)]
        is_over = kept.outcome and (again or is_answered or kept.settings != settings)
        if not is_over and harness.claims.take(task.pages[0], [*kept.outputs, *kept.edits]):
            if kept.settings != settings:
                kept.settings, kept.conversations = settings, {}
            return kept
    return Progress(key=key, settings=settings, outputs=list(task.outputs))


def _waiting(harness: Harness, task: Task) -> list[Permission]:
    asked = harness.setting.records.permissions(harness.setting.source).all()
    return [each for each in asked if each.unit == task.unit and each.answer == "waiting"]


@dataclass(frozen=True)
class _Repair:
    case: Case
    failure: str
    first: Evidence

    def run(self, trace: Trace) -> Outcome:
        setting, progress = self.case.harness.setting, self.case.progress
        try:
            withdraw_requests(self.case)
            if not self._reuse_known_patch(trace):
                while not self._attempt(trace):
                    self._stop_if_hopeless()
        except Exception as error:
            if not isinstance(error, Stop):
                trace.keep(traceback=stack_of(error))
            return self._give_up(stop_for(error), trace)
        setting.records.progress(setting.source, Progress).remove(self.case.task.name)
        for request in _waiting(self.case.harness, self.case.task):
            setting.records.permissions(setting.source).remove(request.id)
        return Outcome(merged=True, tried=progress.tried)

    def _reuse_known_patch(self, trace: Trace) -> bool:
        case, progress = self.case, self.case.progress
        lesson = memory.known_repair(case.harness.setting, self.failure)
        if not lesson or progress.steps or case.task.hint:
            return False
        with trace.child("attempt", "known patch", lessons=[lesson.id]) as span:
            self._widen(list(lesson.edits), span)
            try:
                Gateway(case, {}, may_change=True).admit(lesson.edits, span)
            except Refused as refusal:
                span.fail("spec", str(refusal))
                return False
            case.workspace.apply(lesson.edits)
            evidence = self._examine(span)
            if evidence.passed:
                evidence = self._merge(lesson, span)
            self._note(f"With the patch of lesson {lesson.id}", evidence, span)
        progress.edits.clear()
        return evidence.passed

    def _attempt(self, trace: Trace) -> bool:
        case, progress = self.case, self.case.progress
        number = len(progress.failures) + 1
        evidence = [self.first, *progress.failures][-1]
        is_last = number > case.harness.setting.spec.runtime.max_retries
        is_stuck = self._repeats()[-1:] == [True]
        coder = roles.coder(
            case.harness, is_last_retry=(is_last and number > 1) or any(self._repeats())
        )
        with trace.child("attempt", f"attempt {number}") as span:
            if not progress.outputs or progress.needs:
                self._plan(evidence, span)
            if is_stuck:
                span.event("intervention", "reflect", {"why": "The same failure came twice."})
            pieces = context.for_coder(case, evidence, is_stuck=is_stuck)
            span.note(lessons=memory.lessons_among(pieces))
            work = play(coder, case, pieces, span, pictures_of=evidence)
            evidence = self._examine(span)
            if evidence.passed or (evidence.shots and not is_last):
                evidence = self._review(evidence, span)
            if evidence.passed:
                lesson = memory.lesson_of(case, self.failure, self.first, work.summary)
                evidence = self._merge(lesson, span)
            self._note(f"Attempt {number} by {coder.model}", evidence, span)
        progress.failures.append(evidence)
        progress.notes["what the last attempt meant to do"] = work.summary
        progress.needs, progress.conversations = work.needs, {}
        return evidence.passed

    def _plan(self, evidence: Evidence, trace: Trace) -> None:
        case = self.case
        plan = play(roles.planner(case.harness), case, context.for_planner(case, evidence), trace)
        case.progress.notes["the planner's diagnosis"] = plan.diagnosis
        self._widen(plan.files, trace)
        if not case.progress.outputs:
            raise Stop("context", f"The planner found no file to change: {plan.diagnosis}")

    def _widen(self, paths: list[str], trace: Trace) -> None:
        """Only by files that the page runs, and that no other repair is changing."""
        case, outputs = self.case, self.case.progress.outputs
        for path in dict.fromkeys(map(case.workspace.app.resolve, paths)):
            if path and path in case.task.related and path not in outputs:
                is_free = case.harness.claims.take(case.page, [path])
                outputs += [path] if is_free else []
                trace.event("intervention", "widen" if is_free else "file in use", {"file": path})

    def _examine(self, trace: Trace) -> Evidence:
        workspace = self.case.workspace
        with trace.child("gates", "examine") as span:
            if not workspace.edits:
                evidence = _objection("Nothing was changed.", self.first.text)
            elif left_undone := omissions(workspace):
                evidence = _objection(*left_undone)
            else:
                evidence = self.case.checks.examine(workspace.react_files())
            span.keep(evidence=self.case.harness.mask(evidence.text))
            span.note(passed=evidence.passed)
        return evidence

    def _review(self, evidence: Evidence, trace: Trace) -> Evidence:
        """The validator's word can make the evidence worse, never better."""
        case = self.case
        pieces = context.for_validator(case, evidence)
        # After an interruption, a reading of a failure must not count as that of a pass.
        role, name = roles.validator(case.harness), f"validator, passed: {evidence.passed}"
        review = play(role, case, pieces, trace, pictures_of=evidence, name=name)
        case.progress.notes["the validator's reading"] = review.explanation
        if evidence.passed and review.reject:
            return _objection(f"The validator rejected it: {review.explanation}")
        return evidence

    def _merge(self, lesson: Lesson, trace: Trace) -> Evidence:
        case, setting = self.case, self.case.harness.setting
        with trace.child("gates", "code that never ran"):
            consent = ask_consent(case)
        if consent and consent.answer == "refused":
            return _objection(
                "A person refused this change to code that never ran.", consent.effect
            )
        # No free text goes in: it may quote a backend, and a line of it could pass for a trailer.
        lines = [f"Source: {source}" for source in case.task.inputs]
        lines += [
            f"Lesson: {lesson.id}",
            *([f"Allowed as request {consent.id}"] if consent else []),
        ]
        body = "\n".join([*lines, "", REPAIR_TRAILER])
        with trace.child("gates", "merge") as span, case.harness.merging:
            files = case.workspace.react_files()
            evidence = case.checks.merge(files, f"Repair {case.task.unit}", body)
            if evidence.passed:
                setting.app.react = files
                memory.remember(setting, lesson)
            span.keep(evidence=case.harness.mask(evidence.text), diff=lesson.diff)
            span.note(passed=evidence.passed)
        return evidence

    def _note(self, attempt: str, evidence: Evidence, trace: Trace) -> None:
        said = self.case.harness.mask(evidence.summary).splitlines()[0][:_LONGEST_LINE]
        self.case.progress.tried.append(f"{attempt}: {'verified' if evidence.passed else said}")
        if not evidence.passed:
            trace.fail(evidence.cause, said)

    def _repeats(self) -> list[bool]:
        """For each attempt but the first, whether it failed as the one before it did."""
        return [a.summary == b.summary for a, b in pairwise(self.case.progress.failures)]

    def _stop_if_hopeless(self) -> None:
        case, failures = self.case, self.case.progress.failures
        if _waiting(case.harness, case.task):
            raise Stop("spec", "It needs something that a person must allow.")
        if self._repeats()[-2:] == [True, True]:
            raise Stop(failures[-1].cause, "It failed alike again, after a prompt to reflect.")
        if len(failures) > case.harness.setting.spec.runtime.max_retries:
            raise Stop(failures[-1].cause, "Its retries are used up (runtime.max_retries).")

    def _give_up(self, stop: Stop, trace: Trace) -> Outcome:
        """The edits were never on the branch, so there is nothing to undo."""
        case, progress = self.case, self.case.progress
        reason = " ".join(case.harness.mask(stop.reason).split())[:_LONGEST_LINE]
        trace.fail(stop.cause, reason)
        trace.keep(diff=case.harness.mask(case.workspace.diff()))
        ending = "The next run goes on from here." if stop.can_resume else "Nothing was kept."
        waiting = _waiting(case.harness, case.task)
        outcome = Outcome(
            merged=False,
            tried=progress.tried,
            cause=stop.cause,
            ending=[f"The repair stopped. {reason} {ending}", *map(str, waiting)],
        )
        if not stop.can_resume:
            progress.outcome, progress.waiting = outcome, [each.id for each in waiting]
            progress.edits, progress.conversations = {}, {}
        elif stop.cause == "context":
            progress.conversations = {}  # The API may refuse them again. The edits stay.
        case.save()
        return outcome


def _objection(summary: str, *details: str) -> Evidence:
    return Evidence(passed=False, summary=summary, details=list(details))
