"""A date can exclude every version: commits get backdated, and mirrors lose dates."""

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy


class AnyDate(Remedy):
    summary = "today's package versions, since some did not exist at the commit's date"
    stage = "install"
    symptom = r"ETARGET|ENOVERSIONS|with a date before"
    replaces = ("commit_date", "manifest_date")

    def examine(self, failure: AttemptFailed) -> Findings | None:
        return [] if "before" in failure.build_copy.npm_settings else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.npm_settings.pop("before", None)
