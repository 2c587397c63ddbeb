"""The review queue's commands. The web app does nothing that one of them cannot."""

from __future__ import annotations

import shlex
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Exit, Option, Typer

from v2r.cli.arguments import PAGE_HELP, AsJson, RunName
from v2r.cli.terminal import say, say_json
from v2r.specs.errors import V2RError

if TYPE_CHECKING:
    from v2r.reports.review.queue import Item
    from v2r.specs.run import Outcome, PageResult, Run

_MOST_FINDINGS_LISTED = 5
_LONGEST_RUN_SECONDS = 24 * 3600
_TARGET_HELP = f"{PAGE_HELP} A file that names an item stands for the pages that it covers."
Target = Annotated[str, Argument(metavar="ROUTE", help=_TARGET_HELP)]
Targets = Annotated[list[str], Argument(metavar="ROUTE...", help=_TARGET_HELP)]
Request = Annotated[str, Argument(metavar="ID", help="A request, as `review list` names it.")]
Reviewer = Annotated[str, Option(help="Who decides. Default: your name in git.")]

review = Typer()


@review.callback(invoke_without_command=True)
def serve(context: Context, run: RunName = None) -> None:
    """Decide on the pages that wait. With no subcommand, in a local web app."""
    from v2r.flows.runs import records
    from v2r.reports.review.server import review_app

    context.obj = run
    if not context.invoked_subcommand:
        found = _result(context, run)
        with review_app(found, records(), lambda *asked: _again(found, *asked)) as address:
            say(address)
            if sys.stdout.isatty():
                webbrowser.open(address)
            _serve_until_interrupted()


@review.command("list")
def list_items(context: Context, run: RunName = None, as_json: AsJson = False) -> None:
    """List the queue, grouped by cause."""
    from v2r.environments.paths import state_home
    from v2r.records.repairs import RepairRecords
    from v2r.reports.review.permissions import waiting_requests
    from v2r.reports.review.queue import review_queue

    found = _result(context, run)
    items = review_queue(found)
    requests = waiting_requests(found, RepairRecords(state_home()))
    for item in items:
        _note_as_shown(found, item.pages, [] if as_json else item.others)
    if as_json:
        asked = [each.model_dump(include={"id", "unit", "route", "effect"}) for each in requests]
        say_json({"run": found.id, "items": [item.document() for item in items], "requests": asked})
    else:
        for request in requests:
            say(f"{'request':12} {request.unit}", "bold")
            say(f"{'':12} {request}")
        for item in items:
            say(f"{item.kind:12} {item.name}", "bold")
            for line in _summary_of(item):
                say(f"{'':12} {line}")
        say(f"{len(items) + len(requests)} in the queue")
    raise Exit(int(any(item.lead.needs_attention for item in items)))


@review.command()
def show(context: Context, route: Target, run: RunName = None) -> None:
    """Print an item: its evidence, what was tried, and how to see it."""
    from v2r.reports.review.export import hand_over

    found = _result(context, run)
    item = _item(found, route)
    _note_as_shown(found, item.pages, item.others)
    say(hand_over(found, item, for_terminal=True))


@review.command()
def accept(
    context: Context,
    routes: Targets,
    reason: Annotated[str, Option(help="Why this difference is fine.")],
    by: Reviewer = "",
    run: RunName = None,
    as_json: AsJson = False,
) -> None:
    """Accept a page as it is. The acceptance lapses when its evidence or code changes."""
    _decide(_result(context, run), routes, "accepted", by, reason, as_json)


@review.command()
def reject(
    context: Context,
    routes: Targets,
    note: Annotated[str, Option("--note", "--reason", help="What is wrong.")],
    by: Reviewer = "",
    run: RunName = None,
    as_json: AsJson = False,
) -> None:
    """Send a page back with a note, also one that was verified or accepted."""
    _decide(_result(context, run), routes, "rejected", by, note, as_json)


@review.command()
def allow(context: Context, request: Request, by: Reviewer = "", run: RunName = None) -> None:
    """Let Claude do what it asked for, when it next repairs that unit."""
    _answer(_result(context, run), request, by, allow=True)


@review.command()
def refuse(context: Context, request: Request, by: Reviewer = "", run: RunName = None) -> None:
    """Deny Claude what it asked for."""
    _answer(_result(context, run), request, by, allow=False)


@review.command()
def export(
    context: Context,
    route: Annotated[str | None, Argument(help=f"{_TARGET_HELP} Default: all items.")] = None,
    out: Annotated[Path, Option(help="The folder to write to.")] = Path("v2r-review"),
    run: RunName = None,
) -> None:
    """Write items as Markdown with pictures, for tickets."""
    from v2r.reports.review.export import exported
    from v2r.reports.review.queue import review_queue

    found = _result(context, run)
    for item in [_item(found, route)] if route else review_queue(found):
        files = exported(found, item)
        for name, content in files.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(content)
        say(out.resolve() / next(iter(files)))


