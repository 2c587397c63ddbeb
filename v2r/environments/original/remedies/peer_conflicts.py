"""npm 7 began to enforce peer ranges that older apps never had to meet."""

from v2r.environments.original.app import App
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import Workshop
from v2r.specs.spec import Environment


class PeerConflicts(Remedy):
    summary = "peer dependencies ignored, as npm 6 did"
    stage = "install"
    symptom = r"ERESOLVE|ERR_PNPM_PEER_DEP_ISSUES"

    def foresee(self, app: App, spec: Environment) -> Findings | None:
        from_npm_6 = '"lockfileVersion": 1' in app.lockfile or (
            app.has_old_webpack and not app.lockfile
        )
        return [] if app.manager.name == "npm" and from_npm_6 else None

    def before_install(self, workshop: Workshop, findings: Findings) -> None:
        workshop.npm_settings |= {"legacy_peer_deps": "true", "strict_peer_dependencies": "false"}
