"""One failing install script makes the spec's own install command fail as a whole."""

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy


class FailingScripts(Remedy):
    summary = "install scripts run one by one, and allowed to fail"
    stage = "install"
    symptom = r"ELIFECYCLE|gyp ERR|[Cc]ommand failed"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [] if failure.build_copy.spec.install else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.npm_settings["ignore_scripts"] = "true"
