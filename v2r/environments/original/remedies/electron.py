"""An app that also ships for the desktop loads Electron's package, though not its program."""

from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy


class Electron(Remedy):
    summary = "built without Electron's program"
    symptom = r"Electron failed to install correctly"

    def before_build(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.variables["ELECTRON_OVERRIDE_DIST_PATH"] = "/nonexistent"
