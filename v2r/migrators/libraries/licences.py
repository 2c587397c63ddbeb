"""Whether a package's licence lets its user keep a changed copy."""

import re
from pathlib import Path

from v2r.migrators.project.installed import Package

_ALLOWS_CHANGES = re.compile(
    r"(?i)(MIT|ISC|0?BSD|Apache|MPL|[AL]?GPL|EPL|EUPL|CDDL|Artistic|Zlib|WTFPL|BlueOak|BSL-1\.0"
    r"|Unlicense|CC0|CC-BY(-SA)?(?!-N)|Python-2|PostgreSQL|UPL|MulanPSL|Anti[- ]?996)(?![a-uw-z])"
)
_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)\b")
_BY_TEXT = {
    "Permission is hereby granted, free of charge": "MIT",
    "Permission to use, copy, modify, and/or distribute": "ISC",
    "Redistribution and use in source and binary forms, with or without modification": "BSD",
    "Apache License Version 2.0": "Apache-2.0",
}


def licence_files(package: Package) -> list[Path]:
    return sorted(e for e in package.folder.iterdir() if _FILE.match(e.name) and e.is_file())


def licence_of(package: Package) -> str | None:
    """As package.json names it, or else as the text of a well-known one shows."""
    given = package.manifest.get("license") or package.manifest.get("licenses") or []
    listed = given if isinstance(given, list) else [given]
    named = " OR ".join(str(e.get("type", "") if isinstance(e, dict) else e) for e in listed)
    if named:
        return named
    words = (each.read_text(errors="replace").split() for each in licence_files(package))
    text = " ".join(word for each in words for word in each).replace("License,", "License")
    return next((name for phrase, name in _BY_TEXT.items() if phrase in text), None)


def allows_changes(licence: str | None) -> bool:
    """Of the licences that are joined by OR one has to, and of those joined by AND all."""
    parts = re.split(r"\sAND\s", licence or "")
    choices = (re.split(r"(?i)\sOR\s|/", each) for each in parts)
    return all(any(_ALLOWS_CHANGES.match(e.strip("() ")) for e in each) for each in choices)


def refusal(licence: str | None) -> str | None:
    if licence is None:
        return "It has no licence."
    return None if allows_changes(licence) else f"Its licence, {licence}, allows no changed copy."


def refusal_of(package: Package) -> str | None:
    """A team's own package need not give the team a licence."""
    licence = licence_of(package)
    return None if package.is_local and licence in (None, "UNLICENSED") else refusal(licence)
