"""Finds mock data in a production build of the React app, by what the Vue app's builds hold."""

import re
from collections.abc import Iterator
from pathlib import Path

from v2r.environments.serving.dists import files_under
from v2r.migrators.js import syntax
from v2r.migrators.project import Project
from v2r.migrators.project.files import SCRIPTS, language
from v2r.specs.builds import Build

# A single word may be React's own too, and a minifier may write an escape otherwise.
_TELLING = re.compile(r"(?![A-Za-z]{0,15}$)[^\\\n\"'`]{4,}")


def mocks_left_in(react: Path, project: Project, mocked: Build, production: Build) -> list[str]:
    """The files and variables whose texts the Vue app drops for production, and `react` keeps."""
    with_mocks, without, shipped = map(_code, (mocked.dist, production.dist, react))
    left = []
    for name, texts in _texts(project):
        dropped = [
            text
            for text in texts
            if _TELLING.fullmatch(text) and text in with_mocks and text not in without
        ]
        kept = [text for text in dropped if any(q + text + q in shipped for q in "\"'`")]
        if len(kept) * 2 > len(dropped):
            left.append(name)
    return left


def _texts(project: Project) -> Iterator[tuple[str, set[str]]]:
    yield from ((f"the value of {name}", {value}) for name, value in project.build.env.items())
    imported = (each.target for source in project.sources for each in project.imports(source))
    for path in sorted({*project.sources, *filter(None, imported)}):
        if path.endswith((*SCRIPTS, ".json")):
            code = project.files.peek(path)
            root = syntax.parse(f"({code})" if path.endswith(".json") else code, language(path))
            nodes = syntax.walk(root, lambda node: node.type != "import_statement")
            yield path, {syntax.string_value(e) or "" for e in nodes if e.type == "string"}


def _code(dist: Path) -> str:
    scripts = (file for file in files_under(dist) if file.suffix in (".js", ".mjs"))
    return "\n".join(file.read_text(encoding="utf-8", errors="replace") for file in scripts)
