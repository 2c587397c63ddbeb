"""The tests gate: a test that passed before and fails now blocks the sources that it tests."""

from collections.abc import Callable

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project import Project
from v2r.migrators.unit_tests import subjects_of, unit_tests_of
from v2r.specs.builds import CaseResult
from v2r.specs.translation import Diagnostic


def judge_tests(
    project: Project, now: list[CaseResult], run_original: Callable[[], list[CaseResult] | None]
) -> list[Diagnostic]:
    """The Vue app's tests are run only if there is a failure to excuse."""
    failed = [case for case in now if case.failure]
    before = run_original() if failed else []
    originals = {output: path for path, output in unit_tests_of(project).items()}
    found = []
    for case in failed:
        original = originals.get(case.file)
        fields = {
            "test": case.file,
            "title": f"“{case.title}”" if case.title else "the suite",
            "failure": case.failure,
        }
        if original is None:
            history = "fails"
        elif before is None:
            history = "fails, and the Vue app's tests could not be run to see if it did before"
        elif _passed(case, [each for each in before if each.file == original]):
            history = "passed on the Vue app and fails now"
        else:
            found.append(diagnostic("test-failed-before", original, 1, **fields))
            continue
        # A file that is no source reaches every page.
        subjects = subjects_of(original, project) if original else []
        # A router or a store beside a component is only the setting of its test.
        blocked = [each for each in subjects if each.endswith(".vue")] or subjects
        found += [
            diagnostic("test-failed", file, 1, history=history, **fields)
            for file in blocked or [original or case.file]
        ]
    return found


def _passed(case: CaseResult, earlier: list[CaseResult]) -> bool:
    """The runners spell generated titles differently, so an unknown title goes by its file."""
    same = [each for each in earlier if each.title == case.title]
    return any(not each.failure for each in same or earlier)
