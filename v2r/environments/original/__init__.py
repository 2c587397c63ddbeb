"""Reviving the Vue original: install it, build it, and keep what it produced."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path

from filelock import FileLock
from pydantic import TypeAdapter

from v2r.environments.files import write_whole
from v2r.environments.git.repository import Repository
from v2r.environments.npm.node_modules import top_packages
from v2r.environments.npm.packages import digest
from v2r.environments.npm.registry import user_settings
from v2r.environments.original import dev_server
from v2r.environments.original.app import read_app
from v2r.environments.original.build_copy import AttemptFailed
from v2r.environments.original.bundling import AS_BUILT, bundle, take_over
from v2r.environments.original.changed_versions import changed_versions
from v2r.environments.original.handover import fingerprint
from v2r.environments.original.local_packages import keep_local_packages
from v2r.environments.original.modes import choose_recipe
from v2r.environments.original.remedies import REMEDIES
from v2r.environments.original.revival import Applied, Revival, decisive_lines
from v2r.environments.original.stand_ins import missing_packages
from v2r.environments.original.unit_tests import run_unit_tests
from v2r.environments.paths import cache_home
from v2r.environments.process import logs
from v2r.environments.process.guard import large_scratch_folder, scratch_folder
from v2r.environments.process.sandbox import sandbox_problem
from v2r.environments.recorder import SCRIPTS, keep_record, start_recording
from v2r.environments.secrets.encrypted import encrypted_in
from v2r.environments.serving.dists import copy_files
from v2r.specs.builds import Build, CaseResult, UsedRemedy
from v2r.specs.errors import V2RError
from v2r.specs.spec import Environment

_CACHE_FORMAT = 5
_ACCESS = "registry-access"
_CASES = TypeAdapter(list[CaseResult])


class DevServerError(V2RError):
    pass


def build_original(
    repository: Repository,
    spec: Environment,
    out: Path,
    progress: Callable[[str], None] = lambda _text: None,
    *,
    keep_placeholders: bool = False,
) -> Build:
    """Build the app into `out/dist`. The same files and settings are only ever built once."""
    settings: list[object] = [
        spec.node,
        spec.install,
        spec.build,
        spec.dev_server,
        spec.network.build,
    ]
    settings += [spec.server_values, fingerprint(spec)]
    recorder = [file.read_text(encoding="utf-8") for file in sorted(SCRIPTS.glob("*.cjs"))]
    key = digest(_CACHE_FORMAT, recorder, repository.tree, repository.subfolder, settings)
    stored = cache_home() / "originals" / key
    dist, log = out.absolute() / "dist", out.absolute() / "original.log"
    out.mkdir(parents=True, exist_ok=True)
    with FileLock(stored.with_suffix(".lock")):
        record = stored / "build.json"
        if not _is_current(record):
            record.unlink(missing_ok=True)
            stored.mkdir(exist_ok=True)
            log.unlink(missing_ok=True)
            with _revival(repository, spec, log, progress) as revival:
                build = revival.persist(lambda applied: _attempt(revival, applied, stored / "dist"))
            shutil.copyfile(log, stored / log.name)
            write_whole(stored / _ACCESS, _registry_access())
            write_whole(record, build.model_dump_json())
        record.touch()  # `v2r clean` goes by the last use.
        shutil.rmtree(dist, ignore_errors=True)
        build = Build.model_validate_json(record.read_bytes())
        copy_files(stored / (AS_BUILT if keep_placeholders and build.server_page else "dist"), dist)
        shutil.copyfile(stored / log.name, log)
    return build.model_copy(update={"dist": dist, "log": log})


def build_for_production(
    repository: Repository,
    spec: Environment,
    out: Path,
    progress: Callable[[str], None] = lambda _text: None,
) -> Build:
    """Build the app as its team ships it: by its usual command, with any server's placeholders."""
    if not (spec.build or spec.dist):
        with scratch_folder() as scratch:
            command = read_app(repository, Path(scratch).resolve() / "app").build_command()
        spec = spec.model_copy(update={"build": command})
    return build_original(repository, spec, out, progress, keep_placeholders=True)


