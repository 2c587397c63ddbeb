"""Dependencies on git repositories vanish or are out of reach, often deep in the tree."""

import re

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy

_GIT_ADDRESS = r"(?:git[+:@]|github:|https://(?:codeload\.)?github\.com/|[\w.-]+/[\w.-]+(?:#|$))"
_FETCHED = re.compile(rf"^fetch manifest (@?[^@\s]+)@{_GIT_ADDRESS}", re.MULTILINE)


class GitDependencies(Remedy):
    summary = "registry releases in place of git dependencies that cannot be fetched"
    stage = "install"
    symptom = r"ls-remote|git dep preparation|unknown git error|codeload\.github\.com"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        if failure.build_copy.manager.lockfile:
            return None  # The lockfile pins the address, and has to go first.
        return sorted(set(_FETCHED.findall(failure.output))) or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        override(build_copy, dict.fromkeys(findings, ">=0.0.0"))


def override(build_copy: BuildCopy, ranges: dict[str, str]) -> None:
    """The React app's install needs them too."""
    build_copy.overrides |= ranges
    build_copy.force(ranges)
