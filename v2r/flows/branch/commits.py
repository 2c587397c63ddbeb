"""Makes each unit a commit that names its sources and its evidence."""

from collections.abc import Mapping

from v2r.baselines.export.playwright_tests import playwright_files
from v2r.baselines.export.publishable import publishable
from v2r.environments.git.filters import ATTRIBUTES_FILE
from v2r.environments.secrets.encrypted import encrypted_in
from v2r.environments.secrets.public_text import public_text
from v2r.flows.branch.history import History
from v2r.flows.migration.units.gates import LOCKFILE
from v2r.flows.migration.units.loop import Attempt
from v2r.specs.plan import Plan, PlannedPage, SharedUnit
from v2r.specs.run import PageResult

TESTS_FOLDER = "e2e/"


def is_built_from(path: str) -> bool:
    """The lockfile and the browser tests come out of the gates, and the attributes are git's."""
    return path not in (LOCKFILE, ATTRIBUTES_FILE) and not path.startswith(TESTS_FOLDER)


def commit_shell(history: History, attempt: Attempt, plan: Plan) -> None:
    """The shell takes every file that no other unit has."""
    units: list[SharedUnit | PlannedPage] = [*plan.shared, *plan.pages]
    others = attempt.draft.files_of(source for unit in units for source in unit.files)
    files = _whole_app(history, attempt)
    history.commit(
        {path: content for path, content in files.items() if path not in others},
        "Migrate the app's shell",
        _body([*plan.shell, *plan.unreachable], attempt),
    )


def commit_shared(
    history: History, attempt: Attempt, unit: SharedUnit, result: PageResult | None
) -> None:
    """`result` is of the page on which the unit was validated."""
    files = attempt.draft.files_of(unit.files)
    evidence = f"\nBrowser: {result.status} on the page {result.id}" if result else ""
    history.commit(files, f"Migrate {unit.files[0]}", _body(unit.files, attempt) + evidence)


def commit_page(history: History, attempt: Attempt, page: PlannedPage, result: PageResult) -> None:
    compared = f" after {result.verdict.checkpoints} checkpoints" if result.verdict else ""
    # A route that the app adds as it runs may have come from a backend.
    name = page.files[0] if page.added_at_run_time and page.files else page.route
    place = "" if page.added_at_run_time else f"; see page {page.id} in the report"
    evidence = f"Browser: {result.status}{compared}{place}"
    history.commit(
        attempt.draft.files_of(page.files),
        f"Migrate the page {name}",
        f"{_body(page.files, attempt)}\n{evidence}",
    )


def commit_demotions(history: History, attempt: Attempt) -> None:
    """Demotion comes after the shell and the shared units were committed, and can change them."""
    body = _body(sorted(attempt.draft.choices.demoted), attempt)
    subject = "Write demoted components as models"
    if attempt.draft.choices.without_kit or attempt.draft.choices.on_vue:
        subject = "Keep the plainer translation of the pages that differed"
    history.commit(_whole_app(history, attempt), subject, body)


def commit_tests(history: History, pages: Mapping[str, PageResult]) -> None:
    """A run that was cut short leaves the tests as they are."""
    if any(page.status == "pending" for page in pages.values()):
        return
    public, mask = public_text(history.repository), encrypted_in(history.repository).mask
    verdicts = {
        id_: publishable(page.verdict, public, mask) for id_, page in pages.items() if page.verdict
    }
    tests = {path: text.encode() for path, text in playwright_files(verdicts).items()}
    gone = [path for path in history.tracked() if path.startswith(TESTS_FOLDER)]
    history.commit(
        dict.fromkeys(gone) | tests,
        "Keep the browser scenarios as Playwright tests",
        "They run without v2r.",
    )


def _whole_app(history: History, attempt: Attempt) -> dict[str, bytes | None]:
    """Every file, with None for those that the app no longer has."""
    gone = dict.fromkeys(filter(is_built_from, history.tracked()))
    return gone | attempt.draft.files | {LOCKFILE: attempt.gated.lockfile.encode()}


def _body(sources: list[str], attempt: Attempt) -> str:
    draft, gated = attempt.draft, attempt.gated
    errors = [each for each in draft.diagnostics if each.severity == "error"]
    own_lint = [each for each in gated.lint if draft.source_of(each.file or "") in sources]
    lint = "not run" if gated.build else "failed" if own_lint else "passed"
    return "\n".join(
        [
            *(f"Source: {source}" for source in sources),
            # Not the message, which may quote a file that is encrypted.
            *(f"Error: {e.file}:{e.line} [{e.code}]" for e in errors if e.file in sources),
            f"Lint: {lint}",
            f"Build: {'failed' if gated.build else 'passed'}",
        ]
    )
