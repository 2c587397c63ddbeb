"""npm 7 began to enforce peer ranges that older apps never had to meet."""

from v2r.environments.original.app import VueApp
from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.specs.spec import Environment


class PeerConflicts(Remedy):
    summary = "peer dependencies ignored, as npm 6 did"
    stage = "install"
    symptom = r"ERESOLVE|ERR_PNPM_PEER_DEP_ISSUES"

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        if app.manager.name != "npm":
            return None
        from_npm_6 = app.locked.generation == 1 if app.locked else app.has_old_webpack
        return [] if from_npm_6 else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.npm_settings |= {"legacy_peer_deps": "true", "strict_peer_dependencies": "false"}
