"""The combined build: a run's verified routes on React, and the rest on Vue."""

import shlex
import shutil
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from v2r.environments.git.repository import open_repository
from v2r.environments.serving.dists import find_output
from v2r.flows.checkup import require_sandbox
from v2r.flows.runs import using_run
from v2r.flows.secrets import secrets_of
from v2r.flows.shipping.production import as_deployed, react_for_production, vue_for_production
from v2r.migrators.rollout import SWITCH_BACK_LIST, combine
from v2r.specs.builds import Build
from v2r.specs.errors import V2RError
from v2r.specs.plan import Plan
from v2r.specs.run import PageResult, Run


class Rollout(BaseModel):
    run: str
    dist: Path
    switch_back_list: Path
    react: list[str]
    vue: list[str]
    notes: list[str]


def roll_out(
    run: Run,
    out: Path,
    say: Callable[[str], None],
    *,
    vue: Path | None,
    react: Path | None,
    with_accepted: bool,
) -> Rollout:
    """`vue` and `react` are the team's own builds, in place of v2r's."""
    if not (run.plan and run.original and run.react_dist):
        raise V2RError(f"The React app of {run.id} does not build.", "See why: v2r report")
    if run.outdated:
        raise V2RError(
            f"An earlier v2r verified the pages of {run.id}, by laxer checks.",
            f"Run: v2r migrate {shlex.quote(run.source)}",
        )
    out, plan, notes = out.resolve(), run.plan, list[str]()
    _require_own_folder(out, [vue or run.original.dist, react or run.react_dist])
    if not (vue and react):
        build, own_react = _fit_to_ship(run, say, needs_react=not react)
        vue, react = vue or as_deployed(build.dist, build), react or own_react
        notes = _doubts_about(build)
    assert react
    if run.original.has_mock_mode:
        plan = _at_the_public_path_of(vue, plan, run.original)
    other_pages = {f"/{page}" for page in run.original.entry_pages}
    other_pages |= {page.route for page in plan.pages if page.prefix}
    ready = [
        page.route
        for page in run.pages
        if _is_ready(page, with_accepted) and page.route not in other_pages
    ]
    added = [each.route for each in run.added_routes]
    site = combine(vue, react, plan, ready, added)
    notes += [
        f"Only React has {e.route}, and it fails: {e.errors[0]}"
        for e in run.added_routes
        if e.errors
    ]

    # Earlier bundles stay for the tabs that are still open, and so do the routes switched back.
    kept = {SWITCH_BACK_LIST} if (out / SWITCH_BACK_LIST).exists() else set()
    for path, content in site.files.items():
        if path not in kept:
            _write(out / path, content)
    return Rollout(
        run=run.id,
        dist=out,
        switch_back_list=out / SWITCH_BACK_LIST,
        react=[*ready, *added],
        vue=[page.route for page in run.pages if page.route not in ready],
        notes=[*notes, *site.notes],
    )


def _is_ready(page: PageResult, with_accepted: bool) -> bool:
    is_verified = page.status == "verified" and not page.waiting
    return is_verified or (with_accepted and page.status == "accepted")


def _fit_to_ship(
    run: Run, say: Callable[[str], None], *, needs_react: bool
) -> tuple[Build, Path | None]:
    """The Vue build, and the folder of the React build that goes with it."""
    assert run.original and run.react_dist
    if missing := ", ".join(each.name for each in run.original.missing_packages):
        raise V2RError(
            f"v2r's builds lack {missing}, which it could not install.",
            "Build both apps yourself from the branch, and pass them as --vue and --react.",
        )
    if not run.original.is_only_for_comparing:
        return run.original, as_deployed(run.react_dist, run.original)
    repository = open_repository(run.source, run.spec.environment.ref)
    require_sandbox(repository, say)
    with using_run(run.id), secrets_of(run, repository).kept_out():
        vue = vue_for_production(run, repository, say)
        return vue, react_for_production(run, repository, vue, say) if needs_react else None


def _at_the_public_path_of(vue: Path, plan: Plan, compared: Build) -> Plan:
    """A router's base that was the public path in one mode is so in the other too."""
    output = find_output(vue)
    if output and not output.origin and plan.base.rstrip("/") == compared.public_path.rstrip("/"):
        return plan.model_copy(update={"base": output.public_path})
    return plan


def _require_own_folder(out: Path, builds: list[Path]) -> None:
    if any(out.is_relative_to(build.resolve()) for build in builds):
        raise V2RError(f"{out} lies in a build that it is made from.", "Name another folder.")
    if out.is_file():
        raise V2RError(f"{out} is a file.", "Name a new or empty folder.")
    if out.exists() and not (out / SWITCH_BACK_LIST).exists() and any(out.iterdir()):
        raise V2RError(
            f"{out} holds files, and is no combined build.", "Name a new or empty folder."
        )


def _write(file: Path, content: bytes | Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copyfile(content, file)
    else:
        file.write_bytes(content)


def _doubts_about(original: Build) -> list[str]:
    remedies = (f"The Vue build needed a remedy: {each.summary}." for each in original.remedies)
    doubts = [*original.notes, *remedies]
    advice = "v2r made these builds. To deploy your own, pass --vue and --react."
    return [*doubts, advice] if doubts else []
