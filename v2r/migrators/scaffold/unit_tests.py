"""Moved to `unit_tests`."""

from v2r.migrators.unit_tests import *  # noqa: F403
