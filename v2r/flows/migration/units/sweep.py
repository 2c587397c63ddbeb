"""The final sweep: gates and judges the branch's last commit, with repairs and edits by hand."""

from collections.abc import Mapping

from v2r.flows.branch.commits import is_built_from
from v2r.flows.branch.conflicts import judge_conflicts
from v2r.flows.branch.history import History
from v2r.flows.migration.reuse.carrying import Past, lasting_fingerprint, may_keep
from v2r.flows.migration.reuse.reach import changed_sources, reaches
from v2r.flows.migration.units.basis import Code
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.faults import gate_errors
from v2r.flows.migration.units.loop import Attempt
from v2r.flows.migration.units.unit_tests import judge_tests
from v2r.flows.migration.units.validator import fingerprint
from v2r.flows.migration.units.workbench import Workbench
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult


class Sweep:
    """Of one commit. Making it runs the gates, and has the workbench adopt that commit."""

    def __init__(self, bench: Workbench, history: History, translation: Draft, past: Past) -> None:
        self._bench, self._past = bench, past
        self.files = files = _committed_files(history)
        self._edited = list(filter(is_built_from, history.edited_by_hand()))
        self._repaired = set(filter(history.is_repaired, self._edited))
        self._edited_since = set(history.edited_since(past.head)) if past.head else set()
        bench.adopt(Attempt(translation.as_mended(files), bench.gates.check(files)))
        self._code = Code(translation, files, self._edited)
        if past.head and past.kept and bench.adopted.gated.dist:
            self._keep_unreached_verdicts(history.changes_since(past.head))
        original = bench.original
        failed = bench.gates.run_commands(bench.run.spec.acceptance.commands)
        bench.gate_errors += [
            *judge_conflicts(history, translation),
            *gate_errors("command-failed", failed, translation),
            *judge_tests(original.project, bench.gates.run_tests(), original.test_results),
        ]

    def judge(self, page: PlannedPage) -> PageResult:
        """The last word on a page, with the fingerprint and the basis that decisions hang on."""
        adopted, result = self._bench.adopted, self._bench.judge(page)
        if adopted.gated.dist:
            code = {path: self.files.get(path, b"") for path in adopted.draft.files_of(page.uses)}
            lasting = lasting_fingerprint(self._past, page, result, code, self._edited_since)
            result.fingerprint = lasting or fingerprint(result, code)
            result.basis = self._code.basis(page, result)
        return result

    def edits_by_hand(self, page: PlannedPage) -> list[str]:
        return [path for path in self._edits_reaching(page) if path not in self._repaired]

    def _edits_reaching(self, page: PlannedPage) -> list[str]:
        draft = self._bench.adopted.draft
        own = draft.files_of(page.uses)
        return [path for path in self._edited if path in own or not draft.source_of(path)]

    def _keep_unreached_verdicts(self, changes: Mapping[str, tuple[str, str]]) -> None:
        bench = self._bench
        changed = changed_sources(
            changes, bench.adopted.draft, bench.original.project, bench.run.plan
        )
        for page in bench.pages:
            verdict = self._past.kept[page.id].verdict if page.id in self._past.kept else None
            if (
                verdict
                and not reaches(changed, page, verdict, bench.targets)
                and may_keep(self._past, changed or set(), self._edits_reaching(page))
            ):
                bench.browser.keep(page.id, bench.adopted.gated, verdict)


def _committed_files(history: History) -> dict[str, bytes]:
    paths = {name: history.app_dir / name for name in filter(is_built_from, history.tracked())}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not path.is_symlink()
    }
