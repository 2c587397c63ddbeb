"""Where v2r keeps things."""

import os
from pathlib import Path

import platformdirs

from v2r.specs.errors import V2RError


def state_home() -> Path:
    """The folder for runs, worktrees and reports: `V2R_HOME`, else the platform's data folder."""
    return _folder("V2R_HOME", platformdirs.user_data_path("v2r"))


def cache_home() -> Path:
    """The folder for what can be downloaded again: `V2R_CACHE`, else the platform's cache."""
    return _folder("V2R_CACHE", platformdirs.user_cache_path("v2r"))


def _folder(variable: str, default: Path) -> Path:
    folder = Path(os.environ.get(variable) or default).expanduser().resolve()
    try:
        # It will hold decrypted files, builds with their keys, and logins.
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise V2RError(
            f"Cannot create the folder {folder}: {error.strerror}.",
            f"Set {variable} to a folder that you can write to.",
        ) from error
    return folder
