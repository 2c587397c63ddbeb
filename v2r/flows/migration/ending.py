"""What follows a run's result: its record, the webhook, the report and the push."""

from v2r.environments.git.branches import push
from v2r.environments.git.repository import Repository
from v2r.flows.migration.intake import left_out
from v2r.flows.options import Options
from v2r.flows.runs import records
from v2r.flows.secrets import secrets_of
from v2r.flows.webhook import announce
from v2r.records.repairs import RepairRecords
from v2r.reports.html import write_run_report
from v2r.reports.review.decisions import reviewed
from v2r.specs.run import Run


def conclude(run: Run, earlier: Run | None, repository: Repository, options: Options) -> Run:
    """The run with its decisions, announced and reported. A push that fails loses neither."""
    secrets_of(run, repository).take_out_of(run)
    run.seconds_before = earlier.total_seconds if earlier and earlier.id == run.id else 0
    lasting = [note for note in run.notes if note not in run.asides]
    _save(run, left_out(repository), lasting)
    if webhook := run.spec.notify.webhook:
        before = earlier and reviewed(earlier, records())
        repairs = RepairRecords(records().home)
        if failure := announce(webhook, reviewed(run, records()), before, repairs):
            _save(run, [*run.asides, failure], lasting)
    write_run_report(run, records())
    if options.push and run.head:
        push(repository, run.head)
    return reviewed(run, records())


def _save(run: Run, asides: list[str], lasting: list[str]) -> None:
    run.asides, run.notes = asides, [*asides, *lasting]
    records().save(run)
