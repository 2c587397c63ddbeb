"""Works out what configuration code would produce, without running it.

Build configurations and route tables are programs: they call helpers, spread arrays and read the
environment. This is a small interpreter for that kind of JavaScript. It touches nothing outside the
app's files, and whatever comes from a package stays a symbol that remembers how it was used.
"""

from v2r.migrators.project.evaluator.modules import Evaluator
from v2r.migrators.project.evaluator.node import ROOT, app_path
from v2r.migrators.project.evaluator.values import (
    UNDEFINED,
    Closure,
    Native,
    Object,
    Opaque,
    Pattern,
    Promise,
    Value,
    as_list,
    dig,
    is_data,
    to_text,
)

__all__ = [
    "ROOT",
    "UNDEFINED",
    "Closure",
    "Evaluator",
    "Native",
    "Object",
    "Opaque",
    "Pattern",
    "Promise",
    "Value",
    "app_path",
    "as_list",
    "dig",
    "is_data",
    "to_text",
]
