"""What is compared: a whole Vue project, and the steps to take on each of its addresses.

A sample is a folder of `samples/` with `Main.vue` and `sample.json`. Its files become the `src`
folder of a starter project, except that those in `project/` go to the project's root. They may
import `log` from `./log`. The keys of `sample.json`:

covers    the API entries that the sample proves, for docs/supported.md
steps     as in a scenarios file
url       where to start; default `/`
shapes    the heaviest shape that a component may get, by file name
errors    true if the original is meant to throw
pixels    true to compare screenshots too
dom       false where class names are generated and cannot be equal
build     a Vue CLI command, for a sample that is not built by Vite
warnings  the codes of the warnings that the compiler must give
kept      why components must stay Vue, as "File.vue:line code"; no other may
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

SAMPLES = Path(__file__).parent.with_name("samples")
APPS = Path(__file__).parents[3] / "apps"
BUILDER = Path(__file__).with_name("builder")

Step = dict[str, Any]

_PAGE = """<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>Sample</title><link rel="icon" href="data:,"></head>
<body><div id="app"></div>{script}</body></html>
"""
_STARTER = {
    "src/main.js": """import Vue from 'vue'
import Main from './Main.vue'

new Vue({ render: (h) => h(Main) }).$mount('#app')
""",
    "src/log.js": """export function log(...values) {
  console.log(JSON.stringify(values))
}
""",
}
_VITE_CONFIG = """import vue from '@vitejs/plugin-vue2'

export default { plugins: [vue()] }
"""
_VITE_JSX_CONFIG = """import vue from '@vitejs/plugin-vue2'
import jsx from '@vitejs/plugin-vue2-jsx'

export default { plugins: [vue(), jsx()] }
"""


@dataclass(frozen=True)
class Case:
    name: str
    files: Mapping[str, bytes]
    scenarios: Mapping[str, list[Step]]
    covers: list[str] = field(default_factory=list)
    shapes: Mapping[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)
    """The sources that the compiler is asked to keep as Vue."""
    errors: bool = False
    pixels: bool = False
    dom: bool = True

    @property
    def manifest(self) -> dict[str, Any]:
        return json.loads(self.files["package.json"])


def sample_names() -> list[str]:
    return sorted(path.parent.name for path in SAMPLES.glob("*/sample.json"))


def load_sample(name: str) -> Case:
    files = read_folder(SAMPLES / name)
    return make_case(name, files, **json.loads(files.pop("sample.json")))


KEEPING = ("all", "main", "others")


def keeping(case: Case, which: str) -> Case:
    """The case with all its components kept as Vue, or only `Main.vue`, or only the others."""
    components = [path for path in case.files if path.endswith(".vue")]
    keep = [e for e in components if which == "all" or (e == "src/Main.vue") == (which == "main")]
    return replace(case, keep=keep, shapes={}, warnings=[], kept=[])


def load_app(folder: Path) -> Case:
    """A whole app with a `scenarios.json`."""
    files = read_folder(folder)
    # Each bundler makes up its own names for CSS modules and variables.
    has_made_up_names = any(
        re.search(rb"<style[^>]* module|v-bind\(", each) for each in files.values()
    )
    scenarios = json.loads(files["scenarios.json"])
    return Case(folder.name, files, scenarios, pixels=True, dom=not has_made_up_names)


def make_case(
    name: str,
    sources: Mapping[str, str | bytes],
    steps: list[Step] | None = None,
    url: str = "/",
    build: str = "vite build",
    **expectations: Any,
) -> Case:
    own = {
        path.removeprefix("project/") if path.startswith("project/") else f"src/{path}": content
        for path, content in sources.items()
    }
    files = _as_bytes(_STARTER | own)
    project = _vite_project(files) if build == "vite build" else _vue_cli_project(build)
    return Case(name, _as_bytes(project) | files, {url: steps or []}, **expectations)


def read_folder(folder: Path) -> dict[str, bytes]:
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if path.parts[0] not in ("node_modules", "dist")
    }


def write_folder(folder: Path, files: Mapping[str, str | bytes]) -> None:
    for path, content in _as_bytes(files).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _vite_project(files: Mapping[str, bytes]) -> dict[str, str]:
    code = b"\n".join(files.values()).decode(errors="replace").replace('"', "'")
    code = code.replace("lang='scss'", "lang='sass'")
    has_jsx = "lang='jsx'" in code or "lang='tsx'" in code or any(p.endswith("sx") for p in files)
    config = _VITE_JSX_CONFIG if has_jsx else _VITE_CONFIG
    versions = json.loads((BUILDER / "package.json").read_bytes())["dependencies"]
    code += config + "'vite'"
    used = {name: v for name, v in versions.items() if f"'{name}'" in code or f"'{name}/" in code}
    manifest = {"name": "sample", "type": "module", "scripts": {"build": "vite build"}}
    return {
        "package.json": json.dumps(manifest | {"dependencies": used}),
        "index.html": _PAGE.format(script='<script type="module" src="/src/main.js"></script>'),
        "vite.config.js": config,
    }


def _vue_cli_project(command: str) -> dict[str, str]:
    # The same packages as a test app has, so that Vue CLI is installed once.
    manifest = json.loads((APPS / "semantics/package.json").read_bytes())
    return {
        "package.json": json.dumps(manifest | {"name": "sample", "scripts": {"build": command}}),
        "public/index.html": _PAGE.format(script=""),
    }


def _as_bytes(files: Mapping[str, str | bytes]) -> dict[str, bytes]:
    return {path: each.encode() if isinstance(each, str) else each for path, each in files.items()}
