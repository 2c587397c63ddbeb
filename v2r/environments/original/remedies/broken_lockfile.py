"""A lockfile may be corrupt, or pin something that can no longer be fetched."""

from v2r.environments.original.managers import LOCKFILES, npm
from v2r.environments.original.remedies.commit_date import resolve_as_of
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import AttemptFailed, Workshop


class BrokenLockfile(Remedy):
    summary = "the lockfile set aside, and versions as of the commit's date installed with npm"
    stage = "install"
    symptom = (
        r"(?i)integrity|lockfile|ls-remote|codeload|Invalid Version|EBADPLATFORM|\bE?404\b"
        r"|Unknown token|Cannot read propert|ETARGET|incompatible with this module"
    )

    def examine(self, failure: AttemptFailed) -> Findings | None:
        workshop = failure.workshop
        lockfile = workshop.manager.lockfile
        return [lockfile] if lockfile and not workshop.spec.install else None

    def before_install(self, workshop: Workshop, findings: Findings) -> None:
        for name in LOCKFILES:
            (workshop.install_root / name).unlink(missing_ok=True)
        workshop.manager = npm()
        resolve_as_of(workshop, workshop.app.committed_at)
