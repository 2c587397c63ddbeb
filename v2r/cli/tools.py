"""The compiler and the verifier, each on its own."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from v2r.cli.arguments import DEFAULT_JOBS, AsJson, Jobs
from v2r.cli.terminal import progress, say, say_json


def convert(
    src: Annotated[Path, Argument(help="A .vue file, or a folder.")],
    out: Annotated[Path, Option(help="The folder to write to.")],
    as_json: AsJson = False,
) -> None:
    """Translate files, with no install, build or browser."""
    from v2r.flows.convert import convert_sources

    converted = convert_sources(src, out)
    failed = sum(bool(each.result.errors) for each in converted)
    if as_json:
        files = [
            {"source": str(each.source), "output": str(each.output)}
            | each.result.model_dump(include={"shape", "diagnostics", "libraries"})
            for each in converted
        ]
        say_json({"files": files})
    else:
        for each in converted:
            say(f"{each.result.shape or '':9} {each.output}")
            for found in each.result.diagnostics:
                say(f"{'':9} {found}", "red" if found.severity == "error" else "yellow")
        say(f"\n{len(converted) - failed} of {len(converted)} files translated in full", "bold")
    raise Exit(int(failed > 0))


def compare(
    vue_dist: Annotated[Path, Argument(help="The built Vue app.")],
    other_dist: Annotated[Path, Argument(help="The build to compare with it.")],
    url: Annotated[list[str] | None, Option(help="A URL to open, such as /#/orders.")] = None,
    scenarios: Annotated[Path | None, Option(help="A JSON file of steps by URL.")] = None,
    spec: Annotated[Path | None, Option(help="A spec, for its acceptance and network.")] = None,
    jobs: Jobs = DEFAULT_JOBS,
    as_json: AsJson = False,
) -> None:
    """Compare two built folders in the browser."""
    from v2r.cli.summary import show_pages
    from v2r.flows.compare import compare_builds
    from v2r.specs.scenarios import load_scenarios
    from v2r.specs.spec import Spec
    from v2r.specs.spec_file import load_spec

    steps = load_scenarios(scenarios) if scenarios else {}
    settings = load_spec(spec) if spec else Spec()
    with progress() as show:
        report, pages = compare_builds(vue_dist, other_dist, url or [], steps, settings, jobs, show)
    if as_json:
        keys = ("url", "status", "reason", "coverage")
        listed = [{key: getattr(page, key) for key in keys} for page in pages]
        say_json({"report": str(report), "pages": listed})
    else:
        show_pages(pages)
        say(f"Report: {report}")
    raise Exit(int(any(page.needs_attention for page in pages)))
