"""`fibers` only speeds Sass up, and neither compiles nor loads on Node 16 and later."""

from v2r.environments.original.app import VueApp
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.specs.spec import Environment


class Fibers(Remedy):
    summary = "fibers left out"
    symptom = r"(?i)fibers"

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        return [] if "fibers" in app.dependencies else None

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [] if failure.build_copy.packages("fibers") else None

    def before_scripts(self, build_copy: BuildCopy, findings: Findings) -> None:
        # Not deleted, because build configurations say `fiber: require('fibers')`.
        build_copy.replace_package("fibers", "module.exports = undefined\n")
