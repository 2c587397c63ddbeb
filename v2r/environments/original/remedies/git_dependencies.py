"""Dependencies on git repositories vanish or are out of reach, often deep in the tree."""

import re

from v2r.environments.npm.git_packages import GIT_ADDRESS, is_git_address
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.releases import is_gone
from v2r.environments.original.remedies.remedy import Findings, Remedy

_FETCHED = re.compile(rf"^fetch manifest (@?[^@\s]+)@{GIT_ADDRESS}", re.MULTILINE)


class GitDependencies(Remedy):
    summary = "registry releases in place of git dependencies that cannot be fetched"
    stage = "install"
    symptom = r"ls-remote|git dep preparation|unknown git error|codeload\.github\.com"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        build_copy = failure.build_copy
        locked = _locked_in_git(build_copy) if build_copy.manager.lockfile else {}
        return sorted({*_FETCHED.findall(failure.output), *locked}) or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        locked = _locked_in_git(build_copy)
        override(build_copy, {e: _near(build_copy, e, locked.get(e)) for e in findings})


def _locked_in_git(build_copy: BuildCopy) -> dict[str, str]:
    packages = build_copy.app.locked.packages if build_copy.app.locked else []
    return {each.name: each.version for each in packages if is_git_address(each.address)}


def _near(build_copy: BuildCopy, name: str, version: str | None) -> str:
    """The major release that was locked, if the registry has it."""
    same_major = version and f"{version.partition('.')[0]}.x"
    return same_major if same_major and not is_gone(build_copy, name, same_major) else ">=0.0.0"


def override(build_copy: BuildCopy, ranges: dict[str, str]) -> None:
    """The React app's install needs them too."""
    build_copy.overrides |= ranges
    build_copy.force(ranges)
