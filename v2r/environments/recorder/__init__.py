"""Records what the original's bundler does while it builds.

A line is added to the scratch copies of webpack, its loaders and Vite. Unlike a preload in
NODE_OPTIONS, that survives a build script which sets the variable itself.
"""

from __future__ import annotations

import json
import re
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from v2r.environments.files import write_whole
from v2r.environments.process import logs
from v2r.environments.recorder.generated import keep_generated
from v2r.specs.build_record import BuildRecord

if TYPE_CHECKING:
    from v2r.environments.original.build_copy import BuildCopy

SCRIPTS = Path(__file__).parent
_LOADERS = {f"{name}-loader": f"{name}-loader" for name in ("css", "sass", "less", "stylus", "vue")}
_LOADERS["@vue/vue-loader-v15"] = "vue-loader"
_WEBPACK_CLASSES = ("Compiler", "DefinePlugin", "ProvidePlugin")
_VITE_PLUGINS = re.compile(r"^function sortUserPlugins\(plugins\) \{", re.MULTILINE)


def start_recording(build_copy: BuildCopy) -> None:
    home = _home(build_copy)
    shutil.rmtree(home, ignore_errors=True)
    (home / "records").mkdir(parents=True)
    for script in SCRIPTS.glob("*.cjs"):
        shutil.copyfile(script, home / script.name)
    (home / "root.json").write_text(json.dumps(str(build_copy.root)), encoding="utf-8")
    for package in build_copy.packages("webpack", "vite", *_LOADERS):
        folder = package.folder
        if package.name == "vite":
            for file in folder.glob("dist/node/**/*.js"):
                _edit(build_copy, file, partial(_with_plugin, home / "vite.cjs"))
        elif package.name == "webpack":
            for name in _WEBPACK_CLASSES:
                _edit(build_copy, folder / f"lib/{name}.js", _watched(home / "webpack.cjs", name))
        else:
            main = folder / str(package.manifest.get("main", "index.js"))
            watched = _watched(home / "loaders.cjs", _LOADERS[package.name])
            _edit(build_copy, main.with_suffix(".js"), watched)


def keep_record(build_copy: BuildCopy, file: Path) -> Path | None:
    """Of several builds, such as a DLL's and the app's, the last with the most sources counts."""
    records = []
    for each in sorted((_home(build_copy) / "records").glob("*.json")):
        try:
            if not each.is_symlink():
                records.append(BuildRecord.model_validate_json(each.read_bytes()))
        except ValidationError as error:
            logs.append(build_copy.log, f"v2r could not read its record of the build: {error}\n")
    if not records:
        return None
    record = max(reversed(records), key=lambda each: len(each.imports))
    given = build_copy.app.top / build_copy.app.folder
    started = (_home(build_copy) / "root.json").stat().st_ctime_ns
    generated = keep_generated(record, file, build_copy.root, given, started)
    write_whole(file, record.model_copy(update={"generated": generated}).model_dump_json())
    return file


def _home(build_copy: BuildCopy) -> Path:
    return build_copy.folder / "recorder"


def _edit(build_copy: BuildCopy, file: Path, change: Callable[[str], str]) -> None:
    if file.resolve().is_relative_to(build_copy.folder):
        build_copy.edit(file, change)


def _watched(script: Path, name: str) -> Callable[[str], str]:
    call = f"require({json.dumps(str(script))}).watch({json.dumps(name)}, module.exports, require)"
    return lambda code: code if call in code else f"{code}\n;module.exports = {call};\n"


def _with_plugin(script: Path, code: str) -> str:
    added = " plugins = [...(plugins || []), ...__v2rRecorder.plugins()];"
    if added in code or not _VITE_PLUGINS.search(code):
        return code
    code = _VITE_PLUGINS.sub(lambda found: found[0] + added, code)
    if code.startswith("'use strict'"):
        return f"{code}\nvar __v2rRecorder = require({json.dumps(str(script))});\n"
    return f"{code}\nimport __v2rRecorder from {json.dumps(script.as_uri())};\n"
