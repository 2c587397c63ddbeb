"""Checks a migration when it is scheduled, so that a mistake does not wait for the night."""

from pathlib import Path

from v2r.environments.git.clones import without_credentials
from v2r.environments.git.repository import Repository, is_url
from v2r.flows.migration.intake import committed_app, read_job
from v2r.specs.errors import V2RError


def admitted(source: str, spec_file: Path | None, coder: str | None) -> Repository:
    if is_url(source) and without_credentials(source) != source:
        raise V2RError(
            "The URL holds credentials, and Prefect would store and show them.",
            "Leave them out, and give them to git's credential helper. Or use an SSH URL.",
        )
    # Claude's key is not asked for here, as only `v2r serve` needs to have it.
    if coder not in (None, "compiler", "claude"):
        raise V2RError(f"There is no coder named {coder}.", "Use --coder compiler or claude.")
    job = read_job(source, spec_file)
    with committed_app(job):
        return job.repository
