"""The stamp on the runtime's folder."""

from collections.abc import Mapping
from pathlib import Path

from v2r.environments.edition import release
from v2r.migrators.scaffold.app.draft import RUNTIME_FOLDER, Draft
from v2r.specs.stamp import STAMP, Stamp, hash_of


def write_stamp(draft: Draft) -> None:
    draft.files[STAMP] = stamp_of(support_files(draft)).text()


def support_files(draft: Draft) -> dict[str, bytes]:
    """The runtime, the kits and the translated libraries."""
    return {
        path: each.read_bytes() if isinstance(each, Path) else each.encode()
        for path, each in sorted(draft.files.items())
        if path.startswith(f"{RUNTIME_FOLDER}/")
    }


def stamp_of(files: Mapping[str, bytes]) -> Stamp:
    return Stamp(version=release(), files={path: hash_of(each) for path, each in files.items()})
