"""Small Vue apps, written from a table of files."""

import json
from pathlib import Path
from textwrap import dedent

from v2r.migrators.project import Project, load_project


def write_files(root: Path, files: dict[str, str]) -> None:
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(dedent(text).lstrip("\n").encode())


def manifest(build: str = "vue-cli-service build", **dependencies: str) -> str:
    named = {name.replace("_", "-"): version for name, version in dependencies.items()}
    fields = {"name": "shop", "scripts": {"build": build}}
    return json.dumps(fields | {"dependencies": {"vue": "2.7.16", **named}})


def app(root: Path, files: dict[str, str]) -> Project:
    """A Vue CLI app, unless the files say otherwise."""
    write_files(root, {"package.json": manifest(), "src/main.js": "", **files})
    return load_project(root)
