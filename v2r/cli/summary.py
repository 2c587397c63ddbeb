"""What is printed when a run ends."""

from collections.abc import Mapping, Sequence

from v2r.cli.terminal import say, say_json
from v2r.records.progress import read_progress
from v2r.reports.facts import facts_of
from v2r.reports.next_step import next_command
from v2r.reports.review.queue import items_of
from v2r.reports.wording import counted, first_line, routes_of
from v2r.specs.run import Failure, Origin, PageResult, Run, tally

_STYLES = {"verified": "green", "accepted": "blue", "needs_review": "red", "unverified": "yellow"}
_MOST_ERRORS = _MOST_CAUSES = 10


def show_runs(outcomes: Sequence[Run | Failure], as_json: bool) -> int:
    """Returns the exit status."""
    runs = [each for each in outcomes if isinstance(each, Run)]
    failures = [each for each in outcomes if isinstance(each, Failure)]
    if as_json:
        documents = [run.document() for run in runs]
        several = {"runs": documents, "failures": [each.model_dump() for each in failures]}
        say_json(several if outcomes[1:] else documents[0])
    for run in runs:
        if as_json:
            for note in run.document()["notes"]:
                say(note, stderr=True)
        else:
            _show_run(run)
    for failure in failures:
        say(f"error: {failure.source}: {failure.error}", "bold red", stderr=True)
        say(failure.cure, stderr=True)
    if outcomes[1:] and not as_json:
        _show_overview(outcomes)
    return 2 if failures else int(any(run.needs_attention for run in runs))


def show_pages(pages: list[PageResult], origins: Mapping[str, list[Origin]] | None = None) -> None:
    """Each page's status, and then each cause once. Without `origins` there is no run to cure."""
    _show_statuses(sorted(pages, key=lambda page: page.needs_attention))
    causes = [item for item in items_of(pages, origins or {}) if not item.is_optional]
    for item in causes[:_MOST_CAUSES]:
        say(f"\n{counted(item.pages, 'page'):13} {first_line(item.cause)}", "bold")
        say(f"{'':13} {routes_of(item.pages)}")
        if origins is not None or item.kind == "no baseline":
            say(f"{'':13} {item.cure}")
    if causes[_MOST_CAUSES:]:
        say(f"\nThe report lists {counted(causes[_MOST_CAUSES:], 'more cause')}.")
    for reason in {page.reason for page in pages if page.status == "pending" and page.reason}:
        say(f"\n{reason}")
    say(f"\n{tally(pages)}", "bold")


def _show_statuses(pages: list[PageResult]) -> None:
    for page in pages:
        facts = [
            *(["waiting for sign-off"] if page.waiting else []),
            *([f"coverage {page.coverage:.0%}"] if page.coverage is not None else []),
            *([f"bridged: {', '.join(page.bridged)}"] if page.bridged else []),
        ]
        line = f"{page.status:13} {page.route:32} {'; '.join(facts)}"
        say(line.rstrip(), _STYLES.get(page.status, "dim"))


def _show_overview(outcomes: Sequence[Run | Failure]) -> None:
    width = max(len(each.source) for each in outcomes)
    say(f"{len(outcomes)} repositories", "bold")
    for each in outcomes:
        if isinstance(each, Failure):
            outcome, style = f"could not run: {each.error.splitlines()[0]}", "red"
        else:
            outcome, style = tally(each.pages), "yellow" if each.needs_attention else "green"
        say(f"{each.source:{width}}  {outcome}", style)


def _show_run(run: Run) -> None:
    show_pages(run.pages, run.origins)
    charged = {error for page in run.pages for error in page.errors}
    others = [str(error).splitlines()[0] for error in run.errors if error not in charged]
    for error in others[:_MOST_ERRORS]:
        say(error, "red")
    if len(others) > _MOST_ERRORS:
        say(f"The report lists all {len(run.errors)} errors.")
    for fact in facts_of(run):
        say(fact)
    for note in run.notes:
        say(note, "yellow")
    say(f"Run:    {run.id}")
    if run.head:
        say(f"Branch: {run.branch} at {run.head[:10]}")
        say(f"Report: {run.report}")
    if run.advice:
        say(run.advice, "yellow")
    if progress := read_progress(run.folder):
        say(f"Now:    {progress}\n", "bold")
    else:
        say(f"Next:   {next_command(run)}\n", "bold")