@contextmanager
def data_server(
    repository: Repository,
    spec: Environment,
    build: Build,
    out: Path,
    progress: Callable[[str], None] = lambda _text: None,
) -> Iterator[str | None]:
    """The origin of the app's dev server, running for the block, if the app's data needs one."""
    if not build.dev_command:
        yield None
        return
    log = out.absolute() / "dev-server.log"
    with _revival(repository, spec, log, progress) as revival, ExitStack() as stack:
        try:
            build_copy, _ = revival.prepare({used.name: used.findings for used in build.remedies})
            progress(f"Starting the Vue app's dev server: {build.dev_command}")
            server = dev_server.running(build_copy, build.dev_command, revival.scratch / "door")
            origin = stack.enter_context(server)
        except AttemptFailed as failure:
            raise DevServerError(
                f"The dev server that holds the app's data (`{build.dev_command}`) "
                f"does not answer:\n{decisive_lines(failure.output)}",
                "Set environment.dev_server in the spec to a command that works, or to false "
                f"to compare the pages without data. The whole log is {log}.",
            ) from failure
        yield origin


def original_test_results(
    repository: Repository,
    spec: Environment,
    build: Build,
    out: Path,
    progress: Callable[[str], None] = lambda _text: None,
) -> list[CaseResult] | None:
    """What the app's unit tests give under its own runner. None if they cannot be run."""
    key = digest(
        _CACHE_FORMAT,
        repository.tree,
        repository.subfolder,
        spec.node,
        spec.install,
        fingerprint(spec),
    )
    record = out / f"unit-tests-{key}.json"
    if record.exists():
        return _CASES.validate_json(record.read_bytes())
    with _revival(repository, spec, out.absolute() / "unit-tests.log", progress) as revival:
        try:
            build_copy, _ = revival.prepare({used.name: used.findings for used in build.remedies})
        except AttemptFailed:
            return None
        progress("Running the Vue app's unit tests, to see which of them passed before")
        results = run_unit_tests(build_copy)
    if results is not None:
        write_whole(record, _CASES.dump_json(results))
    return results


def _is_current(record: Path) -> bool:
    """A package that was missing is looked for again each day, and with other npm settings."""
    if not record.exists():
        return False
    is_whole = not Build.model_validate_json(record.read_bytes()).missing_packages
    return is_whole or record.with_name(_ACCESS).read_text(encoding="utf-8") == _registry_access()


def _registry_access() -> str:
    return digest(user_settings(), date.today().isoformat())


@contextmanager
def _revival(
    repository: Repository, spec: Environment, log: Path, progress: Callable[[str], None]
) -> Iterator[Revival]:
    # Not under the home folder, where Node would find the user's own node_modules and settings.
    with large_scratch_folder() as name, logs.masking(lambda: encrypted_in(repository).mask):
        scratch = Path(name).resolve()
        app = read_app(repository, scratch / "source")
        yield Revival(repository, app, spec, scratch, log, progress)


def _unrecorded(revival: Revival, record: Path | None) -> list[str]:
    if record or revival.spec.dist:
        return []
    return [
        "v2r could not record this build, so the React app's settings come from reading its "
        "configuration, and the two builds' CSS is not compared."
    ]


def _attempt(revival: Revival, applied: Applied, dist: Path) -> Build:
    recipe = choose_recipe(revival.app, revival.spec)
    command = recipe.build
    build_copy, installed = revival.prepare(applied)
    for note in (changes := changed_versions(build_copy, installed)):
        revival.progress(note)
    if revival.spec.dist:
        built = take_over(build_copy, revival.spec.dist, dist)
    else:
        revival.progress(f"Building the Vue app: {command}")
        start_recording(build_copy)
        built = bundle(build_copy, command, dist)
    record = None if revival.spec.dist else keep_record(build_copy, dist.with_name("record.json"))
    copies = dist.with_name("local-packages")
    local_packages = keep_local_packages(build_copy, copies)
    missing = missing_packages(build_copy, dist, copies)
    own = installed / build_copy.root.relative_to(build_copy.install_root) / "node_modules"
    folders = (installed / "node_modules/.pnpm/node_modules", installed / "node_modules", own)
    return Build(
        dist=dist,
        public_path=built.public_path,
        entry_pages=built.entry_pages,
        node=build_copy.node,
        package_manager=build_copy.manager.name,
        command=command,
        mode=recipe.mode,
        server_page=built.server_page,
        dev_command=recipe.dev_server,
        remedies=[
            UsedRemedy(name=remedy.name, summary=remedy.summary, findings=applied[remedy.name])
            for remedy in REMEDIES
            if remedy.name in applied
        ],
        notes=[*built.notes, *recipe.notes, *changes, *_unrecorded(revival, record)],
        sandboxed=not sandbox_problem(),
        versions={item.name: item.version for folder in folders for item in top_packages(folder)},
        overrides=build_copy.overrides,
        local_packages=local_packages | {each.name: copies / each.name for each in missing},
        missing_packages=missing,
        node_modules=own if (own / "vue").exists() else installed / "node_modules",
        record=record,
        log=revival.log,
    )
