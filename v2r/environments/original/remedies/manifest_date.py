"""A late commit to an old app, such as a README fix, says little about its packages."""

from datetime import timedelta

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.commit_date import resolve_as_of
from v2r.environments.original.remedies.remedy import Findings, Remedy


class ManifestDate(Remedy):
    summary = "package versions as of the last change to package.json"
    symptom = r"node_modules"
    replaces = ("commit_date",)

    def examine(self, failure: AttemptFailed) -> Findings | None:
        app = failure.build_copy.app
        is_older = app.committed_at - app.manifest_changed_at > timedelta(days=60)
        return [] if is_older and not failure.build_copy.manager.lockfile else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        resolve_as_of(build_copy, build_copy.app.manifest_changed_at)
