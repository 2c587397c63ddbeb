"""The release that stands in for a git dependency may be years newer than what it replaces."""

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.git_dependencies import override
from v2r.environments.original.remedies.remedy import Findings, Remedy


class OlderReleases(Remedy):
    summary = "an earlier major release in place of a git dependency"
    symptom = r"node_modules/"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        build_copy = failure.build_copy
        return [
            f"{package.name}<{package.version.partition('.')[0]}"
            for package in build_copy.packages(*build_copy.overrides)
            if f"node_modules/{package.name}/" in failure.output and package.version[:2] != "0."
        ] or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        limits = [finding.split("<") for finding in findings]
        limits.sort(key=lambda limit: -int(limit[1]))  # The lowest limit of a package wins.
        override(build_copy, {name: f"<{major}" for name, major in limits})
