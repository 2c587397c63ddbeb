"""The commands that keep migrations running unattended."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zoneinfo import available_timezones

from typer import Argument, Context, Option, Typer

from v2r.cli.arguments import DEFAULT_JOBS, AsJson, Coder, Jobs, Push, Repos, SpecFiles, with_specs
from v2r.cli.terminal import say, say_json
from v2r.specs.errors import V2RError

if TYPE_CHECKING:
    from v2r.specs.schedules import Schedule

if TYPE_CHECKING:
    from v2r.flows.scheduling.deployments import Schedules

Names = Annotated[list[str], Argument(metavar="NAME...", help="A schedule's name or repository.")]

schedules = Typer()


def schedule(
    repos: Repos,
    cron: Annotated[str, Option(help='When to run, such as "0 3 * * 1-5".')],
    timezone: Annotated[str, Option(help="Of the cron expression, such as Europe/Paris.")] = "UTC",
    spec: SpecFiles = None,
    coder: Coder = None,
    jobs: Jobs = DEFAULT_JOBS,
    push: Push = False,
    as_json: AsJson = False,
) -> None:
    """Migrate on a schedule, which `v2r serve` runs. It replaces a repository's earlier one."""
    from v2r.flows.scheduling.admission import admitted

    if timezone not in available_timezones():
        raise V2RError(
            f"There is no time zone named {timezone}.", "Give a name such as Asia/Tokyo or UTC."
        )
    apps = [(admitted(repo, file, coder), file) for repo, file in with_specs(repos, spec)]
    settings = {"coder": coder, "jobs": jobs, "push": push}
    with _opened() as kept:
        names = [
            kept.add(app, cron, timezone, {"spec": file and str(file.absolute()), **settings})
            for app, file in apps
        ]
        _show([each for each in kept.listed() if each.name in names], as_json)


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="On loopback. 0: any free one.")] = 4200,
    at_once: Annotated[int, Option(min=1, max=64, help="How many migrations may run.")] = 1,
) -> None:
    """Run the schedules, and Prefect's server with its UI unless PREFECT_API_URL names one."""
    from v2r.flows.scheduling import service

    def announce(address: str, password: Path | None) -> None:
        say(address)
        if password:
            say(f"The UI asks for the password in {password}.", stderr=True)
        say("Running the schedules. Press Ctrl-C to stop.", stderr=True)

    with suppress(KeyboardInterrupt):
        service.serve(port, at_once, announce)


@schedules.callback(invoke_without_command=True)
def list_by_default(context: Context, as_json: AsJson = False) -> None:
    """List, pause, resume or remove schedules."""
    if not context.invoked_subcommand:
        list_schedules(as_json)


@schedules.command("list")
def list_schedules(as_json: AsJson = False) -> None:
    """List the schedules, each with its last run."""
    with _opened() as kept:
        _show(kept.listed(), as_json)


@schedules.command()
def pause(names: Names, as_json: AsJson = False) -> None:
    """Start no further runs. One that is under way goes on."""
    _change("pause", names, as_json)


@schedules.command()
def resume(names: Names, as_json: AsJson = False) -> None:
    """Let paused schedules run again."""
    _change("resume", names, as_json)


@schedules.command()
def remove(names: Names, as_json: AsJson = False) -> None:
    """Remove schedules. Runs, decisions and branches stay."""
    _change("remove", names, as_json)


def _change(action: str, names: list[str], as_json: bool) -> None:
    with _opened() as kept:
        for name in names:
            getattr(kept, action)(name)
        _show(kept.listed(), as_json)


@contextmanager
def _opened() -> Iterator[Schedules]:
    from v2r.flows.scheduling.service import reach_schedules

    with ExitStack() as held:
        is_served = reach_schedules(held)
        # Prefect reads its settings as it is imported.
        from v2r.flows.prefect.client import connected
        from v2r.flows.scheduling.deployments import Schedules

        yield Schedules(held.enter_context(connected()))
    if not is_served:
        say("Schedules run only while `v2r serve` does, and it is not running.", stderr=True)


def _show(listed: list[Schedule], as_json: bool) -> None:
    if as_json:
        say_json({"schedules": [each.model_dump() for each in listed]})
        return
    for each in listed:
        say(f"{each.name}  {each.cron} ({each.timezone}){', paused' * each.paused}", "bold")
        say(f"  {each.source}")
        say(f"  {(each.last_run or 'It has not run yet.').splitlines()[0]}")
    if not listed:
        say("There are no schedules.")
