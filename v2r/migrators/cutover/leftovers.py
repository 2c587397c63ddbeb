"""What the cut-over leaves for people: what still needs Vue, and the team's files to update."""

import json
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from v2r.migrators.cutover import CutOver
from v2r.migrators.cutover.files import Changes, is_too_old
from v2r.migrators.cutover.references import Renaming, is_mendable, mended, old_nodes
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
_CODE_OR_SETTINGS = re.compile(
    r"\.([cm]?[jt]s|py|rb|php|go|json|ya?ml|toml|properties)$|rc$|\.husky/"
)
_NOT_WRITTEN_BY_HAND = re.compile(r"lock\b|\.min\.js$|(^|/)(dist|public|static|node_modules)/")
_FILE_NAME = re.compile(r"(?<![\w*@./-])[\w*@./-]*\.(?:\w+|\{[\w,]+\})")
_VUE_FILES = re.compile(r"(^|\*)\.(vue|\{.*\bvue\b.*\})$")
_LARGEST_FILE = 256 * 1024
_AS_IS = "surrogateescape"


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


@dataclass(frozen=True)
class TeamFiles:
    mended: dict[str, bytes]
    """By path from the top of the repository."""
    to_do: list[str]
    """The lines that will still fail."""


def follow_up(top: Path, paths: list[str], subfolder: str, changes: Changes) -> TeamFiles:
    """For the team's own `paths` in the whole repository, which is at `top`."""
    inside = f"{subfolder}/".lstrip("/")
    gone = {inside + path for path in changes.removed}
    replaced = gone | {inside + path for path in changes.written}
    keeps_vue = any(path.endswith(".vue") for path in [*({*paths} - gone), *changes.written])
    renaming = Renaming(subfolder, changes.renamed, keeps_vue)
    result = TeamFiles({}, [])
    for path in (each for each in paths if each not in replaced and _may_name_files(top, each)):
        text, is_pipeline = (top / path).read_bytes().decode(errors=_AS_IS), _PIPELINE.search(path)
        if not (
            path.startswith(inside) or subfolder in text or (is_mendable(path) and not keeps_vue)
        ):
            continue
        if (now := mended(path, text, renaming, is_pipeline=bool(is_pipeline))) != text:
            result.mended[path] = now.encode(errors=_AS_IS)
        result.to_do.extend(_outdated(path, now) if is_pipeline else [])
        result.to_do.extend(_names_what_is_gone(path, now, renaming, changes.removed))
    manifest = changes.written["package.json"].decode()
    result.to_do.extend(
        _names_what_is_gone(f"{inside}package.json", manifest, renaming, changes.removed)
    )
    return result


def outdated_docs(project: Project, kept: list[str]) -> list[str]:
    guides = (path for path in kept if re.fullmatch(r"(?i)(readme|contributing)[\w.-]*", path))
    stale = [path for path in guides if re.search(r"(?i)\bvue\b", project.files.peek(path))]
    return [f"These still speak of Vue: {', '.join(stale)}."] if stale else []


def _may_name_files(top: Path, path: str) -> bool:
    is_read = _PIPELINE.search(path) or is_mendable(path) or _CODE_OR_SETTINGS.search(path)
    file = top / path
    if not is_read or _NOT_WRITTEN_BY_HAND.search(path) or file.is_symlink() or not file.is_file():
        return False
    return file.stat().st_size < _LARGEST_FILE


def _outdated(path: str, text: str) -> Iterator[str]:
    old = [found.end() for found in _NODE_VERSION.finditer(text) if is_too_old(found[1])]
    for line in sorted({text.count("\n", 0, each) + 1 for each in (*old, *old_nodes(path, text))}):
        yield f"{path}:{line}: names Node in a version before 20.19, which Vite needs."
    for found in _VUE_TOOL.finditer(text):
        yield f"{path}:{_line(text, found)}: runs {found[1]}. Run a package script instead."
    for found in _PARTIAL_COPY.finditer(text):
        advice = "copies src/. The build needs v2r/, index.html and vite.config.mjs too."
        yield f"{path}:{_line(text, found)}: {advice}"


def _names_what_is_gone(
    path: str, text: str, renaming: Renaming, removed: list[str]
) -> Iterator[str]:
    """A script may build a component's path from parts, so its name alone counts too."""
    components = {posixpath.basename(each): each for each in removed if each.endswith(".vue")}
    gone, told = {*removed}, set()
    for found in _FILE_NAME.finditer(text):
        name = re.sub(r"^(\.*/)+", "", found[0]).removeprefix(f"{renaming.subfolder}/")
        name = name if name in gone else components.get(posixpath.basename(name), name)
        if name in gone:
            now = renaming.renamed.get(name)
            advice = f"names {name}, which is " + (f"now {now}." if now else "gone.")
        elif _VUE_FILES.search(found[0]) and not renaming.keeps_vue:
            advice = "looks for .vue files, and none is left."
        else:
            continue
        if advice not in told:
            told.add(advice)
            yield f"{path}:{_line(text, found)}: {advice}"


def _line(text: str, found: re.Match[str]) -> int:
    return text.count("\n", 0, found.end()) + 1 - found[0].endswith("\n")
