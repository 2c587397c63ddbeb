"""Sources that the app's own scripts wrote for its bundler, such as an entry or a version."""

import shutil
from pathlib import Path

from v2r.specs.build_record import BuildRecord

_FOLDER = "generated"


def keep_generated(
    record: BuildRecord, file: Path, root: Path, given: Path, since: int
) -> list[str]:
    """Copies them beside the record's `file`. `given` is the app as committed.

    A committed file counts only if it changed after `since`, because remedies edit files too.
    """
    named = {*record.imports, *(e for meant in record.imports.values() for e in meant.values())}
    named |= {path for each in record.stylesheets for path in (each.file, *each.includes)}
    folder, kept = file.with_name(_FOLDER), []
    shutil.rmtree(folder, ignore_errors=True)
    for path in sorted(named):
        built, committed = root / path, given / path
        # The app's scripts have run here, and a link of theirs may lead anywhere.
        is_own = built.resolve() == root.resolve() / path and built.resolve().is_relative_to(root)
        if not (is_own and built.is_file()) or "node_modules" in Path(path).parts:
            continue
        content = built.read_bytes()
        is_rewritten = built.stat().st_ctime_ns > since
        if not committed.exists() or (is_rewritten and content != committed.read_bytes()):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content.replace(bytes(root) + b"/", b"/"))
            kept.append(path)
    return kept


def add_generated(record_file: Path | None, root: Path) -> None:
    """Makes an export of the app what its bundler saw."""
    if record_file and (folder := record_file.with_name(_FOLDER)).is_dir():
        for file in (each for each in folder.rglob("*") if each.is_file()):
            target = root / file.relative_to(folder)
            if target.resolve().is_relative_to(root.resolve()):
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target)
