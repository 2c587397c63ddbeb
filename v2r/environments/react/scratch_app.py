"""Runs a command that nobody has vetted on a copy of the React app, and sees what it changed."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from v2r.environments.process.children import Finished
from v2r.environments.process.guard import scratch_folder
from v2r.environments.react.app import ReactApp

DEV_SERVER_SCRIPT = Path(__file__).with_name("ask_dev_server.mjs")
_BY_PRODUCTS = ("node_modules", "dist", "package-lock.json")
_LARGEST_CHANGE = 2_000_000

Changes = dict[str, bytes | None]


@dataclass(frozen=True)
class ScratchApp:
    logs: Path
    memory_mb: int
    original_modules: Path | None = None

    def run(
        self, command: str | Sequence[str | Path], files: Mapping[str, bytes], seconds: float
    ) -> tuple[Finished, Changes]:
        """None among the changes is a file that is gone."""
        with scratch_folder() as scratch:
            folder = Path(scratch).resolve() / "react"
            for path, content in files.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(content)
            app = ReactApp(folder, self.logs, original_modules=self.original_modules)
            with app.sandbox() as sandbox:
                widened = sandbox.allowing(writable=[folder], readable=[DEV_SERVER_SCRIPT])
                limited = replace(widened, memory_mb=self.memory_mb)
                log = self.logs / "model-commands.log"
                ended = limited.run(command, cwd=folder, log=log, timeout=seconds)
            return ended, _changes(folder, files)


def _changes(folder: Path, before: Mapping[str, bytes]) -> Changes:
    after = {}
    for file in _plain_files(folder):
        path = file.relative_to(folder).as_posix()
        with file.open("rb") as opened:
            after[path] = opened.read(len(before.get(path, b"")) + _LARGEST_CHANGE)
    paths = (path for path in sorted({*before, *after}) if path.split("/")[0] not in _BY_PRODUCTS)
    return {path: after.get(path) for path in paths if after.get(path) != before.get(path)}


def _plain_files(folder: Path) -> Iterator[Path]:
    """A link that the command left would be followed here, outside the sandbox."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "node_modules"]
        files = (Path(parent, name) for name in names)
        yield from (file for file in files if file.is_file() and not file.is_symlink())
