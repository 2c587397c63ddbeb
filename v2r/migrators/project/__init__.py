"""Reads a Vue app without running it: its files, its build's settings and its import graph."""

from v2r.migrators.project.build import AutoImport
from v2r.migrators.project.project import Project, load_app, load_project, require_app
from v2r.migrators.project.requests import Import

__all__ = ["AutoImport", "Import", "Project", "load_app", "load_project", "require_app"]
