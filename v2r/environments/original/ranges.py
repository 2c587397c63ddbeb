"""Who asks for an installed package, and which of its releases would do for them all."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from semantic_version import NpmSpec, Version  # type: ignore[import-untyped]

from v2r.environments.npm.node_modules import Package, all_packages
from v2r.environments.original.build_copy import BuildCopy


@dataclass(frozen=True)
class Range:
    spec: NpmSpec
    asker: Package | None
    """None for the app."""


def ranges_for(build_copy: BuildCopy, package: Package) -> list[Range]:
    """What the app and the other packages ask for, where this copy is the answer."""
    ranges = []
    for asker in (None, *all_packages(build_copy.install_root / "node_modules")):
        listed = asker.manifest.get("dependencies") or {} if asker else build_copy.app.dependencies
        if (wanted := listed.get(package.name)) is not None:
            with suppress(ValueError):  # An address or a tag.
                ranges.append(Range(NpmSpec("*" if wanted == "latest" else wanted), asker))
    return [each for each in ranges if Version(package.version) in each.spec]


def allowed_releases(dates: dict[str, str], ranges: list[Range]) -> dict[Version, date]:
    versions = (each for each in map(Version.coerce, dates) if str(each) in dates)
    allowed = (each for each in versions if all(each in wanted.spec for wanted in ranges))
    return {each: date.fromisoformat(dates[str(each)][:10]) for each in allowed}
