"""Traces a stack in the built React app to its files, by building it again with source maps."""

import json
import shutil
from pathlib import Path

from v2r.environments.react.app import ReactApp
from v2r.specs.evidence import Place, StackFrame

_SCRIPT = Path(__file__).with_suffix(".mjs")


def origins_of(
    app: ReactApp, mode: str, stack: list[StackFrame], timeout: float, log: Path
) -> dict[StackFrame, Place]:
    """Paths are relative to the app, and a package's start with `node_modules/`."""
    with app.sandbox() as sandbox:
        script, frames = shutil.copy(_SCRIPT, sandbox.home), sandbox.home / "frames.json"
        frames.write_text(json.dumps([each.model_dump() for each in stack]), encoding="utf-8")
        command = ["node", script, mode, frames]
        if not sandbox.run(command, cwd=app.folder, log=log, timeout=timeout).ok:
            return {}
        places = zip(stack, json.loads(frames.read_bytes()), strict=True)
        return {frame: Place(**place) for frame, place in places if place}
