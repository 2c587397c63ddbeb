"""Babel writes imports of polyfills, which an old app got only because other packages had them."""

import re

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy

_NOT_FOUND = r"(?m)(?:find module '|[rR]esolve (?:import )?['\"]|^\* )"
_PACKAGES = {
    "regenerator-runtime": "regenerator-runtime@^0.13",
    r"core-js/modules/es[67]\.": "core-js@^2",
    r"core-js/modules/es\.": "core-js@^3",
}


class Polyfills(Remedy):
    summary = "the polyfills that Babel imports added"
    symptom = _NOT_FOUND

    def examine(self, failure: AttemptFailed) -> Findings | None:
        lacking = (
            e for path, e in _PACKAGES.items() if re.search(_NOT_FOUND + path, failure.output)
        )
        declared = failure.build_copy.app.dependencies
        return [each for each in lacking if each.partition("@")[0] not in declared] or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.extend_manifest("dependencies", dict(e.split("@") for e in findings))
