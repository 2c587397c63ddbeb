"""Reads and checks everything that a run is given, before anything slow starts."""

import posixpath
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from v2r.environments.git.repository import Repository, open_repository
from v2r.environments.secrets.credentials import given_credentials
from v2r.environments.secrets.encrypted import locked_in
from v2r.environments.secrets.recordings import Recorded, recordings_of
from v2r.flows.migration.units.kits import kits_of
from v2r.migrators.project import Project, load_app
from v2r.specs.answers import Reply, parse_replies
from v2r.specs.errors import V2RError
from v2r.specs.logins import Persona
from v2r.specs.run import Run
from v2r.specs.scenarios import Scenarios, load_scenarios, parse_scenarios
from v2r.specs.spec import Spec
from v2r.specs.spec_file import SPEC_NAME, load_spec, parse_spec

_SCENARIOS_NAME = "scenarios.json"


@dataclass(frozen=True)
class Job:
    repository: Repository
    spec: Spec
    scenarios: Scenarios
    replies: dict[str, Reply] = field(default_factory=dict)


def read_spec(source: str, spec_file: Path | None) -> tuple[Repository, Spec]:
    """The app at the spec's `ref`. A spec inside the repository is read as committed at HEAD."""
    if spec_file:
        spec = load_spec(spec_file)
        repository = open_repository(source, spec.environment.ref)
    else:
        repository = open_repository(source)
        spec = parse_spec(repository.read(SPEC_NAME) or b"", SPEC_NAME, from_repository=True)
        if spec.environment.ref:
            repository = open_repository(source, spec.environment.ref)
    return repository, spec


def read_job(source: str, spec_file: Path | None = None) -> Job:
    repository, spec = read_spec(source, spec_file)
    recordings = recordings_of(repository)
    spec = _with_recordings(spec, recordings)
    for name, persona in spec.acceptance.personas.items():
        given_credentials(name, persona)  # A variable that is not set is refused before the build.
    scenarios = _scenarios(repository, spec, spec_file)
    for recording in recordings.values():
        scenarios |= {url: e for url, e in recording.scenarios().items() if url not in scenarios}
    return Job(repository, spec, scenarios, _replies(repository, spec))


def job_of(run: Run, repository: Repository) -> Job:
    """The one that made a run. `repository` is at the run's commit."""
    return Job(repository, run.spec, run.scenarios, _replies(repository, run.spec))


@contextmanager
def committed_app(job: Job) -> Iterator[Project]:
    """The Vue app as committed, in a scratch folder."""
    repository = job.repository
    with tempfile.TemporaryDirectory(prefix="v2r-") as scratch:
        top = Path(scratch).resolve() / repository.name
        repository.export(top)
        root = top / repository.subfolder
        try:
            project = load_app(root, build_command=job.spec.environment.build)
            project.kits = kits_of(job.spec, project)
        except V2RError as error:
            cause, cure = (
                text.replace(str(root), repository.source) for text in (error.cause, error.cure)
            )
            raise V2RError(cause, " ".join([cure, *left_out(repository)])) from error
        _require_unlocked(repository, project)
        yield project


def left_out(repository: Repository) -> list[str]:
    """A note on uncommitted changes, if there are any."""
    changed = repository.uncommitted
    more = f" and {len(changed) - 5} more" if len(changed) > 5 else ""
    return [f"Uncommitted changes are left out: {', '.join(changed[:5])}{more}."] if changed else []


def _require_unlocked(repository: Repository, project: Project) -> None:
    """Both apps would be built from ciphertext, and might well match."""
    if not (locked := locked_in(repository)):
        return
    imported = {each.target for source in project.sources for each in project.imports(source)}
    needed = {*project.sources, *imported}
    if names := [path for path in locked if path in needed or path.startswith(".env")]:
        raise V2RError(
            f"The app needs files that the git filter {locked[names[0]]} has encrypted, and that "
            f"this clone cannot decrypt: {', '.join(names)}.",
            "Unlock a clone of the repository, and give v2r that clone's path.",
        )


def _with_recordings(spec: Spec, recordings: dict[str, Recorded]) -> Spec:
    personas = dict(spec.acceptance.personas)
    for name, recording in recordings.items():
        described = personas.get(name, Persona())
        personas[name] = described.model_copy(update={"recording": recording.name})
    acceptance = spec.acceptance.model_copy(update={"personas": personas})
    return spec.model_copy(update={"acceptance": acceptance})


def _replies(repository: Repository, spec: Spec) -> dict[str, Reply]:
    if not (name := spec.environment.network.answers):
        return {}
    if (text := repository.read(posixpath.normpath(name))) is None:
        raise V2RError(
            f"The answers {name} are not among the committed files of {repository.source}.",
            "Commit the file, and name it by its path in the app.",
        )
    return parse_replies(text, name)


def _scenarios(repository: Repository, spec: Spec, spec_file: Path | None) -> Scenarios:
    named = spec.acceptance.scenarios
    if named and spec_file and (beside := spec_file.parent / named).exists():
        return load_scenarios(beside)
    name = posixpath.normpath(named or _SCENARIOS_NAME)
    if (text := repository.read(name)) is not None:
        return parse_scenarios(text, name)
    if named:
        raise V2RError(
            f"The scenarios {named} are not among the committed files of {repository.source}.",
            "Commit the file, or put it beside a spec that you pass with --spec.",
        )
    return {}
