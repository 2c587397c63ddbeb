"""Text files that are not UTF-8, whose bytes a translation would lose."""

from collections.abc import Collection, Iterable

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project.files import Files
from v2r.specs.errors import V2RError
from v2r.specs.translation import Diagnostic


def undecodable(files: Files, paths: Iterable[str], written: Collection[bytes]) -> list[Diagnostic]:
    """For those of the paths that are not UTF-8, and whose bytes are in none of `written`."""
    found = []
    for path in sorted({*paths}):
        content = (files.root / path).read_bytes() if path in files else b""
        try:
            content.decode()
        except UnicodeDecodeError as error:
            if not any(each.startswith(content.rstrip(b"\r\n")) for each in written):
                line = content.count(b"\n", 0, error.start) + 1
                found.append(diagnostic("not-utf-8", path, line))
    return found


def require_decodable(files: Files, replaced: Iterable[str], written: Collection[bytes]) -> None:
    if found := undecodable(files, replaced, written):
        raise V2RError(
            "These files are not UTF-8, and their text would be lost: "
            + ", ".join(f"{each.file}:{each.line}" for each in found),
            "Save them as UTF-8 on the Vue app's branch, commit them, and run `v2r migrate` again.",
        )
