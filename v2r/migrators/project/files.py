"""The files of an app."""

import os
import re
from functools import cached_property
from pathlib import Path

from v2r.specs.errors import V2RError

MAX_FILES = 100_000
MAX_FILE_BYTES = 8_000_000
SCRIPTS = (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts")
CODE = (".vue", *SCRIPTS)
STYLES = (".css", ".scss", ".sass", ".less", ".styl", ".stylus", ".pcss", ".postcss")
_SKIPPED_FOLDERS = frozenset({"node_modules", "bower_components", ".git"})
_TEST = re.compile(r"(^|/)(__tests__|__mocks__)/|\.(spec|test|stories|cy)\.\w+$")


def language(path: str) -> str:
    """The grammar that `syntax.parse` needs for a script."""
    return "tsx" if path.endswith(".tsx") else "ts" if path.endswith((".ts", ".mts")) else "js"


def is_test(path: str) -> bool:
    return bool(_TEST.search(path))


class Files:
    def __init__(self, root: Path, paths: list[str] | None = None) -> None:
        self.root = root
        self.paths = _list(root) if paths is None else paths
        self._known = frozenset(self.paths)
        self.rewritten: dict[str, str] = {}
        """Texts that the original's build read in place of the files' own."""
        self.garbled: set[str] = set()
        """Those that were read with U+FFFD in their text."""

    def __contains__(self, path: object) -> bool:
        return path in self._known

    def first(self, *paths: str) -> str | None:
        return next((path for path in paths if path in self), None)

    def under(self, folder: str) -> list[str]:
        prefix = "" if folder in ("", ".") else f"{folder}/"
        return [path for path in self.paths if path.startswith(prefix)]

    def in_any_case(self, path: str) -> str | None:
        """Apps written on macOS or Windows often spell a name in the wrong letter case."""
        return self._by_lower_case.get(path.lower())

    def read(self, path: str) -> str:
        """The text with no BOM and with LF line ends, decoded as bundlers decode it."""
        file = self.root / path
        if file.stat().st_size > MAX_FILE_BYTES:
            raise V2RError(
                f"{path} is larger than {MAX_FILE_BYTES // 1_000_000} MB, the most that v2r reads.",
                "Split the file, or serve it from the public folder.",
            )
        text = self.rewritten.get(path) or file.read_text(encoding="utf-8-sig", errors="replace")
        if "\ufffd" in text:
            self.garbled.add(path)
        return text

    def peek(self, path: str) -> str:
        """As `read`, but a file that is missing or past the size limit counts as empty."""
        is_readable = path in self and (self.root / path).stat().st_size <= MAX_FILE_BYTES
        return self.read(path) if is_readable else ""

    @cached_property
    def _by_lower_case(self) -> dict[str, str]:
        return {path.lower(): path for path in self.paths}


def _list(root: Path) -> list[str]:
    paths: list[str] = []
    for folder, folders, names in os.walk(root):
        here = Path(folder)
        folders[:] = [name for name in folders if not _is_skipped(here / name, root)]
        for name in names:
            file = here / name
            # A link may lead anywhere on this machine, and what is listed can reach the branch.
            if file.is_file() and (not file.is_symlink() or file.resolve().is_relative_to(root)):
                paths.append(file.relative_to(root).as_posix())
        if len(paths) > MAX_FILES:
            raise V2RError(
                f"{root} holds more than {MAX_FILES:,} files, the most that v2r reads.",
                "Name the folder of the Vue app itself.",
            )
    return sorted(paths)


def _is_skipped(folder: Path, root: Path) -> bool:
    is_our_output = folder == root / "react" and (folder / "package.json").exists()
    return folder.name in _SKIPPED_FOLDERS or is_our_output
