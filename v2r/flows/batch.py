"""Migrates several repositories in turn. One that cannot be migrated does not stop the others."""

from collections.abc import Sequence
from pathlib import Path

from v2r.environments.git.clones import without_credentials
from v2r.flows.failures import explained
from v2r.flows.migration.intake import read_job
from v2r.flows.migration.launch import launch
from v2r.flows.options import Options
from v2r.specs.run import Failure, Run


def migrate_each(tasks: Sequence[tuple[str, Path | None]], options: Options) -> list[Run | Failure]:
    """Each task is a repository and its spec."""
    outcomes: list[Run | Failure] = []
    for number, (source, spec_file) in enumerate(tasks, 1):
        shown = without_credentials(source)
        options.progress(f"Repository {number} of {len(tasks)}: {shown}")
        try:
            outcomes.append(launch(read_job(source, spec_file), options))
        except Exception as error:
            told = explained(error)
            options.progress(f"Could not run: {told.cause.splitlines()[0]}")
            outcomes.append(Failure(source=shown, error=told.cause, cure=told.cure))
    return outcomes
