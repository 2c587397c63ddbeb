"""Moved to `js.names`."""

from v2r.migrators.js.names import *  # noqa: F403
