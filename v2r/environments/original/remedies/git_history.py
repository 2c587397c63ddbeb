"""Builds that stamp a version ask git, and the sandbox does not see the real repository."""

from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy

_COMMANDS = (
    "git init -q && git -c user.name=v2r -c user.email=v2r@localhost commit -q --allow-empty -m v2r"
)


class GitHistory(Remedy):
    summary = "an empty git repository for a build that asks git"
    symptom = r"(?i)not a git repository|ENOENT.*\.git/"

    def before_build(self, build_copy: BuildCopy, findings: Findings) -> None:
        date = build_copy.app.committed_at.isoformat()
        dates = {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date}
        sandbox = build_copy.sandbox().allowing(variables=dates)
        sandbox.run(_COMMANDS, cwd=build_copy.top, log=build_copy.log, timeout=build_copy.timeout)
