"""The combined build: a run's verified routes on React, and the rest on Vue."""

import shutil
from pathlib import Path

from pydantic import BaseModel

from v2r.migrators.rollout import SWITCH_BACK_LIST, combine
from v2r.specs.builds import Build
from v2r.specs.errors import V2RError
from v2r.specs.run import PageResult, Run


class Rollout(BaseModel):
    run: str
    dist: Path
    switch_back_list: Path
    react: list[str]
    vue: list[str]
    notes: list[str]


def roll_out(
    run: Run, out: Path, *, vue: Path | None, react: Path | None, with_accepted: bool
) -> Rollout:
    """`vue` and `react` are the team's own builds, in place of those that the run compared."""
    if not (run.plan and run.original and run.react_dist):
        raise V2RError(f"The React app of {run.id} does not build.", "See why: v2r report")
    out = out.resolve()
    vue_dist = vue or _as_deployed(run.original.dist, run.original)
    react_dist = react or _as_deployed(run.react_dist, run.original)
    _require_own_folder(out, [vue_dist, react_dist])
    other_pages = {f"/{page}" for page in run.original.entry_pages}
    ready = [
        page.route
        for page in run.pages
        if _is_ready(page, with_accepted) and page.route not in other_pages
    ]
    site = combine(vue_dist, react_dist, run.plan, ready)

    # Earlier bundles stay for the tabs that are still open, and so do the routes switched back.
    kept = {SWITCH_BACK_LIST} if (out / SWITCH_BACK_LIST).exists() else set()
    for path, content in site.files.items():
        if path not in kept:
            _write(out / path, content)
    notes = [f"Both builds have {path}, and differ. Vue's is kept." for path in site.clashes]
    if not (vue and react):
        notes += _unfit_for_deployment(run.original)
    return Rollout(
        run=run.id,
        dist=out,
        switch_back_list=out / SWITCH_BACK_LIST,
        react=ready,
        vue=[page.route for page in run.pages if page.route not in ready],
        notes=notes,
    )


def _is_ready(page: PageResult, with_accepted: bool) -> bool:
    is_verified = page.status == "verified" and not page.waiting
    return is_verified or (with_accepted and page.status == "accepted")


def _as_deployed(dist: Path, original: Build) -> Path:
    """A run's builds hold themselves a second time, under their public path."""
    nested = dist / original.public_path.strip("/")
    return nested if (nested / "index.html").is_file() else dist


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


def _unfit_for_deployment(original: Build) -> list[str]:
    remedies = (f"The Vue build needed a remedy: {each.summary}." for each in original.remedies)
    doubts = [*original.notes, *remedies]
    advice = "These builds were made for comparing. To deploy your own, pass --vue and --react."
    return [*doubts, advice] if doubts else []
