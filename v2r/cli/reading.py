"""The commands that read a run."""

import sys
import webbrowser

from typer import Exit

from v2r.cli.arguments import AsJson, RunName
from v2r.cli.terminal import say


def status(run: RunName = None, as_json: AsJson = False) -> None:
    """Show each page's status."""
    from v2r.cli.summary import show_runs
    from v2r.flows.runs import find_run

    raise Exit(show_runs([find_run(run)], as_json))


def report(run: RunName = None) -> None:
    """Write the HTML report and open it."""
    from v2r.flows.runs import find_run, records
    from v2r.records.progress import read_progress
    from v2r.reports.html import write_run_report

    found = find_run(run)
    progress = read_progress(found.folder)
    # A run that is under way keeps its report fresh, with evidence that it has not stored yet.
    is_kept_fresh = progress and found.report.exists()
    page = found.report if is_kept_fresh else write_run_report(found, records(), progress)
    say(page)
    if sys.stdout.isatty():
        webbrowser.open(page.as_uri())
