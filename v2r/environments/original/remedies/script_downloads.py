"""Install scripts first run offline, but some fetch or compile a program that the build needs."""

from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop
from v2r.environments.registry import online


class ScriptDownloads(Remedy):
    summary = "install scripts run again with the network"

    def diagnose(self, failure: AttemptFailed) -> Findings | None:
        failed = failure.workshop.failed_scripts
        return (
            sorted({name for name in failed if f"node_modules/{name}/" in failure.output}) or None
        )

    def before_build(self, workshop: Workshop, findings: Findings) -> None:
        online(workshop.sandbox()).run(
            ["npm", "rebuild", "--", *findings],
            cwd=workshop.install_root,
            log=workshop.log,
            timeout=workshop.timeout,
        )
