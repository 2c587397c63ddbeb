"""Everything in the React app that is not a translated component: its build, assets and runtime."""

from v2r.migrators.scaffold.app import Scaffold, scaffold_app, write_app
from v2r.migrators.scaffold.layout import output_path
from v2r.migrators.scaffold.modules import Ported, port_module
from v2r.migrators.scaffold.modules.auto_imports import add_auto_imports
from v2r.migrators.scaffold.styles import PortedStyles, StyleBlock, port_styles

__all__ = [
    "Ported",
    "PortedStyles",
    "Scaffold",
    "StyleBlock",
    "add_auto_imports",
    "output_path",
    "port_module",
    "port_styles",
    "scaffold_app",
    "write_app",
]
