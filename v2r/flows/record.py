"""Records a person's session in the Vue app, as a persona for later runs."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from v2r.baselines.logins.recorder import Recorder
from v2r.baselines.logins.sessions import Session
from v2r.baselines.network.har import write_har
from v2r.environments.browser import find_visible_browser
from v2r.environments.git.repository import open_repository
from v2r.environments.original import build_original, data_server
from v2r.environments.paths import state_home
from v2r.environments.secrets.credentials import given_credentials
from v2r.environments.secrets.private_files import write_private
from v2r.environments.secrets.recordings import new_recording, recordings_of, set_recording
from v2r.environments.serving.static_server import open_site
from v2r.flows.checkup import require_sandbox
from v2r.flows.migration.intake import committed_app, read_job
from v2r.flows.secrets import Secrets
from v2r.specs.errors import V2RError
from v2r.specs.logins import Persona, PersonaName
from v2r.specs.scenarios import check_url


def record_session(
    source: str, spec_file: Path | None, persona: str, url: str | None, say: Callable[[str], None]
) -> tuple[Session, Path]:
    """The session, and the folder that keeps it."""
    _check_name(persona)
    start = url and check_url(url, "--url")
    job = read_job(source, spec_file)
    with committed_app(job):
        find_visible_browser()
    require_sandbox(job.repository, say)
    repository, environment = job.repository, job.spec.environment
    described = job.spec.acceptance.personas.get(persona, Persona())
    given = given_credentials(persona, described.model_copy(update={"recording": None}))
    folder = state_home() / "originals" / repository.key
    with Secrets(repository, {}, folder).kept_out():
        build = build_original(repository, environment, folder, say)
    site = open_site(build.dist)
    with data_server(repository, environment, build, folder, say) as backend:
        viewport = job.spec.acceptance.viewports[0]
        origin = backend and backend.rstrip("/")
        recorder = Recorder(site, environment.network, origin, viewport, persona, say)
        session = recorder.record(start or site.public_path, given)
    shutil.rmtree(build.dist)  # A copy of the cached build, which `v2r clean` would not find.
    kept = new_recording()
    write_private(kept.credentials, session.credentials.model_dump_json().encode())
    write_private(kept.steps, json.dumps(session.scenarios, ensure_ascii=False, indent=1).encode())
    write_har(kept.responses, session.exchanges)
    write_har(kept.anonymous_responses, session.anonymous_exchanges)
    set_recording(repository, persona, kept)
    return session, kept.folder


def forget_session(source: str, persona: str) -> None:
    repository = open_repository(source)
    if persona not in (known := recordings_of(repository)):
        raise V2RError(
            f"{repository.source} has no recording of the persona {persona}.",
            f"Its recorded personas are: {', '.join(known) or 'none'}.",
        )
    set_recording(repository, persona, None)


def _check_name(persona: str) -> None:
    try:
        TypeAdapter(PersonaName).validate_python(persona)
    except ValidationError as error:
        wanted = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise V2RError(f"--persona {wanted}.", "Name the role, such as admin.") from error
