"""The React contexts that stand for `provide` and `inject`, all in one module."""

import posixpath

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.decide.contexts import Contexts
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services.edits import specifier_of
from v2r.migrators.compiler.names import pascal_case
from v2r.migrators.project.layout import free_stem


def _stem(app: App) -> str:
    return free_stem(posixpath.join(app.project.source_folder, "contexts"), app.project)


def _name(key: str, app: App) -> str:
    alike = [e for e in app.remembered(Contexts).defaults if pascal_case(e) == pascal_case(key)]
    return f"{pascal_case(key)}Context{alike.index(key) or ''}"


def context_of(key: str, module: Module) -> str:
    return module.helper(_name(key, module.app), specifier_of(_stem(module.app), module))


def write_contexts(app: App) -> dict[str, str]:
    """The module by its path, if the app has any."""
    defaults = app.remembered(Contexts).defaults
    is_typed = any(each.lang != "js" for each in app.sources.values())
    imports = ["import { createContext } from 'react';"]
    imports += ["import type { Loose } from '@v2r/helpers';"] * is_typed
    made = (
        f"export const {_name(key, app)} = createContext{'<Loose>' * is_typed}({default});"
        for key, default in defaults.items()
    )
    code = "\n".join([*imports, "", *made, ""])
    return {_stem(app) + (".ts" if is_typed else ".js"): code} if defaults else {}
