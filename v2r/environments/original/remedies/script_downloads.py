"""Install scripts first run offline, but some fetch or compile a program that the build needs."""

from v2r.environments.npm.registry import online
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy


class ScriptDownloads(Remedy):
    summary = "install scripts run again with the network"

    def diagnose(self, failure: AttemptFailed) -> Findings | None:
        failed = failure.build_copy.failed_scripts
        return (
            sorted({name for name in failed if f"node_modules/{name}/" in failure.output}) or None
        )

    def before_build(self, build_copy: BuildCopy, findings: Findings) -> None:
        online(build_copy.sandbox()).run(
            ["npm", "rebuild", "--", *findings],
            cwd=build_copy.install_root,
            log=build_copy.log,
            timeout=build_copy.timeout,
        )
