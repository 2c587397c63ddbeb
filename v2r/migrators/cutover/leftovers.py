"""What the cut-over leaves for people: what still needs Vue, and the team's files to update."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from v2r.migrators.cutover import CutOver
from v2r.migrators.cutover.files import is_too_old
from v2r.migrators.project import Project
from v2r.migrators.project.files import SCRIPTS
from v2r.specs.run import PageResult

_VUE_TOOL = re.compile(r"\b(vue-cli-service|vue-tsc|vsvg|webpack(-[\w-]+)?|jest)\b(?![.\w])")
_VUE_IMPORT = re.compile(r"""(?:from|require\(|import\()\s*['"](vue|@vue/[\w-]+|[^'"]+\.vue)['"]""")
_PIPELINE = re.compile(
    r"(?i)(^|/)(\.(github/workflows|circleci|gitlab|buildkite)/.*|dockerfile.*|.*\.dockerfile"
    r"|jenkinsfile|makefile|\.(travis|gitlab-ci|drone)\.yml|[\w.-]*(pipelines|compose)[\w.-]*\.ya?ml"
    r"|netlify\.toml|(vercel|now)\.json|[\w.-]+\.sh|\.tool-versions)$"
)
_NODE_VERSION = re.compile(
    r"""(?i)\bnode(?:[_-]?js|[_-]version)?['"]?\s*[:= ][\s\['"-]*v?(\d+(?:\.\d+)?)"""
)
_PARTIAL_COPY = re.compile(r"(?im)^(?:COPY|ADD) +(?!--from)(?:\S+ +)*?(?:\./)?\S*\bsrc/? +\S+\s*$")


def still_on_vue(project: Project, cut_over: CutOver, pages: list[PageResult]) -> list[str]:
    changes = cut_over.changes
    libraries = sorted({library for page in pages for library in page.bridged})
    found = [
        f"{library} runs through the bridge, on "
        + ", ".join(page.route for page in pages if library in page.bridged)
        for library in libraries
    ]
    if "vue" in json.loads(changes.written["package.json"]).get("dependencies", {}) and not found:
        found.append("vue is a dependency, because a library cannot load without it")
    found += [
        f"{path} runs through the bridge" for path in changes.written if path.endswith(".vue")
    ]
    for path in changes.kept:
        text = project.files.peek(path) if path.endswith(SCRIPTS) else ""
        if path.endswith(".vue"):
            found.append(f"{path} is no part of the app, and was not translated")
        elif needed := _VUE_IMPORT.search(text):
            found.append(f"{path}:{_line(text, needed)} imports {needed[1]}")
    return found + [
        f"the script `{name}` runs {tool[1]}, which is no longer installed"
        for name, command in cut_over.scripts.commands.items()
        if (tool := _VUE_TOOL.search(command))
    ]


def outdated_pipelines(
    top: Path, paths: list[str], subfolder: str, removed: list[str]
) -> list[str]:
    """The lines of CI, Docker and shell files that will fail. `top` is the whole repository."""
    texts = {
        path: (top / path).read_text(encoding="utf-8-sig", errors="replace")
        for path in filter(_PIPELINE.search, paths)
        if (top / path).is_file() and not (top / path).is_symlink()
    }
    own = {
        path: text
        for path, text in texts.items()
        if not subfolder or path.startswith(f"{subfolder}/") or subfolder in text
    }
    return [*_outdated(own, [path for path in removed if not path.endswith(".vue")])]


def outdated_docs(project: Project, kept: list[str]) -> list[str]:
    guides = (path for path in kept if re.fullmatch(r"(?i)(readme|contributing)[\w.-]*", path))
    stale = [path for path in guides if re.search(r"(?i)\bvue\b", project.files.peek(path))]
    return [f"These still speak of Vue: {', '.join(stale)}."] if stale else []


def _outdated(texts: Mapping[str, str], removed: list[str]) -> Iterator[str]:
    for path, text in texts.items():
        for found in _NODE_VERSION.finditer(text):
            if is_too_old(found[1]):
                advice = f"names Node {found[1]}, and Vite needs 20.19 or later."
                yield f"{path}:{_line(text, found)}: {advice}"
        for found in _VUE_TOOL.finditer(text):
            yield f"{path}:{_line(text, found)}: runs {found[1]}. Run a package script instead."
        for found in _PARTIAL_COPY.finditer(text):
            advice = "copies src/. The build needs v2r/, index.html and vite.config.mjs too."
            yield f"{path}:{_line(text, found)}: {advice}"
        for name in removed:
            if named := name in text and re.search(rf"(?<![\w.-]){re.escape(name)}\b", text):
                yield f"{path}:{_line(text, named)}: names {name}, which is gone."


def _line(text: str, found: re.Match[str]) -> int:
    return text.count("\n", 0, found.end()) + 1 - found[0].endswith("\n")
