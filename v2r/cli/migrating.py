"""The commands that run the flow."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from v2r.cli.arguments import (
    DEFAULT_JOBS,
    PAGE_HELP,
    AsJson,
    Coder,
    Jobs,
    Push,
    Repos,
    RunName,
    SpecFiles,
    with_specs,
)
from v2r.cli.terminal import progress

if TYPE_CHECKING:
    from v2r.flows.options import Options
    from v2r.specs.run import Run


def demo(jobs: Jobs = DEFAULT_JOBS, as_json: AsJson = False) -> None:
    """Migrate a bundled example in a temporary repository."""
    from v2r.flows.demo import example_repository

    migrate([str(example_repository())], jobs=jobs, as_json=as_json)


def migrate(
    repos: Repos,
    spec: SpecFiles = None,
    coder: Coder = None,
    jobs: Jobs = DEFAULT_JOBS,
    push: Push = False,
    as_json: AsJson = False,
) -> None:
    """Write a React app to a branch, and verify each page. Run again to resume or update."""
    from v2r.cli.summary import show_runs
    from v2r.flows.batch import migrate_each
    from v2r.flows.migration.intake import read_job
    from v2r.flows.migration.launch import launch
    from v2r.flows.options import Options

    tasks = with_specs(repos, spec)
    with progress() as show:
        options = Options(show, jobs, push=push, coder=coder)
        outcomes = (
            migrate_each(tasks, options) if tasks[1:] else [launch(read_job(*tasks[0]), options)]
        )
    raise Exit(show_runs(outcomes, as_json))


def verify(
    routes: Annotated[
        list[str] | None, Argument(metavar="[ROUTE]...", help=f"{PAGE_HELP} Default: all.")
    ] = None,
    run: RunName = None,
    jobs: Jobs = DEFAULT_JOBS,
    as_json: AsJson = False,
) -> None:
    """Judge the branch as it is now, for instance after edits by hand."""
    from v2r.cli.summary import show_runs
    from v2r.flows.options import Options

    with progress() as show:
        result = _again(run, routes or [], Options(show, jobs, translate=False))
    raise Exit(show_runs([result], as_json))


def rerun(
    routes: Annotated[list[str], Argument(metavar="ROUTE...", help=PAGE_HELP)],
    run: RunName = None,
    coder: Coder = None,
    hint: Annotated[str | None, Option(help="What Claude should know about the page.")] = None,
    jobs: Jobs = DEFAULT_JOBS,
    as_json: AsJson = False,
) -> None:
    """Put pages through the coder and the validator again."""
    from v2r.cli.summary import show_runs
    from v2r.flows.options import Options

    with progress() as show:
        result = _again(run, routes, Options(show, jobs, coder=coder, hint=hint))
    raise Exit(show_runs([result], as_json))


def _again(name: str | None, routes: list[str], options: Options) -> Run:
    from v2r.flows.runs import find_page, find_run

    run = find_run(name, finished=True)
    again = [page.id for page in [find_page(run, route) for route in routes] or run.pages]

    from v2r.flows.migration.launch import launch_again

    return launch_again(run, replace(options, again=again, only=bool(routes)))
