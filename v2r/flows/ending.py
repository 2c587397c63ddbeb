"""What follows a run's result: the webhook, the report and the push."""

from v2r.environments.branches import push
from v2r.environments.repository import Repository
from v2r.flows.runs import records
from v2r.flows.webhook import announce
from v2r.reports.html import write_run_report
from v2r.reports.review.decisions import reviewed
from v2r.specs.run import Run


def conclude(run: Run, earlier: Run | None, push_to: Repository | None) -> Run:
    """The run with its decisions, announced and reported. A push that fails loses neither."""
    if webhook := run.spec.notify.webhook:
        before = earlier and reviewed(earlier, records())
        if failure := announce(webhook, reviewed(run, records()), before):
            run.notes.append(failure)
            records().save(run)
    write_run_report(run, records())
    if push_to and run.head:
        push(push_to, run.head)
    return reviewed(run, records())
