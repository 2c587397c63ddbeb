"""The commands that read what repairs have left on record."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from v2r.cli.arguments import PAGE_HELP, AsJson, RunName
from v2r.cli.terminal import say, say_json
from v2r.specs.errors import V2RError

if TYPE_CHECKING:
    from v2r.records.repairs import Shelf
    from v2r.specs.repairs import Lesson

Tenant = Annotated[str | None, Option(help="Whose lessons. Default: those of the run's tenant.")]

lessons = Typer(help="List and remove the repairs that Claude has learned.", no_args_is_help=True)


def trace(
    unit: Annotated[
        str | None, Argument(help=f"{PAGE_HELP} Or a file that was repaired. Default: all.")
    ] = None,
    run: RunName = None,
    full: Annotated[bool, Option("--full", help="Also print prompts, replies and output.")] = False,
    otlp: Annotated[str | None, Option(help="Send the spans to this OTLP/HTTP collector.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show what happened to a unit and why: attempts, prompts, tool calls, cost and causes."""
    from v2r.environments.paths import state_home
    from v2r.flows.runs import find_page, find_run
    from v2r.records.repairs import RepairRecords
    from v2r.reports.traces import cause_of, repairs_in

    found = find_run(run)
    repairs = repairs_in(RepairRecords(state_home()).spans(found.id).all())
    pages = found.pages
    if unit:
        named = {page for each in repairs if each.unit == unit for page in each.pages}
        pages = [page for page in pages if page.id in named] or [find_page(found, unit)]
        repairs = [each for each in repairs if any(page.id in each.pages for page in pages)]
    if otlp:
        from v2r.reports.otlp import export

        say(f"Sent {export(repairs, otlp)} spans.", stderr=True)
    tokens, usd = sum(each.tokens for each in repairs), sum(each.usd for each in repairs)
    causes = {page.id: cause_of(page, repairs) for page in pages}
    if as_json:
        listed = [
            page.document() | {"tried": page.tried, "cause": causes[page.id]} for page in pages
        ]
        documents = [each.document() for each in repairs]
        say_json(
            {"run": found.id, "tokens": tokens, "usd": usd, "pages": listed, "repairs": documents}
        )
        return
    for page in pages:
        cause = f", cause: {causes[page.id]}" if causes[page.id] else ""
        say(f"{page.route}: {page.status}{cause}", "bold")
        for line in page.tried or filter(None, [page.reason]):
            say(f"  {line}")
    for repair in repairs:
        say("\n" + "\n".join(repair.lines(full=full)))
    say(f"\n{len(repairs)} repairs, {tokens:,} tokens, ${usd:.4f}")


@lessons.command("list")
def list_lessons(tenant: Tenant = None, run: RunName = None, as_json: AsJson = False) -> None:
    """List a tenant's lessons."""
    shelf = _shelf(tenant, run)
    found = shelf.all()
    if as_json:
        listed = [each.model_dump(mode="json", exclude={"edits", "before"}) for each in found]
        say_json({"tenant": shelf.owner, "lessons": listed})
        return
    for each in found:
        say(f"{each.id} {each.unit}, Vue {each.vue_version}, from the run {each.run}", "bold")
        say(f"  Failure: {each.failure.splitlines()[0]}\n  Repair: {each.advice}")
    say(f"{len(found)} lessons of {shelf.owner}")


@lessons.command()
def remove(
    names: Annotated[list[str], Argument(metavar="ID...")],
    tenant: Tenant = None,
    run: RunName = None,
) -> None:
    """Forget lessons. Their repairs stay on the branch."""
    shelf = _shelf(tenant, run)
    if unknown := [name for name in names if not shelf.get(name)]:
        raise V2RError(f"{shelf.owner} has no lesson {unknown[0]}.", "See `v2r lessons list`.")
    for name in names:
        shelf.remove(name)
        say(f"Removed {name}")


def _shelf(tenant: str | None, name: str | None) -> Shelf[Lesson]:
    from v2r.environments.paths import state_home
    from v2r.flows.runs import find_run
    from v2r.records.repairs import RepairRecords

    if not tenant:
        run = find_run(name)
        tenant = run.spec.governance.tenant or run.source
    return RepairRecords(state_home()).lessons(tenant)
