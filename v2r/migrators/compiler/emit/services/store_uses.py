"""Reads and calls of a Zustand store."""

from collections.abc import Callable
from functools import reduce

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services import StoreUse
from v2r.migrators.compiler.analyse.services.store.hooks import Store
from v2r.migrators.compiler.analyse.services.store.modules import Path
from v2r.migrators.compiler.analyse.services.uses import GetterRead, StateRead, StoreCall
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services.edits import specifier_of
from v2r.migrators.compiler.names import member

Inner = Callable[[Node], str]


def under(holder: str, path: Path) -> str:
    return reduce(member, path, holder)


def hook_of(module: Module, store: Store, path: Path) -> str:
    own = store.modules[path]
    return module.helper(store.hook_name(own), specifier_of(own.at.source.path, module))


def selector_of(module: Module, store: Store, use: GetterRead) -> str:
    getter = store.modules[use.module].tables["getters"][use.name]
    return module.helper(store.selector_name(getter), specifier_of(getter.at.source.path, module))


def call_through(function: str, use: StoreCall, inner: Inner) -> str:
    call = f"{function}({inner(use.payload) if use.payload else ''})"
    return f"Promise.resolve({call})" if use.needs_promise else call


def called(state: str, use: StoreCall, inner: Inner) -> str:
    return call_through(member(state, use.function), use, inner)


def live(module: Module, store: Store, use: StoreUse, inner: Inner) -> str:
    """With the state as it is when the code runs."""
    state = f"{hook_of(module, store, use.module)}.getState()"
    if isinstance(use, StateRead):
        return under(state, use.path)
    if isinstance(use, GetterRead):
        return f"{selector_of(module, store, use)}({state})"
    return called(state, use, inner)
