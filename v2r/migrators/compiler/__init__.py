"""The deterministic coder: parses each file, analyses the app as a whole, and emits React."""

from v2r.migrators.compiler.driver import compile_project
from v2r.migrators.compiler.porting import port_module

__all__ = ["compile_project", "port_module"]
