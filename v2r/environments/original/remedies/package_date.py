"""One package's release may be broken, or not suit the rest, while others in its range work."""

import re
from datetime import date, timedelta

from semantic_version import Version  # type: ignore[import-untyped]

from v2r.environments.npm.node_modules import Package
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.ranges import allowed_releases, ranges_for
from v2r.environments.original.releases import release_dates
from v2r.environments.original.remedies.remedy import Findings, Remedy

_IN_PACKAGE = re.compile(r"node_modules/((?:@[\w.-]+/)?\w[\w.-]*)/(?!\S*node_modules/)")
_ERROR_LINE = re.compile(r"(?im)^.*(?:error|failed|node_modules/\S+:\d+$).*$")
_APPS_OWN_IMPORT = re.compile(r'resolve (?:import )?"\.[^"]*" from "(?![^"]*node_modules)')
_EARLIER = (timedelta(0), timedelta(days=180), timedelta(days=730))


class PackageDate(Remedy):
    summary = "the package at fault as of another date"

    def guesses(self, failure: AttemptFailed) -> list[Findings]:
        """The release before the installed one, the newest, and those of two earlier dates."""
        build_copy = failure.build_copy
        if build_copy.spec.install or _APPS_OWN_IMPORT.search(failure.output):
            return []
        package = _at_fault(failure)
        dates = release_dates(build_copy, package.name) if package else {}
        if not package or package.version not in dates:
            return []
        installed, ranges = Version(package.version), ranges_for(build_copy, package)
        days = allowed_releases(dates, ranges)
        released = date.fromisoformat(dates[package.version][:10])
        earlier = [
            max((v for v in days if v < installed and days[v] <= released - gap), default=installed)
            for gap in _EARLIER
        ]
        chosen = dict.fromkeys([earlier[0], max(days, default=installed), *earlier[1:]])
        return [[f"{package.name}@{installed} -> {v}"] for v in chosen if ranges and v != installed]

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.other_releases |= dict(finding.split(" -> ") for finding in findings)


def _at_fault(failure: AttemptFailed) -> Package | None:
    """The first package that the log names from its first error on."""
    error = _ERROR_LINE.search(failure.output)
    for found in _IN_PACKAGE.finditer(failure.output, error.start() if error else 0):
        copies = failure.build_copy.packages(found[1])
        named = (
            each for each in copies if failure.output.endswith(f"{each.folder}/", 0, found.end())
        )
        if copies:
            return next(named, copies[-1])
    return None
