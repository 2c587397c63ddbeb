"""A lockfile may be corrupt, or pin something that can no longer be fetched."""

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.managers import LOCKFILES, npm
from v2r.environments.original.remedies.commit_date import resolve_as_of
from v2r.environments.original.remedies.remedy import Findings, Remedy


class BrokenLockfile(Remedy):
    summary = "the lockfile set aside, and versions as of the commit's date installed with npm"
    stage = "install"
    symptom = (
        r"(?i)integrity|lockfile|ls-remote|codeload|Invalid Version|EBADPLATFORM|\bE?404\b"
        r"|Unknown token|Cannot read propert|ETARGET|incompatible with this module"
    )

    def examine(self, failure: AttemptFailed) -> Findings | None:
        build_copy = failure.build_copy
        lockfile = build_copy.manager.lockfile
        return [lockfile] if lockfile and not build_copy.spec.install else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        for name in LOCKFILES:
            (build_copy.install_root / name).unlink(missing_ok=True)
        build_copy.manager = npm()
        resolve_as_of(build_copy, build_copy.app.committed_at)
