"""Everything in the React app that is not a translated module: its build, assets and runtime."""

from v2r.migrators.project.layout import output_path
from v2r.migrators.scaffold.app import Scaffold, scaffold_app, write_app

__all__ = ["Scaffold", "output_path", "scaffold_app", "write_app"]
