"""Asks React Compiler and the hooks lint about a module."""

import posixpath
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from v2r.environments.files import write_whole
from v2r.environments.npm.packages import digest
from v2r.environments.paths import cache_home
from v2r.environments.process.sidecar import Sidecar

SIDECAR = Path(__file__).with_name("sidecar")


class Objection(BaseModel, frozen=True):
    tool: Literal["compiler", "lint"]
    line: int
    message: str


_OBJECTIONS = TypeAdapter(list[Objection])


def objections_to(path: str, code: str, sidecar: Sidecar) -> list[Objection]:
    """A module takes a few tenths of a second, so each answer is kept."""
    name = f"module{posixpath.splitext(path)[1]}"
    stored = cache_home() / "plain" / f"{digest(_sidecar_digest(), name, code)}.json"
    if not stored.is_file():
        found = _OBJECTIONS.validate_python(sidecar.call("check", code=code, name=name))
        write_whole(stored, _OBJECTIONS.dump_json(found))
    return _OBJECTIONS.validate_json(stored.read_bytes())


@cache
def _sidecar_digest() -> str:
    return digest([(SIDECAR / each).read_text("utf-8") for each in ("main.mjs", "package.json")])
