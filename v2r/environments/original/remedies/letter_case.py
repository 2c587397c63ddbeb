"""macOS and Windows find `./Foo` when the file is `foo`. Linux does not."""

import re
from pathlib import Path

from v2r.environments.original.app import VueApp, read_text, write_text
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.serving.dists import files_under

_SOURCES = {
    ".vue",
    ".js",
    ".jsx",
    ".mjs",
    ".ts",
    ".tsx",
    ".css",
    ".less",
    ".scss",
    ".sass",
    ".styl",
}
_EXTENSIONS = (
    "",
    ".js",
    ".vue",
    ".ts",
    ".jsx",
    ".tsx",
    ".json",
    ".scss",
    ".sass",
    ".less",
    ".styl",
)
_REFERENCE = re.compile(
    r"""(?P<lead>(?:\bfrom|\b(?:import|require|url)\s*\(?\s*\[?(?:\s*/\*.*?\*/)?|\bsrc=)\s*["'`]?~?)"""
    r"""(?P<path>[\w@.$][^"'`()\n?#;]*)"""
)


class LetterCase(Remedy):
    summary = "imports corrected to the files' letter case"
    symptom = r"(?i)not found|(?:can't|cannot|could not|failed to) (?:resolve|load|find)|ENOENT"

    def examine(self, failure: AttemptFailed) -> Findings | None:
        app = failure.build_copy.app
        root = app.top / app.folder
        return [
            file.relative_to(root).as_posix()
            for file in files_under(root)
            if file.suffix in _SOURCES and _corrected(file, root, app) != read_text(file)
        ] or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        for file in (build_copy.root / name for name in findings):
            if file.is_file():
                write_text(file, _corrected(file, build_copy.root, build_copy.app))


def _corrected(file: Path, root: Path, app: VueApp) -> str:
    packages = {name.lower(): name for name in app.dependencies}

    def correct(match: re.Match[str]) -> str:
        first, *rest = parts = match["path"].split("/")
        if first.lower() in packages:
            return match["lead"] + "/".join([packages[first.lower()], *rest])
        # Aliases live in build scripts, so the usual meanings of one are tried.
        readings: list[tuple[list[str], Path, list[str]]] = [([], file.parent, parts)]
        if not first.startswith("."):
            readings += [([first], root / "src" / first.lstrip("@"), rest)]
            readings += [([first], root / "src", rest), ([], root, parts)]
        for alias, folder, path in readings:
            if found := _spelling(folder, path):
                return match["lead"] + "/".join([*alias, *found])
        return match[0]

    return _REFERENCE.sub(correct, read_text(file))


def _spelling(folder: Path, parts: list[str]) -> list[str] | None:
    """The path as it is spelt on disk. An exact match wins."""
    if not parts:
        return []
    part, *rest = parts
    if part in ("", ".", ".."):
        options = [(part, folder / part)]
    else:
        wanted = [(part + end).lower() for end in (("",) if rest else _EXTENSIONS)]
        entries = sorted(folder.iterdir()) if folder.is_dir() else []
        options = [
            (path.name[: len(part)], path) for path in entries if path.name.lower() in wanted
        ]
    for spelt, path in sorted(options, key=lambda option: option[0] != part):
        if (tail := _spelling(path, rest)) is not None:
            return [spelt, *tail]
    return None
