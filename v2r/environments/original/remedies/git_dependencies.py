"""Dependencies on git repositories vanish or are out of reach, often deep in the tree."""

import re

from v2r.environments.original.app import read_manifest
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop

_GIT_ADDRESS = r"(?:git[+:@]|github:|https://(?:codeload\.)?github\.com/|[\w.-]+/[\w.-]+(?:#|$))"
_FETCHED = re.compile(rf"^fetch manifest (@?[^@\s]+)@{_GIT_ADDRESS}", re.MULTILINE)


class GitDependencies(Remedy):
    summary = "registry releases in place of git dependencies that cannot be fetched"
    stage = "install"
    symptom = r"ls-remote|git dep preparation|unknown git error|codeload\.github\.com"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        if failure.workshop.manager.lockfile:
            return None  # The lockfile pins the address, and has to go first.
        return sorted(set(_FETCHED.findall(failure.output))) or None

    def before_install(self, workshop: Workshop, findings: Findings) -> None:
        override(workshop, dict.fromkeys(findings, ">=0.0.0"))


def override(workshop: Workshop, ranges: dict[str, str]) -> None:
    """npm refuses an override that differs from a direct dependency, so both are set."""
    manifest = read_manifest(workshop.install_root)
    workshop.overrides |= ranges
    workshop.extend_manifest("overrides", ranges)
    for kind in ("dependencies", "devDependencies"):
        direct = {name: ranges[name] for name in ranges if name in manifest.get(kind, {})}
        workshop.extend_manifest(kind, direct)
