"""An open range can bring in a release whose syntax is years newer than the app's bundler."""

import re
from datetime import date

from semantic_version import Version  # type: ignore[import-untyped]

from v2r.environments.npm.node_modules import Package, all_packages
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.ranges import Range, allowed_releases, ranges_for
from v2r.environments.original.releases import release_dates
from v2r.environments.original.remedies.remedy import Findings, Remedy

_UNPARSED = re.compile(
    r"(?i)error +in \S*?((?:node_modules|~)/[^\s!?]+\.[cm]?js)(?: [\d:-]+)?\s+Module parse failed"
)


class NewerSyntax(Remedy):
    summary = "an earlier release of each package that the bundler cannot read"
    symptom = r"Module parse failed"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        build_copy = failure.build_copy
        if build_copy.manager.lockfile or build_copy.spec.install:
            return None
        return [
            f"{package.name}@{package.version} -> {release}"
            for package in _owners(build_copy, unparsed_package_files(failure.output))
            if (release := _meant(build_copy, package)) and release < Version(package.version)
        ] or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        build_copy.other_releases |= dict(finding.split(" -> ") for finding in findings)


def unparsed_package_files(output: str) -> list[str]:
    # webpack 1 and 2 shorten node_modules to a tilde.
    return [file.replace("~/", "node_modules/") for file in _UNPARSED.findall(output)]


def _owners(build_copy: BuildCopy, files: list[str]) -> list[Package]:
    root = build_copy.install_root
    return [
        package
        for package in all_packages(root / "node_modules")
        if any(
            (root / file).is_relative_to(package.folder)
            and not (root / file).is_relative_to(package.folder / "node_modules")
            for file in files
        )
    ]


def _meant(build_copy: BuildCopy, package: Package) -> Version | None:
    """The earliest of the releases that those who ask for the package were written against."""
    ranges = ranges_for(build_copy, package)
    days = allowed_releases(release_dates(build_copy, package.name), ranges)
    return min(filter(None, (_known_to(build_copy, each, days) for each in ranges)), default=None)


def _known_to(build_copy: BuildCopy, wanted: Range, days: dict[Version, date]) -> Version | None:
    if not wanted.asker:
        # npm writes the installed release as the range's start. A bare `*` tells nothing.
        return None if Version("0.0.0") in wanted.spec else min(days, default=None)
    published = release_dates(build_copy, wanted.asker.name).get(wanted.asker.version, "")
    return max((each for each in days if str(days[each]) <= published), default=None)
