"""The deterministic coder: parses each file, analyses the app as a whole, and emits React."""

from v2r.migrators.compiler.driver import compile_project

__all__ = ["compile_project"]
