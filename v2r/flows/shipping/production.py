"""Builds both apps as they are shipped, where the run's own builds were only for comparing."""

import shlex
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from v2r.environments.git.repository import Repository
from v2r.environments.original import build_for_production
from v2r.environments.process.guard import scratch_folder
from v2r.environments.react.app import ReactApp
from v2r.environments.serving.dists import copy_files, put_entry_on_top
from v2r.flows.branch.history import APP_FOLDER
from v2r.migrators.cutover.builds import PortedBuild, port_build
from v2r.migrators.project import Project, load_app
from v2r.migrators.rollout.mocks import mocks_left_in
from v2r.specs.builds import Build
from v2r.specs.errors import V2RError
from v2r.specs.run import Run


def as_deployed(dist: Path, build: Build) -> Path:
    """A run's builds hold themselves a second time, under their public path."""
    nested = dist / build.public_path.strip("/")
    return nested if (nested / "index.html").is_file() else dist


def vue_for_production(run: Run, repository: Repository, say: Callable[[str], None]) -> Build:
    assert run.original
    if not run.original.is_only_for_comparing:
        return run.original
    source, out = replace(repository, commit=run.commit), run.folder / "production" / "vue"
    return build_for_production(source, run.spec.environment, out, say)


def react_for_production(
    run: Run, repository: Repository, vue: Build, say: Callable[[str], None]
) -> Path:
    """The commit that was judged, built with the settings of `vue`."""
    assert run.original and run.head
    say("Building the React app for production")
    out, logs = run.folder / "production" / "react", run.folder / "logs" / "rollout"
    with scratch_folder() as name:
        top = Path(name).resolve() / "repository"
        replace(repository, commit=run.head).export(top)
        root = top / repository.subfolder
        project = load_app(root, build_command=run.original.command)
        build = port_build("production", vue.command, project)
        for path, content in build.files.items():
            (root / APP_FOLDER / path).write_bytes(content)
        timeout = run.spec.environment.resources.command_timeout.total_seconds()
        react = ReactApp(root / APP_FOLDER, logs, timeout)
        if doubt := build_without_mocks(run, react, build, project, vue, out):
            raise V2RError(doubt, "Build it yourself from the branch, and pass it as --react.")
    return out


def build_without_mocks(
    run: Run, react: ReactApp, build: PortedBuild, project: Project, vue: Build, out: Path
) -> str | None:
    """Builds into `out`. Returns why the result must not be shipped, if so."""
    assert run.original
    timeout = run.spec.environment.resources.command_timeout.total_seconds()
    with react.sandbox() as sandbox:
        dist, log = sandbox.home / "dist", run.folder / "logs" / "react-production.log"
        command = f"{build.command.replace(' --watch', '')} --outDir {shlex.quote(str(dist))}"
        if not sandbox.run(command, cwd=react.folder, log=log, timeout=timeout).ok:
            return f"The React app does not build for production. See {log}."
        shutil.rmtree(out, ignore_errors=True)
        copy_files(dist, out)
    put_entry_on_top(out)
    if run.original.has_mock_mode and (left := mocks_left_in(out, project, run.original, vue)):
        return (
            f"Built for production, the React app still holds {', '.join(left)}, "
            f"which the Vue app has only in the mode {run.original.mode}."
        )
    return None
