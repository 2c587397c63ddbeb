"""The final sweep: gates and judges the branch's last commit, with repairs and edits by hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from v2r.flows.branch.commits import is_built_from
from v2r.flows.branch.conflicts import judge_conflicts
from v2r.flows.branch.history import History
from v2r.flows.migration.reuse.carrying import Past, lasting_fingerprint, may_keep
from v2r.flows.migration.reuse.reach import changed_sources, reaches
from v2r.flows.migration.units.basis import Code
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.end_to_end import run_suite, suite_errors
from v2r.flows.migration.units.faults import gate_errors
from v2r.flows.migration.units.loop import Attempt
from v2r.flows.migration.units.unit_tests import judge_tests
from v2r.flows.migration.units.validator import fingerprint
from v2r.flows.migration.units.versions import Tools, Versions
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult


@dataclass(frozen=True)
class Sweep:
    """Of one commit."""

    versions: Versions
    files: dict[str, bytes]
    _past: Past
    _code: Code
    _edited: list[str]
    _repaired: set[str]
    _edited_since: set[str]

    def judge(self, page: PlannedPage) -> PageResult:
        """The last word on a page, with the fingerprint and the basis that decisions hang on."""
        adopted, result = self.versions.adopted, self.versions.judge(page)
        if adopted.gated.dist:
            code = {path: self.files.get(path, b"") for path in adopted.draft.files_of(page.uses)}
            lasting = lasting_fingerprint(self._past, page, result, code, self._edited_since)
            result.fingerprint = lasting or fingerprint(result, code)
            result.basis = self._code.basis(page, result)
        return result

    def edits_by_hand(self, page: PlannedPage) -> list[str]:
        return [path for path in self._edits_reaching(page) if path not in self._repaired]

    def _edits_reaching(self, page: PlannedPage) -> list[str]:
        draft = self.versions.adopted.draft
        own = draft.files_of(page.uses)
        return [path for path in self._edited if path in own or not draft.source_of(path)]

    def keep_unreached_verdicts(self, changes: Mapping[str, tuple[str, str]]) -> None:
        versions = self.versions
        changed = changed_sources(
            changes, versions.adopted.draft, versions.original.project, versions.run.plan
        )
        for page in versions.pages:
            verdict = self._past.kept[page.id].verdict if page.id in self._past.kept else None
            if (
                verdict
                and not reaches(changed, page, verdict, versions.targets)
                and may_keep(self._past, changed or set(), self._edits_reaching(page))
            ):
                versions.browser.keep(page.id, versions.adopted.gated, verdict)


def gate_branch(
    tools: Tools, history: History, translation: Draft, past: Past, say: Callable[[str], None]
) -> Sweep:
    """Runs every gate on the branch's last commit."""
    files, gates, original = _committed_files(history), tools.gates, tools.original
    versions = tools.starting_from(Attempt(translation.as_mended(files), gates.check(files)))
    failed = gates.run_commands(tools.run.spec.acceptance.commands)
    app, dist = history.app_dir.parent, versions.adopted.gated.dist
    tools.run.suite = run_suite(tools.run, original.build, app, dist, say)
    versions.gate_errors += [
        *suite_errors(tools.run.suite, tools),
        *judge_conflicts(history, translation),
        *gate_errors("command-failed", failed, translation),
        *judge_tests(original.project, gates.run_tests(), original.test_results),
    ]
    edited = list(filter(is_built_from, history.edited_by_hand()))
    repaired = set(filter(history.is_repaired, edited))
    since = set(history.edited_since(past.head)) if past.head else set()
    sweep = Sweep(versions, files, past, Code(translation, files, edited), edited, repaired, since)
    if past.head and past.kept and versions.adopted.gated.dist:
        sweep.keep_unreached_verdicts(history.changes_since(past.head))
    return sweep


def _committed_files(history: History) -> dict[str, bytes]:
    paths = {name: history.app_dir / name for name in filter(is_built_from, history.tracked())}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not path.is_symlink()
    }
