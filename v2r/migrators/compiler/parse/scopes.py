"""Moved to `js.scopes`."""

from v2r.migrators.js.scopes import *  # noqa: F403
