"""The compiler and the verifier, each on its own."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from v2r.cli.arguments import DEFAULT_JOBS, AsJson, Jobs
from v2r.cli.terminal import progress, say, say_json, say_list
from v2r.specs.errors import V2RError


def convert(
    src: Annotated[Path, Argument(help="A .vue file, or a folder.")],
    out: Annotated[Path | None, Option(help="The folder to write to.")] = None,
    explain: Annotated[
        bool, Option("--explain", help="Write nothing, and say why each component gets its shape.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Translate files, with no install, build or browser."""
    from v2r.flows.convert import convert_sources

    if explain == (out is not None):
        raise V2RError("convert takes either --out or --explain.", "Give one of them.")
    if out is None:
        return _explain(src, as_json=as_json)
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


def _explain(src: Path, *, as_json: bool) -> None:
    from v2r.flows.convert import explain_sources

    results = explain_sources(src)
    if as_json:
        wanted = {"shape", "homes", "obstacles", "diagnostics"}
        files = [
            {"source": str(path)} | e.model_dump(include=wanted) for path, e in results.items()
        ]
        say_json({"files": files})
    for path, result in {} if as_json else results.items():
        say(f"{path}: {result.shape or 'not translated'}\n", "bold")
        width = max(map(len, result.homes), default=0)
        say_list("Members", [f"{name:{width}}  {home}" for name, home in result.homes.items()])
        found = [
            f"{e.file or result.source}:{e.line}: {e.message} [{e.code}]" for e in result.obstacles
        ]
        say_list(
            "Needs a class" if result.shape == "model" else "Needs the runtime", found, "yellow"
        )
        say_list("Diagnostics", [*map(str, result.diagnostics)], "yellow")
    raise Exit(int(any(each.errors for each in results.values())))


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
