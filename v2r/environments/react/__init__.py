"""Installs, lints, builds and tests the generated app."""
