"""What each file in `as-built/` was made from, so that the build notices an edit to that."""

import hashlib
import json
from pathlib import Path

from v2r.migrators.scaffold.app.draft import KEPT_FOLDER, Draft

SOURCES_FILE = f"{KEPT_FOLDER}/sources.json"


def write_kept_sources(draft: Draft) -> None:
    files = draft.files | draft.generated
    table = {
        kept: hashes
        for kept, sources in sorted(draft.made_from.items())
        if (hashes := {each: _hash(files[each]) for each in sorted(sources) if each in files})
    }
    if table:
        draft.files[SOURCES_FILE] = json.dumps(table, indent=2, ensure_ascii=False) + "\n"


def _hash(file: str | Path) -> str:
    """Git may give a checkout other line ends."""
    content = file.read_bytes() if isinstance(file, Path) else file.encode()
    return hashlib.sha256(content.replace(b"\r", b"")).hexdigest()[:16]
