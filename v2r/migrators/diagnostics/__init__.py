"""The catalogue of diagnostics: a TOML table per code, with severity, kind and message."""

import tomllib
from functools import cache
from pathlib import Path

from v2r.specs.translation import Diagnostic


@cache
def catalogue() -> dict[str, dict[str, str]]:
    # Parsed as one document, so that TOML itself rejects a repeated code.
    parts = sorted(Path(__file__).parent.glob("*.toml"))
    return tomllib.loads("\n".join(part.read_text(encoding="utf-8") for part in parts))


def diagnostic(code: str, file: str, line: int, **fields: object) -> Diagnostic:
    entry = catalogue()[code]
    place = {"code": code, "file": file, "line": line}
    return Diagnostic.model_validate(entry | place | {"message": entry["message"].format(**fields)})
