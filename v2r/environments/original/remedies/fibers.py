"""`fibers` only speeds Sass up, and neither compiles nor loads on Node 16 and later."""

from v2r.environments.original.app import App
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop
from v2r.specs.spec import Environment


class Fibers(Remedy):
    summary = "fibers left out"
    symptom = r"(?i)fibers"

    def foresee(self, app: App, spec: Environment) -> Findings | None:
        return [] if "fibers" in app.dependencies else None

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [] if failure.workshop.packages("fibers") else None

    def before_scripts(self, workshop: Workshop, findings: Findings) -> None:
        # Not deleted, because build configurations say `fiber: require('fibers')`.
        workshop.replace_package("fibers", "module.exports = undefined\n")
