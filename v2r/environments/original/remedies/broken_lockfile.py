"""A lockfile may be corrupt, or pin something that can no longer be fetched."""

import re

from v2r.environments.original.app import read_manifest
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.managers import LOCKFILES, PNPM_WORKSPACE, npm, read_settings
from v2r.environments.original.remedies.commit_date import resolve_as_of
from v2r.environments.original.remedies.remedy import Findings, Remedy

_NAME = re.compile(r"(?:\*\*/)?((?:@[\w.-]+/)?[\w.-]+)")
_RANGE = re.compile(r"[\d^~<>=*]|npm:|file:/")


class BrokenLockfile(Remedy):
    summary = "the lockfile set aside, and versions as of the commit's date installed with npm"
    stage = "install"
    symptom = (
        r"(?i)integrity|ls-remote|codeload|Invalid Version|EBADPLATFORM|\bE?404\b|ETARGET"
        r"|Cannot read propert|incompatible with this module|Unknown token"
        r"|ERR_PNPM_\w*LOCKFILE|(invalid|damaged|broken|corrupt) lockfile"
    )

    def diagnose(self, failure: AttemptFailed) -> Findings | None:
        build_copy = failure.build_copy
        lockfile = build_copy.manager.lockfile
        if failure.stage != self.stage or not lockfile or build_copy.spec.install:
            return None
        is_at_fault = not build_copy.app.locked or super().diagnose(failure) is not None
        return [lockfile] if is_at_fault else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        for name in LOCKFILES:
            (build_copy.install_root / name).unlink(missing_ok=True)
        overrides = _overrides(build_copy) if build_copy.manager.name != "npm" else {}
        build_copy.manager = npm()
        build_copy.force(overrides)
        resolve_as_of(build_copy, build_copy.app.committed_at)


def _overrides(build_copy: BuildCopy) -> dict[str, str]:
    """Those of Yarn's and pnpm's that npm can take: a range or a stand-in, at any depth."""
    manifest = read_manifest(build_copy.install_root)
    sections = (
        manifest.get("resolutions"),
        (manifest.get("pnpm") or {}).get("overrides"),
        read_settings(build_copy.install_root / PNPM_WORKSPACE).get("overrides"),
    )
    return {
        name[1]: str(wanted)
        for section in filter(None, sections)
        for selector, wanted in section.items()
        if (name := _NAME.fullmatch(selector)) and _RANGE.match(str(wanted))
    }
