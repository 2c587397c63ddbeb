"""One withdrawn release must not cost the lockfile's other versions."""

import re

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy


class LostReleases(Remedy):
    summary = "another release of the same major version, for a locked one that is gone"
    stage = "install"
    symptom = r"\b404\b"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        build_copy = failure.build_copy
        if not (build_copy.manager.lockfile and build_copy.app.locked):
            return None
        errors = re.sub("%2[fF]", "/", "\n".join(re.findall(r"(?m)^.*\b404\b.*$", failure.output)))
        lost = {
            f"{each.name}@{each.version}"
            for each in build_copy.app.locked.packages
            if f"/{each.name}/-/{each.name.rpartition('/')[2]}-{each.version}.tgz" in errors
        }
        return sorted(lost) or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        for name, _, version in (each.rpartition("@") for each in findings):
            major = f"{version.partition('.')[0]}.x"
            if name not in build_copy.stand_ins:
                build_copy.force({name: f"{major} <{version} || {major} >{version}"})
