"""The review queue's commands. The web app does nothing that one of them cannot."""

from __future__ import annotations

import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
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
_TARGET_HELP = f"{PAGE_HELP} Or an item of the queue, by its id or its file."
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
    from v2r.flows.review_targets import note_items_as_shown
    from v2r.records.repairs import RepairRecords
    from v2r.reports.review.decisions import in_force
    from v2r.reports.review.permissions import waiting_requests
    from v2r.reports.review.queue import review_queue
    from v2r.reports.wording import routes_of

    found = _result(context, run)
    items = review_queue(found)
    requests = waiting_requests(found, RepairRecords(state_home()))
    decided = in_force(found.pages)
    note_items_as_shown(found, items)
    if as_json:
        asked = [each.document() for each in requests]
        decisions = [
            each.model_dump(mode="json", include={"outcome", "who", "when", "why"})
            | {"id": each.id, "pages": [page.id for page in pages]}
            for each, pages in decided
        ]
        queue = {"items": [item.document() for item in items], "requests": asked}
        say_json({"run": found.id, **queue, "decisions": decisions})
    else:
        for request in requests:
            _say_entry("request", request.unit, [str(request)])
        for item in items:
            _say_entry(item.kind, f"{item.name} [{item.id}]", _summary_of(item))
        for decision, pages in decided:
            _say_entry("decided", f"{routes_of(pages)} [{decision.id}]", [str(decision)])
        say(f"{len(items) + len(requests)} in the queue")
    raise Exit(int(not all(item.is_optional for item in items)))


@review.command()
def show(context: Context, route: Target, run: RunName = None) -> None:
    """Print an item, or all that is open on a page: the evidence, and what was tried."""
    from v2r.flows.review_targets import find_target, note_as_shown
    from v2r.reports.review.export import hand_over

    found = _result(context, run)
    target = find_target(found, route)
    item = target.open_item()
    note_as_shown(found, [target])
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
    """Accept an item's differences, or a page as it is, until the evidence or code changes."""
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
def undo(
    context: Context,
    name: Annotated[
        str, Argument(metavar="ID", help="A decision. Or a page, for the last decision on it.")
    ],
    by: Reviewer = "",
    run: RunName = None,
    as_json: AsJson = False,
) -> None:
    """Withdraw a decision. It stays on record."""
    from v2r.flows.runs import find_page, records
    from v2r.reports.review import decisions

    found = _result(context, run)
    if any(each.id == name for page in found.pages for each in page.decisions):
        decisions.undo(found, records(), name, by)
    else:
        page = find_page(found, name)
        if not (standing := [each for each in page.decisions if not page.is_undone(each)]):
            raise V2RError(f"{page.route} has no decision.", "`v2r review list` shows them.")
        decisions.undo(found, records(), standing[-1].id, by, [page.id])
    _end_with_status(found, as_json)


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
    from v2r.flows.review_targets import find_target
    from v2r.reports.review.export import exported
    from v2r.reports.review.queue import review_queue

    found = _result(context, run)
    for item in [find_target(found, route).open_item()] if route else review_queue(found):
        files = exported(found, item)
        for name, content in files.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(content)
        say(out.resolve() / next(iter(files)))


@review.command("open")
def open_apps(context: Context, route: Target, run: RunName = None) -> None:
    """Serve both apps, and print the way to a page's first difference."""
    from v2r.flows.review_targets import find_target
    from v2r.reports.review.apps import both_apps

    found = _result(context, run)
    target = find_target(found, route)
    differences = (each.difference for each in (target.item.shown if target.item else []))
    first = next((each.sightings[0] for each in differences if each), None)
    with both_apps(found) as apps:
        for name, origin in apps.items():
            say(f"{name:6} {origin}{first.frame.url if first else target.pages[0].url or '/'}")
        for number, step in enumerate(first.steps[1:] if first else [], 1):
            say(f"{number}. {step}")
        _serve_until_interrupted()


def _result(context: Context, name: str | None) -> Run:
    """`--run` may come before the subcommand or after it."""
    from v2r.flows.runs import find_run

    return find_run(name or context.obj, finished=True)


def _say_entry(kind: str, title: str, lines: list[str]) -> None:
    say(f"{kind:12} {title}", "bold")
    for line in lines:
        say(f"{'':12} {line}")


def _summary_of(item: Item) -> list[str]:
    words = [line for each in item.shown for text in each.words for line in text.splitlines()]
    lines = item.cause.splitlines()[:1]
    if words[1:] and item.kind in ("error", "difference"):
        lines += [f"- {line}" for line in words[:_MOST_FINDINGS_LISTED]]
        if more := words[_MOST_FINDINGS_LISTED:]:
            lines.append(f"- and {len(more)} more: v2r review show {item.id}")
    lines.append(f"Pages: {', '.join(page.route for page in item.pages)}")
    if item.others:
        lines.append(f"Also held up by something else: {', '.join(e.route for e in item.others)}")
    return [*lines, item.cure]


def _decide(
    run: Run, names: list[str], outcome: Outcome, who: str, why: str, as_json: bool
) -> None:
    from v2r.flows.review_targets import find_target, forget_shown, note_as_shown
    from v2r.flows.runs import records
    from v2r.reports.review.decisions import decide

    targets = [find_target(run, name) for name in names]
    if outcome == "accepted" and (changed := note_as_shown(run, targets)):
        raise V2RError(
            "\n".join(f"{each.title} is not as it was shown to you:\n{each}" for each in changed),
            "To accept it as it is now, run this command again.",
        )
    try:
        name = decide(
            run, records(), [e for each in targets for e in each.states], outcome, who, why
        )
    finally:
        forget_shown(run, targets)
    for target in targets if outcome == "accepted" else []:
        say(f"Accepted {target.title}\n{target}".rstrip(), stderr=True)
    say(f"To undo: v2r review undo {name}", stderr=True)
    _end_with_status(run, as_json)


def _end_with_status(run: Run, as_json: bool) -> None:
    from v2r.cli.summary import show_runs
    from v2r.flows.runs import find_run, records
    from v2r.reports.html import write_run_report

    write_run_report(run, records())
    raise Exit(show_runs([find_run(run.id, finished=True)], as_json))


def _answer(run: Run, request: str, who: str, *, allow: bool) -> None:
    from v2r.environments.paths import state_home
    from v2r.flows.runs import records
    from v2r.records.repairs import RepairRecords
    from v2r.reports.html import write_run_report
    from v2r.reports.review.permissions import answer, told

    say("\n".join(told(answer(run, RepairRecords(state_home()), request, who, allow=allow))))
    write_run_report(run, records())


def _again(run: Run, command: str, pages: list[PageResult]) -> str:
    """In a process of its own, because a flow wants the main thread."""
    from v2r.environments.process import children as processes

    words = [sys.executable, "-P", "-m", "v2r.cli", command, f"--run={run.id}"]
    words += ["--", *(page.id for page in pages)]
    log = run.folder / "logs" / "review.log"
    ended = processes.run(words, cwd=Path.cwd(), log=log, timeout=_LONGEST_RUN_SECONDS)
    return f"{ended.tail(4)}\nIts exit status was {ended.returncode}. See {log}."


def _serve_until_interrupted() -> None:
    say("Press Ctrl-C to stop.", stderr=True)
    with suppress(KeyboardInterrupt):
        threading.Event().wait()
