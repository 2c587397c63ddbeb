"""A date can exclude every version: commits get backdated, and mirrors lose dates."""

from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop


class AnyDate(Remedy):
    summary = "today's package versions, since some did not exist at the commit's date"
    stage = "install"
    symptom = r"ETARGET|ENOVERSIONS|with a date before"
    replaces = ("commit_date", "manifest_date")

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [] if "before" in failure.workshop.npm_settings else None

    def before_install(self, workshop: Workshop, findings: Findings) -> None:
        workshop.npm_settings.pop("before", None)
