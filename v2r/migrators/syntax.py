"""Moved to `js.syntax`."""

from v2r.migrators.js.syntax import *  # noqa: F403
