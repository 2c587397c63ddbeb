"""Keeps React Compiler out of the modules that it would break."""

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.names import HELPERS
from v2r.migrators.js.names import is_hook_name
from v2r.migrators.js.syntax import field, text


def opt_out(module: Module) -> str:
    """The directive that goes at the top, if one does."""
    return "'use no memo';\n\n" if _follows_data(module) or _has_false_hooks(module) else ""


def _follows_data(module: Module) -> bool:
    """The compiler would skip a part of the render when an object has only changed in place."""
    return any(module.helpers.local_for("@v2r", each) for each in ("observer", "withModel"))


def _has_false_hooks(module: Module) -> bool:
    """It takes a composable that calls another for a hook, and adds a hook call of its own."""
    source = module.source
    if {"react", HELPERS} & {*module.helpers.specifiers} or not any(
        map(is_hook_name, source.module_names)
    ):
        return False
    declared = (source.declaration(each) for each in source.module_names if is_hook_name(each))
    calls = source.script.of_type("call_expression")
    inner = (
        e
        for each in declared
        if each
        for e in calls
        if each.start_byte < e.start_byte < each.end_byte
    )
    return any(is_hook_name(text(field(each, "function"))) for each in inner)
