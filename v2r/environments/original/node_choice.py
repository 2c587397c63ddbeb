"""Which Node version builds the original."""

import re
from contextlib import suppress

from semantic_version import NpmSpec, Version  # type: ignore[import-untyped]

from v2r.environments.npm.node import major_of, system_node
from v2r.environments.original.app import VueApp, read_manifest, read_text

_LTS_NAMES = {
    **{"boron": 6, "carbon": 8, "dubnium": 10, "erbium": 12, "fermium": 14},
    **{"gallium": 16, "hydrogen": 18, "iron": 20, "jod": 22, "krypton": 24},
}
_YEAR_OF_NODE_16 = 2022
_YEAR_OF_NODE_18 = 2024


def choose_node(app: VueApp) -> str:
    """A pinned version; else the one that suits the bundler and the date, within `engines`."""
    if pinned := _pinned(app):
        return pinned
    suited = _suited(app)
    engines = app.manifest.get("engines")
    wanted = str(engines.get("node", "")) if isinstance(engines, dict) else ""
    with suppress(ValueError):  # npm ignores a range that it cannot read, too.
        allowed = NpmSpec(re.sub(r"([<>=~^])\s+", r"\1", wanted))
        for major in sorted({suited, *_LTS_NAMES.values()}, key=lambda other: abs(other - suited)):
            if Version(f"{major}.99.0") in allowed:
                return str(major)
    exact = re.search(r"\d+(\.\d+){0,2}", wanted)
    return exact[0] if exact else str(suited)


def _suited(app: VueApp) -> int:
    """Node 16 is the last whose OpenSSL suits webpack 4, but unlocked packages outgrew it."""
    if any("openssl-legacy-provider" in script for script in app.scripts.values()):
        return major_of(system_node().version)  # Older ones refuse that flag.
    year = app.committed_at.year
    if app.has_old_webpack and year < _YEAR_OF_NODE_16:
        return 14
    if app.has_old_webpack and (app.manager.lockfile or year < _YEAR_OF_NODE_18):
        return 16
    return major_of(system_node().version)


def _pinned(app: VueApp) -> str | None:
    root = app.top / app.folder
    for folder in (folder for folder in (root, *root.parents) if folder.is_relative_to(app.top)):
        volta = str((read_manifest(folder).get("volta") or {}).get("node", ""))
        for text in (read_text(folder / ".nvmrc"), read_text(folder / ".node-version"), volta):
            if version := re.match(r"\s*v?(\d+(\.\d+){0,2})", text):
                return version[1]
            if major := _LTS_NAMES.get(text.strip().lower().removeprefix("lts/")):
                return str(major)
    return None
