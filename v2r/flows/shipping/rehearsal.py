"""Tries a cut-over in a scratch copy: it installs, locks and builds as the team will."""

import json
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from v2r.environments.git.repository import Repository
from v2r.environments.npm.lockfiles import convert_lockfile
from v2r.environments.original.app import VueApp, read_app, read_manifest
from v2r.environments.original.managers import LOCKFILES
from v2r.environments.process.guard import scratch_folder
from v2r.environments.react.app import ReactApp
from v2r.environments.serving.dists import files_under
from v2r.environments.serving.server_pages.sites import fill_site
from v2r.flows.branch.history import APP_FOLDER
from v2r.flows.migration.units.gates import LOCKFILE
from v2r.flows.shipping.objections import Objection
from v2r.flows.shipping.production import build_without_mocks
from v2r.flows.shipping.replay import what_gets_worse
from v2r.migrators.cutover import CutOver
from v2r.migrators.cutover.builds import PortedBuild
from v2r.migrators.project import Project
from v2r.specs.builds import Build
from v2r.specs.run import Run

_BUILD_FIELDS = ("type", "sideEffects", "imports", "browser", "browserslist")
_READ_BY_BUILDS = re.compile(r"\.?(browserslist|postcss|tailwind)|public/")
_MOST_NAMED = 6
_REPLAYED = (
    "In its new place the app builds to other files than were judged, "
    "so its pages were compared again. None does worse."
)


@dataclass
class Rehearsal:
    lockfiles: dict[str, bytes] = field(default_factory=dict)
    old_lockfiles: list[str] = field(default_factory=list)
    doubts: list[Objection] = field(default_factory=list)
    """Why the run's verdicts may not hold for the app in its new place."""
    to_do: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def rehearse(
    run: Run,
    repository: Repository,
    cut_over: CutOver,
    project: Project,
    shipped: Build,
    say: Callable[[str], None],
) -> Rehearsal:
    """`project` is the Vue app, and `shipped` its build for production."""
    timeout = run.spec.environment.resources.command_timeout.total_seconds()
    logs, found = run.folder / "logs" / "finalize", Rehearsal()
    with scratch_folder() as name:
        scratch = Path(name).resolve()
        app = read_app(repository, scratch / "repository")
        root = app.top / app.folder
        present = [each for each in LOCKFILES if (root / each).is_file()]
        settings = _other_settings(root, cut_over)
        _lay_out(root, cut_over)
        has_local_packages = drop_local_packages(root)
        say("Installing and building the React app in its new place")
        react = ReactApp(root, logs, timeout)
        lockfile = react.install()
        dist = scratch / "dist"
        faults = _build(run, react, dist)
        if not faults and not _is_as_judged(run, dist, cut_over.workers):
            faults = what_gets_worse(run, repository, project.root, dist, say)
            found.notes += [] if faults else [_REPLAYED]
        found.doubts = [_objection(each, settings) for each in faults]
        usual = _usual_build(app, cut_over)
        found.to_do = _try_usual_script(app, react, usual)
        if usual and run.original and run.original.has_mock_mode:
            doubt = build_without_mocks(run, react, usual, project, shipped, scratch / "shipped")
            cure = "Guard it by the mode in react/, commit, and run: v2r verify"
            found.doubts += [Objection("mock-data", doubt, cure)] if doubt else []
        if has_local_packages or app.top / app.install_folder != root:
            manager = app.manager.name
            found.to_do.append(f"Run `{manager} install` and commit the lockfile, which is stale.")
            return found
        own = app.manager.lockfile or LOCKFILE
        say(f"Writing {own}")
        log = logs / "lockfile.log"
        found.lockfiles[own] = convert_lockfile(app.manager, root, lockfile, log, timeout)
        found.lockfiles |= {LOCKFILE: lockfile} if LOCKFILE in present else {}
        found.old_lockfiles = [each for each in present if each not in found.lockfiles]
    return found


def drop_local_packages(root: Path) -> bool:
    """v2r installs in its cache, where the repository's own packages are out of reach."""
    manifest = read_manifest(root)
    local = [
        (section, name)
        for section in ("dependencies", "devDependencies", "optionalDependencies")
        for name, wanted in manifest.get(section, {}).items()
        if re.match(r"(file|link|workspace|catalog):|\.\.?/", wanted)
    ]
    for section, name in local:
        del manifest[section][name]
    (root / "package.json").write_text(json.dumps(manifest), encoding="utf-8")
    return bool(local)


def _lay_out(root: Path, cut_over: CutOver) -> None:
    lockfile = root / APP_FOLDER / LOCKFILE
    files = cut_over.changes.written | {LOCKFILE: lockfile.read_bytes()}
    for path in [
        *(root / each for each in cut_over.changes.removed),
        *files_under(lockfile.parent),
    ]:
        path.unlink(missing_ok=True)
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)


def _other_settings(root: Path, cut_over: CutOver) -> list[str]:
    """What a build can read in the app's new place, and could not in react/."""
    changes, react = cut_over.changes, root / APP_FOLDER
    then, now = read_manifest(react), json.loads(changes.written["package.json"])
    fields = [key for key in _BUILD_FIELDS if then.get(key) != now.get(key)]
    files = [path for path in changes.kept if _READ_BY_BUILDS.match(path)]
    files += [
        path
        for path, content in changes.written.items()
        if path.startswith(".env")
        and not ((react / path).is_file() and (react / path).read_bytes() == content)
    ]
    return [*(f"`{key}` in package.json" for key in fields), *files]


def _build(run: Run, react: ReactApp, dist: Path) -> list[str]:
    """As the run built it. Returns why that failed, if so."""
    assert run.original
    if not (built := react.build(dist, run.original.mode)).ok:
        return [f"It does not build: {built.problems[0]}"]
    fill_site(dist, run.original.server_page)
    return []


def _is_as_judged(run: Run, dist: Path, workers: list[str]) -> bool:
    """A build that is the same, byte for byte, needs no second look in the browser."""
    assert run.react_dist
    now, judged = (
        {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_under(folder)}
        for folder in (dist, run.react_dist)
    )
    replaced = tuple(f"/{path}" for path in workers)  # Also under the public path.
    return all(now.get(e) == judged[e] or f"/{e}".endswith(replaced) for e in judged)


def _objection(fault: str, settings: list[str]) -> Objection:
    cause = f"In its new place the React app does worse than in {APP_FOLDER}/. {fault}"
    if not settings:
        return Objection("other-build", cause, "Mend it on the branch, and run: v2r verify")
    cure = (
        f"Only there does it have {', '.join(settings[:_MOST_NAMED])}. On the branch, remove what "
        f"it does not need, or put the same into {APP_FOLDER}/ and mend it. Then run: v2r verify"
    )
    return Objection("other-build", cause, cure)


def _usual_build(app: VueApp, cut_over: CutOver) -> PortedBuild | None:
    builds = cut_over.scripts.builds
    called = re.findall(r"[\w:.-]+", app.expand(app.build_command()))
    return next((builds[name] for name in called if name in builds), None)


def _try_usual_script(app: VueApp, react: ReactApp, build: PortedBuild | None) -> list[str]:
    command = app.build_command()
    if not build:
        return [f"v2r found no bundler in `{command}`. Make it run `vite build`."]
    page = shlex.quote(f"{build.folder}/index.html")
    check = react.run(f"touch .started && {command} && find {page} -newer .started | grep .")
    return [] if check.ok else [f"`{command}` fails without the network. See {check.log}."]