@review.command("open")
def open_apps(context: Context, route: Target, run: RunName = None) -> None:
    """Serve both apps, and print the way to a page's first difference."""
    from v2r.reports.review.apps import both_apps
    from v2r.specs.scenarios import describe

    found = _result(context, run)
    page = _pages(found, route)[0]
    difference = page.verdict and page.verdict.difference
    with both_apps(found) as apps:
        for name, origin in apps.items():
            say(f"{name:6} {origin}{difference.url if difference else page.url or '/'}")
        for number, step in enumerate(difference.steps if difference else [], 1):
            say(f"{number}. {describe(step)}")
        _serve_until_interrupted()


def _result(context: Context, name: str | None) -> Run:
    """`--run` may come before the subcommand or after it."""
    from v2r.flows.runs import find_run

    return find_run(name or context.obj, finished=True)


def _summary_of(item: Item) -> list[str]:
    findings = [line for words in item.lead.findings.values() for line in words.splitlines()]
    lines = [item.cause.splitlines()[0]]
    if len(findings) > 1:
        lines += [f"- {line}" for line in findings[:_MOST_FINDINGS_LISTED]]
    if more := findings[_MOST_FINDINGS_LISTED:]:
        lines.append(f"- and {len(more)} more: v2r review show {item.lead.id}")
    lines.append(f"Pages: {', '.join(page.route for page in item.covered)}")
    if item.others:
        lines.append(f"With other differences too: {', '.join(e.route for e in item.others)}")
    return lines


def _note_as_shown(
    run: Run, pages: list[PageResult], only_named: list[PageResult]
) -> list[PageResult]:
    """Returns those that the terminal last showed with other findings or decisions."""
    from v2r.flows.runs import records

    now = {page.id: f"{sorted(page.findings)} {len(page.decisions)}" for page in pages}
    now |= {page.id: "" for page in only_named}
    before = records().shown(run.source, now)
    return [page for page in pages if before.get(page.id) not in (None, now[page.id])]


def _pages(run: Run, name: str) -> list[PageResult]:
    from v2r.flows.runs import find_page
    from v2r.reports.review.queue import review_queue

    items = (item for item in review_queue(run) if item.name == name != item.lead.route)
    return next((item.covered for item in items), None) or [find_page(run, name)]


def _item(run: Run, name: str) -> Item:
    from v2r.reports.review.queue import Item, item_of

    page = _pages(run, name)[0]
    if not (item := item_of(run, page)):
        raise V2RError(
            f"{page.route} is {page.status}, and not in the queue.", "`v2r report` shows it."
        )
    return Item(item.kind, item.name, sorted(item.pages, key=lambda each: each is not page))


def _decide(
    run: Run, names: list[str], outcome: Outcome, who: str, why: str, as_json: bool
) -> None:
    from v2r.cli.summary import show_runs
    from v2r.flows.runs import find_run, records
    from v2r.reports.html import write_run_report
    from v2r.reports.review.decisions import decide, state_of

    pages = [page for name in names for page in _pages(run, name)]
    if outcome == "accepted" and (changed := _note_as_shown(run, pages, [])):
        lines = [
            f"{page.route} is not as it was shown to you:\n{_findings_of(page)}"
            + "".join(f"\n{each}" for each in page.decisions[-1:])
            for page in changed
        ]
        raise V2RError("\n".join(lines), "To accept it as it is now, run this command again.")
    try:
        decide(run, records(), [*map(state_of, pages)], outcome, who, why)
    finally:
        records().shown(run.source, dict.fromkeys(page.id for page in pages))
    for page in pages if outcome == "accepted" else []:
        say(f"Accepted {page.route}\n{_findings_of(page)}".rstrip(), stderr=True)
    write_run_report(run, records())
    raise Exit(show_runs([find_run(run.id, finished=True)], as_json))


def _findings_of(page: PageResult) -> str:
    return indent("\n".join(page.findings.values()), "  ")


def _answer(run: Run, request: str, who: str, *, allow: bool) -> None:
    from v2r.environments.paths import state_home
    from v2r.records.repairs import RepairRecords
    from v2r.reports.review.permissions import answer

    answered = answer(run, RepairRecords(state_home()), request, who, allow=allow)
    say(f"{answered.answer.title()}: {answered.effect}")
    say(f"To go on: v2r rerun {shlex.quote(answered.route)} --coder claude")


def _again(run: Run, command: str, page: PageResult) -> None:
    """In a process of its own, because a flow wants the main thread."""
    from v2r.environments.process import children as processes

    words = [sys.executable, "-P", "-m", "v2r.cli", command, page.id, f"--run={run.id}"]
    log = run.folder / "logs" / "review.log"
    ended = processes.run(words, cwd=Path.cwd(), log=log, timeout=_LONGEST_RUN_SECONDS)
    if ended.returncode not in (0, 1):
        raise V2RError(f"v2r {command} could not run.", ended.tail(5))


def _serve_until_interrupted() -> None:
    say("Press Ctrl-C to stop.", stderr=True)
    with suppress(KeyboardInterrupt):
        threading.Event().wait()
