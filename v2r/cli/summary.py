"""What is printed when a run ends."""

from v2r.cli.terminal import say, say_json
from v2r.reports.summary import next_command
from v2r.specs.run import PageResult, Run, tally

_STYLES = {"verified": "green", "accepted": "blue", "needs_review": "red", "unverified": "yellow"}
_MOST_ERRORS = 10


def show_runs(runs: list[Run], as_json: bool) -> int:
    """Returns the exit status."""
    if as_json:
        documents = [run.document() for run in runs]
        say_json(documents[0] if len(runs) == 1 else {"runs": documents})
    for run in runs:
        if as_json:
            for note in run.document()["notes"]:
                say(note, stderr=True)
        else:
            _show_run(run)
    return int(any(run.needs_attention for run in runs))


def show_pages(pages: list[PageResult]) -> None:
    for page in pages:
        facts = [
            *(["waiting for sign-off"] if page.waiting else []),
            *([f"coverage {page.coverage:.0%}"] if page.coverage is not None else []),
            *([f"bridged: {', '.join(page.bridged)}"] if page.bridged else []),
        ]
        line = f"{page.status:13} {page.route:32} {'; '.join(facts)}"
        say(line.rstrip(), _STYLES.get(page.status, "dim"))
        if page.reason and page.needs_attention:
            say(f"{'':13} {page.reason.splitlines()[0]}")
    say(f"\n{tally(pages)}", "bold")


def _show_run(run: Run) -> None:
    show_pages(run.pages)
    for error in run.errors[:_MOST_ERRORS]:
        say(str(error).splitlines()[0], "red")
    if len(run.errors) > _MOST_ERRORS:
        say(f"The report lists all {len(run.errors)} errors.")
    for note in run.notes:
        say(note, "yellow")
    say(f"Run:    {run.id}")
    if run.head:
        say(f"Branch: {run.branch} at {run.head[:10]}")
        say(f"Report: {run.report}")
    if run.advice:
        say(run.advice, "yellow")
    say(f"Next:   {next_command(run)}\n", "bold")
