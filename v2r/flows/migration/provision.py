"""Opens the Vue original: its source, and its build in the browser."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from v2r.baselines.answers.hints.reading import hints_in
from v2r.baselines.answers.maker import Groundwork
from v2r.baselines.verifier import Verifier
from v2r.environments.git.repository import Repository
from v2r.environments.original import (
    DevServerError,
    build_for_production,
    data_server,
    original_test_results,
)
from v2r.environments.recorder.generated import add_generated
from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.intake import Job
from v2r.flows.migration.units.kits import kits_of
from v2r.flows.migration.waiting import use_the_wait
from v2r.flows.prefect.cluster.remote_verifier import RemoteVerifier
from v2r.migrators.project import Project, load_app
from v2r.migrators.project.installed import Installed
from v2r.specs.build_record import BuildRecord
from v2r.specs.builds import Build, CaseResult
from v2r.specs.errors import V2RError
from v2r.specs.spec import Spec


@dataclass(frozen=True)
class Original:
    project: Project
    build: Build
    verifier: Verifier
    test_results: Callable[[], list[CaseResult] | None]


def provision(migration: Migration) -> Original:
    """Waits for the build."""
    use_the_wait(migration)

    def opened(build: Build) -> Original:
        run, job = migration.run, migration.job
        run.original = build
        return open_original(job, build, run.folder, migration.held, migration.say)

    build = migration.building.result()
    try:
        return opened(build)
    except DevServerError:
        if migration.job.spec.environment.dev_server:
            raise
    note = (
        f"The dev server (`{build.dev_command}`) did not answer, so its mock data was not used. "
        "Its log is vue/dev-server.log in the run's folder. Name a command that works in "
        "environment.dev_server."
    )
    migration.say(note)
    return opened(build.model_copy(update={"dev_command": None, "notes": [*build.notes, note]}))


def read_original(repository: Repository, spec: Spec, build: Build, top: Path) -> Project:
    """The app as `build` saw it, from a copy of the repository that is written to `top`."""
    repository.export(top)
    add_generated(build.record, top / repository.subfolder)
    project = load_app(
        top / repository.subfolder,
        build_command=build.command,
        installed=build.versions,
        record=BuildRecord.read(build.record),
    )
    project.note_install(Installed.of(build))
    project.kits = kits_of(spec, project)
    return project


def open_original(
    job: Job, build: Build, folder: Path, held: ExitStack, say: Callable[[str], None]
) -> Original:
    """In a run's `folder`. The source, the browser and the servers last as long as `held`."""
    repository, environment = job.repository, job.spec.environment
    # The same place each time, because it is among the inputs of a stored verdict.
    top = folder / "source" / repository.name
    shutil.rmtree(top, ignore_errors=True)
    held.callback(shutil.rmtree, top.parent, ignore_errors=True)
    project = read_original(repository, job.spec, build, top)
    if build.has_mock_mode and project.computed_constants:
        with suppress(V2RError):  # The constants are then undefined outside the mock mode.
            out = folder / "production" / "vue"
            shipped = build_for_production(repository, environment, out, say)
            project.production_record = BuildRecord.read(shipped.record)
    backend = held.enter_context(data_server(repository, environment, build, folder / "vue", say))
    place = (build.dist, folder / "evidence", job.spec.acceptance, environment.network)
    groundwork = Groundwork(hints_in(project.root, top, job.replies, job.spec.scope.forbids))
    resources = environment.resources
    if resources.dask_scheduler and not backend:
        from v2r.flows.prefect.cluster.dispatch import connected_to  # Dask takes seconds to load.

        patience = resources.command_timeout.total_seconds()
        send = held.enter_context(connected_to(resources.dask_scheduler, patience, say))
        verifier: Verifier = RemoteVerifier(send, *place, groundwork)
    else:
        if resources.dask_scheduler:
            say("The pages stay on this machine: Dask's workers cannot reach the app's dev server")
        verifier = Verifier(*place, backend=backend, groundwork=groundwork)
    say("Opening the Vue app, to learn its login and what it asks for")
    return Original(
        project,
        build,
        held.enter_context(verifier),
        lambda: original_test_results(repository, environment, build, folder / "vue", say),
    )
