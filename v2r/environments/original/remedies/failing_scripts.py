"""One failing install script makes the spec's own install command fail as a whole."""

from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop


class FailingScripts(Remedy):
    summary = "install scripts run one by one, and allowed to fail"
    stage = "install"
    symptom = r"ELIFECYCLE|gyp ERR|[Cc]ommand failed"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [] if failure.workshop.spec.install else None

    def before_install(self, workshop: Workshop, findings: Findings) -> None:
        workshop.npm_settings["ignore_scripts"] = "true"
