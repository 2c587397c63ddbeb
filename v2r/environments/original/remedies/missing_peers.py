"""An app may lean on a peer dependency that its author's package manager added unasked."""

import re

from v2r.environments.npm.node_modules import top_packages
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy

_MISSING = re.compile(
    r"(?m)(?:find module '|[rR]esolve (?:import )?['\"]|^\* )((?:@[\w.-]+/)?[\w.-]+)"
)


class MissingPeers(Remedy):
    summary = "missing peer dependencies added"
    symptom = _MISSING.pattern

    def examine(self, failure: AttemptFailed) -> Findings | None:
        installed = list(top_packages(failure.build_copy.install_root / "node_modules"))
        missing = set(_MISSING.findall(failure.output)) - {package.name for package in installed}
        peers = {
            name: wanted
            for package in installed
            for name, wanted in (package.manifest.get("peerDependencies") or {}).items()
            if name in missing
        }
        return [f"{name}@{wanted}" for name, wanted in peers.items()] or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        parts = (finding.rpartition("@") for finding in findings)
        build_copy.extend_manifest("dependencies", {name: wanted for name, _, wanted in parts})
