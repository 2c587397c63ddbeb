"""Files that only the original's loaders understand, and how the React app asks for them."""

import re

from v2r.migrators.project import Project
from v2r.specs.build_record import Loaded


def find_loaded(written: str, importer: str, target: str | None, project: Project) -> Loaded | None:
    everything = project.record.loaded if project.record else []
    asked = (each for each in everything if (importer, written) in each.requests)
    is_plain = not re.search(r"[!?]", written)
    same = (e for e in everything if is_plain and e.file == target and not query_of(e, project))
    return next(asked, None) or next(same, None)


def query_of(loaded: Loaded, project: Project) -> str:
    """What tells it from the file itself, which other imports may mean."""
    if not _is_asked_for(loaded):
        return ""
    everything = project.record.loaded if project.record else []
    kin = sorted(e.requests for e in everything if e.file == loaded.file and _is_asked_for(e))
    return f"?built{kin.index(loaded.requests) or ''}"


def is_es_module(loaded: Loaded) -> bool:
    return loaded.is_component or bool(re.search(r"(?m)(^|;)\s*export\s*(\{|\w)", loaded.code))


def _is_asked_for(loaded: Loaded) -> bool:
    return bool(loaded.requests) and all(re.search(r"[!?]", words) for _, words in loaded.requests)
