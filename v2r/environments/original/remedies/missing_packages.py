"""A package that no longer exists must not keep the pages that do without it from migrating."""

import re

from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.releases import is_gone
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.stand_ins import empty_tarball, mark, put_in_place

_MOST_PACKAGES = 5
_FOR_BUILD = " (the build needs it)"
_NAME = r"(?P<name>(?:@\w[\w.-]*(?:/|%2[fF]))?\w[\w.-]*)"
_NOT_FOUND = (
    rf"No matching version found for {_NAME}@(?P<wanted>.+?)(?: with a date before.*|\.?)$",
    rf"'{_NAME}@(?P<wanted>[^']+)' (?:is not in th|could not be found)",
    rf"No versions available for {_NAME}",
    rf"{_NAME} is not in the npm registry",
    rf"""Couldn't find any versions for "{_NAME}" that matches "(?P<wanted>[^"]+)""",
    rf"""Couldn't find package "{_NAME}""",
    rf"/{_NAME}/-/\S+\.tgz\b.*\b404\b",
    rf"//[^/\s]+/(?:\S*?/)??{_NAME}: Not found",
)
_OTHER_PLATFORM = re.compile(rf"Unsupported platform for {_NAME}@")


class MissingPackages(Remedy):
    summary = "an empty stand-in for each package that cannot be installed"
    stage = "install"
    is_remembered = False  # The package may come back, or the user may log in to its registry.

    def diagnose(self, failure: AttemptFailed) -> Findings | None:
        build_copy, log = failure.build_copy, failure.output
        if failure.stage == "build":
            return [name + _FOR_BUILD for name in build_copy.stand_ins if mark(name) in log] or None
        if len(build_copy.stand_ins) >= _MOST_PACKAGES:
            return None
        errors = "\n".join(re.findall(r"(?im)^.*err.*$", log))
        addresses = {n: w for n, w in build_copy.app.dependencies.items() if w.startswith("http")}
        names = {name for name, address in addresses.items() if address in errors}
        if not build_copy.manager.lockfile:  # It may merely have forgotten that one is optional.
            names |= set(_OTHER_PLATFORM.findall(log))
        names |= {name for name, wanted in _requests(failure) if _is_lost(build_copy, name, wanted)}
        return sorted(names - {"vue"}) or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        names = [each for each in findings if not each.endswith(_FOR_BUILD)]
        build_copy.stand_ins = {name: name + _FOR_BUILD in findings for name in names}
        build_copy.force({name: f"file:{empty_tarball(name)}" for name in names})
        for name in names:
            build_copy.overrides.pop(name, None)

    def before_scripts(self, build_copy: BuildCopy, findings: Findings) -> None:
        for name in build_copy.stand_ins:
            put_in_place(build_copy, name)


def _requests(failure: AttemptFailed) -> set[tuple[str, str]]:
    found = (each for line in _NOT_FOUND for each in re.finditer(line, failure.output, re.M))
    return {(re.sub("%2[fF]", "/", e["name"]), e.groupdict().get("wanted") or "") for e in found}


def _is_lost(build_copy: BuildCopy, name: str, wanted: str) -> bool:
    if "://" in wanted and not build_copy.manager.lockfile:
        return True  # The registry lists the release, but no longer has its files.
    asked = wanted
    if "://" in wanted or not wanted:
        # Where only the locked release is gone, another of its major version will do.
        locked = build_copy.app.locked.packages if build_copy.app.locked else []
        majors = [f"{each.version.partition('.')[0]}.x" for each in locked if each.name == name]
        declared = build_copy.app.dependencies.get(name, "")
        asked = next((e for e in (*majors, declared) if e and not re.search("[:/]", e)), "")
    return is_gone(build_copy, name, asked or ">=0.0.0")
