"""The commands to run before a migration. None installs anything or opens a page."""

from typing import Annotated

from typer import Exit, Option

from v2r.cli.arguments import AsJson, Repo, SpecFile
from v2r.cli.terminal import say, say_json


def doctor(
    allow_no_sandbox: Annotated[
        bool,
        Option(
            "--allow-no-sandbox",
            help="From now on, let repositories' scripts run unconfined where there is no sandbox.",
        ),
    ] = False,
    claude: Annotated[
        bool, Option("--claude", help="Also send each of the spec's models one tiny request.")
    ] = False,
    spec: SpecFile = None,
) -> None:
    """Check git, Node, the browser and the sandbox, and say how to mend each."""
    from v2r.environments.process.consent import give_consent
    from v2r.flows.checkup import checkup, model_trials
    from v2r.specs.spec import Spec
    from v2r.specs.spec_file import load_spec

    if allow_no_sandbox:
        give_consent()
    found = checkup()
    if claude:
        found = [each for each in found if each.name != "model"]
        found += model_trials(load_spec(spec) if spec else Spec())
    for each in found:
        mark, style = ("ok", "green") if each.ok else ("missing", "red")
        if not each.ok and not each.required:
            mark, style = "warning", "yellow"
        say(f"{mark:8} {each.name:8} {each.detail}", style)
        if not each.ok:
            say(f"{'':17} {each.cure}")
    raise Exit(int(any(each.required and not each.ok for each in found)))


def init(repo: Repo) -> None:
    """Print a commented spec with what was detected."""
    from v2r.flows.starter_spec import starter_spec

    say(starter_spec(repo))


def plan(repo: Repo, spec: SpecFile = None, as_json: AsJson = False) -> None:
    """List the pages, shared units, libraries and risks."""
    from v2r.flows.migration.intake import committed_app, left_out, read_job
    from v2r.flows.migration.units.scope import why_skipped
    from v2r.migrators.libraries.expected import expected_ways
    from v2r.migrators.planner import plan_project

    job = read_job(repo, spec)
    with committed_app(job) as project:
        planned = plan_project(project)
        ways = expected_ways(project, job.spec.libraries)
    for note in left_out(job.repository):
        say(note, "yellow", stderr=True)
    if as_json:
        say_json(planned.model_dump(mode="json") | {"ways": [each.model_dump() for each in ways]})
        return
    sections = {
        "Shell": planned.shell,
        "Shared, in order": [", ".join(unit.files) for unit in planned.shared],
        "Pages": [
            f"{page.route:32} {why_skipped(page, job.spec.scope) or ', '.join(page.components)}"
            for page in planned.pages
        ],
        "Reached by no page": planned.unreachable,
        "Vue libraries": [str(each) for each in ways],
        "Risks": [str(risk) for risk in planned.risks],
    }
    for title, lines in sections.items():
        say(f"{title} ({len(lines)})", "bold")
        for line in lines:
            say(f"  {line}")


def schema() -> None:
    """Print the spec's JSON Schema."""
    from v2r.specs.schema import spec_schema

    say_json(spec_schema())
