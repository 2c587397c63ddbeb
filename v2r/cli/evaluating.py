"""The commands that measure v2r on a suite of tasks."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option, Typer
from typer.core import TyperGroup

from v2r.cli.arguments import DEFAULT_JOBS, PAGE_HELP, AsJson, Jobs, RunName
from v2r.cli.terminal import progress, say, say_json
from v2r.specs.errors import V2RError

DEFAULT_SUITE = Path("v2r-suite.yaml")
TrialCount = Annotated[int | None, Option(min=1, max=100, help="In place of the suite's number.")]


class _RunsByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        is_named = bool(args) and args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if is_named else ["run", *args])


evaluate = Typer(
    cls=_RunsByDefault, help="Measure v2r on a suite of tasks. `v2r eval SUITE` runs the suite."
)


@evaluate.command("run")
def run_suite(
    suite: Annotated[Path, Argument(help="The suite.")] = DEFAULT_SUITE,
    task: Annotated[list[str] | None, Option(help="Run only this task.")] = None,
    trials: TrialCount = None,
    out: Annotated[Path | None, Option(help="Write the result to this file too.")] = None,
    against: Annotated[Path | None, Option(help="An earlier result to compare with.")] = None,
    jobs: Jobs = DEFAULT_JOBS,
    as_json: AsJson = False,
) -> None:
    """Migrate each task several times. Exits 1 if a trial fails or, with --against, regresses."""
    from v2r.cli.scoreboard import show_result
    from v2r.flows.evaluation.suites import Evaluation, open_suite, write_result
    from v2r.specs.scores import compare, load_result

    chosen, earlier = open_suite(suite, task or ()), against and load_result(against)
    if out and out.is_dir():
        raise V2RError(f"{out} is a folder.", "Name a file, such as result.json.")
    with progress() as show:
        result, file = Evaluation(suite.resolve(), chosen, show, jobs, trials).run()
    file = write_result(result, out.resolve()) if out else file
    if earlier and task:
        earlier = earlier.model_copy(update={"tasks": [t for t in earlier.tasks if t.name in task]})
    comparison = compare(earlier, result) if earlier else None
    if as_json:
        compared = comparison and comparison.model_dump()
        say_json(result.document() | {"result": str(file), "comparison": compared})
    else:
        show_result(result, comparison)
        say(f"Result: {file}")
    has_failed = any(each.passes < len(each.trials) for each in result.tasks)
    raise Exit(int(bool(comparison.regressions) if comparison else has_failed))


@evaluate.command("compare")
def compare_results(before: Path, after: Path, as_json: AsJson = False) -> None:
    """Compare two results task by task. Exits 1 on a regression."""
    from v2r.cli.scoreboard import show_comparison
    from v2r.specs.scores import compare, load_result

    comparison = compare(load_result(before), load_result(after))
    if as_json:
        say_json(comparison.model_dump())
    else:
        show_comparison(comparison)
    raise Exit(int(bool(comparison.regressions)))


@evaluate.command()
def add(
    route: Annotated[str, Argument(help=PAGE_HELP)],
    suite: Annotated[Path, Option(help="The suite. It is started if need be.")] = DEFAULT_SUITE,
    run: RunName = None,
    name: Annotated[str | None, Option(help="Default: the app's and the page's.")] = None,
    held_out: Annotated[bool, Option("--held-out", help="Hide it from `evolve`'s model.")] = False,
    as_json: AsJson = False,
) -> None:
    """Turn a page of a run into a regression task."""
    from v2r.flows.evaluation.regression_tasks import add_task
    from v2r.flows.runs import find_page, find_run

    found = find_run(run, finished=True)
    task = add_task(found, find_page(found, route), suite.resolve(), name, held_out=held_out)
    if as_json:
        say_json({"suite": str(suite.resolve()), "task": task["name"]})
    else:
        say(f"Added {task['name']} to {suite}, with its spec in {task['spec']}.")
