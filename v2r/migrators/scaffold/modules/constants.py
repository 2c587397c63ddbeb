"""Moved to `compiler.emit.bundler.constants`."""

from v2r.migrators.compiler.emit.bundler.constants import *  # noqa: F403
