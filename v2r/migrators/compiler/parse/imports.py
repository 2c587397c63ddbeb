"""Moved to `js.imports`."""

from v2r.migrators.js.imports import *  # noqa: F403
