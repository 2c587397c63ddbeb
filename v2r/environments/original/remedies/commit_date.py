"""Without a lockfile, today's versions are not the ones the app was written against."""

from datetime import UTC, datetime, timedelta

from v2r.environments.original.app import VueApp
from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.specs.spec import Environment

_RECENT = timedelta(days=30)


class CommitDate(Remedy):
    summary = "package versions as of the commit's date"

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        return None if app.lockfile or is_recent(app.committed_at) else []

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        resolve_as_of(build_copy, build_copy.app.committed_at)


def is_recent(moment: datetime) -> bool:
    return datetime.now(UTC) - moment < _RECENT


def resolve_as_of(build_copy: BuildCopy, moment: datetime) -> None:
    if not is_recent(moment):
        build_copy.npm_settings["before"] = (moment + timedelta(days=1)).date().isoformat()
