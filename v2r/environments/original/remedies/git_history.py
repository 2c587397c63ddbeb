"""Builds that stamp a version ask git, and the sandbox does not see the real repository."""

from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import Workshop

_COMMANDS = (
    "git init -q && git -c user.name=v2r -c user.email=v2r@localhost commit -q --allow-empty -m v2r"
)


class GitHistory(Remedy):
    summary = "an empty git repository for a build that asks git"
    symptom = r"(?i)not a git repository|ENOENT.*\.git/"

    def before_build(self, workshop: Workshop, findings: Findings) -> None:
        date = workshop.app.committed_at.isoformat()
        dates = {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date}
        sandbox = workshop.sandbox().allowing(variables=dates)
        sandbox.run(_COMMANDS, cwd=workshop.top, log=workshop.log, timeout=workshop.timeout)
