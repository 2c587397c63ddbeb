"""One package's scripts, translated by the sidecar and kept in the cache."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from pydantic import BaseModel

from v2r.environments.npm.packages import digest
from v2r.environments.paths import cache_home
from v2r.environments.process.sidecar import Sidecar, SidecarError
from v2r.migrators.libraries.names import entry_path
from v2r.migrators.project.installed import Installed, Package
from v2r.specs.build_record import BuildRecord

SIDECAR = Path(__file__).with_name("sidecar")
OTHER_PACKAGE = "v2r-package:"
"""Starts each request for another package, until it is known where the React app has that."""


class UntranslatableLibraryError(Exception):
    """Its text is the reason, as a sentence."""


@dataclass(frozen=True)
class Settings:
    """What of the original's build bears on a library's code."""

    packages: Installed
    compiler_options: Mapping[str, object] = field(default_factory=dict)
    has_template_compiler: bool = True
    externals: Collection[str] = ()
    record: BuildRecord | None = None
    vue_version: tuple[int, ...] = (2, 7)


class Scripts(BaseModel, frozen=True):
    files: dict[str, str]
    """By path in the library's folder."""
    copies: list[str]
    """The stylesheets and other files of the package that they import."""
    needs: dict[str, list[str]]
    """The names that they import from the runtime and from other packages."""
    inputs: list[str]
    """The files that they were made from, as seen from the package."""
    inputs_digest: str = ""


def translate_scripts(
    package: Package, parts: Mapping[str, Collection[str]], settings: Settings, sidecar: Sidecar
) -> Scripts:
    """`parts` are the names that are imported, by request."""
    job = _job(package, parts, settings)
    key = digest(package.version, job, _sidecar_digest())
    stored = cache_home() / "libraries" / f"{key}.json"
    if stored.is_file():
        known = Scripts.model_validate_json(stored.read_bytes())
        # A patched package has the version of the one that it was made from.
        if known.inputs_digest == _digest_of(package, known.inputs):
            return known
    installed = (settings.packages.node_modules or package.folder).resolve()
    places = {"folder": str(package.folder), "installed": str(installed)}
    try:
        answer = sidecar.call("translate", **job, **places)
    except SidecarError as error:
        raise UntranslatableLibraryError(str(error).partition("\n")[0]) from error
    if fault := answer.get("fault"):
        raise UntranslatableLibraryError(_describe(fault, package))
    scripts = Scripts(**answer, inputs_digest=_digest_of(package, answer["inputs"]))
    stored.parent.mkdir(exist_ok=True)
    with NamedTemporaryFile(dir=stored.parent, delete=False) as draft:
        draft.write(scripts.model_dump_json().encode())
    Path(draft.name).replace(stored)
    return scripts


def _job(
    package: Package, parts: Mapping[str, Collection[str]], settings: Settings
) -> dict[str, Any]:
    record = settings.record or BuildRecord(bundler="vite")
    recorded = record.packages.get(package.name)
    chosen = recorded.files if recorded else {}
    provided = {e for each in recorded.scripts.values() for e in each.provided} if recorded else ()
    entries: dict[str, dict[str, Any]] = {}
    for request, names in sorted(parts.items()):
        entry = entries.setdefault(entry_path(request), {"request": chosen.get(request, request)})
        entry["names"] = sorted({*entry.get("names", ()), *names})
    return {
        "name": package.name,
        "entries": entries,
        "externals": sorted(package.needs.intersection(settings.externals)),
        "compilerOptions": {**settings.compiler_options},
        "compilesTemplates": settings.has_template_compiler,
        "hasOldVue": settings.vue_version < (2, 7),
        "provided": {name: [*record.provided[name], "default"][:2] for name in provided},
    }


@cache
def _sidecar_digest() -> str:
    return digest([each.read_text(encoding="utf-8") for each in sorted(SIDECAR.glob("*.*"))])


def _digest_of(package: Package, paths: list[str]) -> str:
    whole = hashlib.sha256()
    for file in (package.folder / path for path in paths):
        whole.update(file.read_bytes() if file.is_file() else b"\0")
    return whole.hexdigest()


def _describe(fault: dict[str, Any], package: Package) -> str:
    lines = (each.strip() for each in fault["message"].splitlines())
    message = next((e for e in lines if e and not e.endswith("]")), "").removeprefix("Error: ")
    file = (fault.get("file") or "").replace(str(package.folder), package.name)
    place = ":".join(str(each) for each in (file, fault.get("line")) if each and "\0" not in file)
    return f"{place and place + ': '}{message.rstrip('.')}."
