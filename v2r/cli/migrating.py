"""The commands that run the flow."""

from pathlib import Path
from typing import Annotated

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
from v2r.cli.summary import show_runs
from v2r.cli.terminal import progress
from v2r.flows.options import Options
from v2r.flows.runs import find_page, find_run
from v2r.specs.errors import V2RError


def demo(jobs: Jobs = DEFAULT_JOBS, as_json: AsJson = False) -> None:
    """Migrate a bundled example in a temporary repository."""
    from v2r.flows.demo import example_repository

    _migrate([(str(example_repository()), None)], jobs, push=False, as_json=as_json)


def migrate(
    repos: Repos,
    spec: SpecFiles = None,
    coder: Coder = "compiler",
    jobs: Jobs = DEFAULT_JOBS,
    push: Push = False,
    as_json: AsJson = False,
) -> None:
    """Write a React app to a branch, and verify each page. Run again to resume or update."""
    _require_compiler(coder)
    _migrate(with_specs(repos, spec), jobs, push=push, as_json=as_json)


def verify(
    route: Annotated[str | None, Argument(help=f"{PAGE_HELP} Default: all.")] = None,
    run: RunName = None,
    jobs: Jobs = DEFAULT_JOBS,
    as_json: AsJson = False,
) -> None:
    """Judge the branch as it is now, for instance after edits by hand."""
    _again(run, route, jobs, translate=False, as_json=as_json)


def rerun(
    route: Annotated[str, Argument(help=PAGE_HELP)],
    run: RunName = None,
    coder: Coder = "compiler",
    hint: Annotated[str | None, Option(hidden=True)] = None,
    jobs: Jobs = DEFAULT_JOBS,
    as_json: AsJson = False,
) -> None:
    """Put one page through the coder and the validator again."""
    _require_compiler(coder)
    if hint:
        raise V2RError("The compiler takes no hint.", "Edit the branch, then run `v2r verify`.")
    _again(run, route, jobs, translate=True, as_json=as_json)


def _migrate(tasks: list[tuple[str, Path | None]], jobs: int, *, push: bool, as_json: bool) -> None:
    from v2r.flows.batch import migrate_each
    from v2r.flows.intake import read_job
    from v2r.flows.launch import launch

    with progress() as show:
        options = Options(show, jobs, push=push)
        outcomes = (
            migrate_each(tasks, options) if tasks[1:] else [launch(read_job(*tasks[0]), options)]
        )
    raise Exit(show_runs(outcomes, as_json))


def _again(
    name: str | None, route: str | None, jobs: int, *, translate: bool, as_json: bool
) -> None:
    run = find_run(name, finished=True)
    again = [page.id for page in ([find_page(run, route)] if route else run.pages)]

    from v2r.flows.launch import launch_again

    with progress() as show:
        options = Options(show, jobs, translate=translate, again=again, only=bool(route))
        run = launch_again(run, options)
    raise Exit(show_runs([run], as_json))


def _require_compiler(coder: str | None) -> None:
    if coder != "compiler":
        raise V2RError(f"This version of v2r has no coder named {coder}.", "Use --coder compiler.")
