"""Without a lockfile, today's versions are not the ones the app was written against."""

from datetime import UTC, datetime, timedelta

from v2r.environments.original.app import App
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import Workshop
from v2r.specs.spec import Environment

_RECENT = timedelta(days=30)


class CommitDate(Remedy):
    summary = "package versions as of the commit's date"

    def foresee(self, app: App, spec: Environment) -> Findings | None:
        return None if app.lockfile or is_recent(app.committed_at) else []

    def before_install(self, workshop: Workshop, findings: Findings) -> None:
        resolve_as_of(workshop, workshop.app.committed_at)


def is_recent(moment: datetime) -> bool:
    return datetime.now(UTC) - moment < _RECENT


def resolve_as_of(workshop: Workshop, moment: datetime) -> None:
    if not is_recent(moment):
        workshop.npm_settings["before"] = (moment + timedelta(days=1)).date().isoformat()
