"""A copy of those files of the runtime that the app reaches."""

import re
from functools import cache
from pathlib import Path

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import field, items, text
from v2r.migrators.project.files import SCRIPTS, Files, language
from v2r.migrators.project.requests import script_imports
from v2r.migrators.project.resolver import Resolver, package_name
from v2r.migrators.scaffold.app.draft import RUNTIME_FOLDER, Draft

RUNTIME = Path(__file__).parents[2] / "runtime"
_ROOT, _INSTALL = "root/index.ts", "install.ts"
_PLAIN_ROOT = "export { mountApp } from './plain';\n"


def copy_runtime(draft: Draft) -> None:
    resolver = Resolver(Files(RUNTIME), {"@v2r": "./"})
    draft.runtime_names["@v2r/jsx/scope"].add("*")  # The scoped-styles plugin adds this import.
    draft.runtime_names["@v2r/build/hooksPlugin.mjs"].add("*")
    names = {
        path: used
        for specifier, used in draft.runtime_names.items()
        if (path := resolver.resolve(specifier.replace("@v2r", ".", 1) or ".", "index.ts"))
    }
    root = names.pop(_ROOT, None)
    codes = _reach(names, resolver)
    if root is not None:
        whole = resolver.files.read(_ROOT) if _INSTALL in codes else _PLAIN_ROOT
        codes = _reach(names, resolver, {_ROOT: whole})
    for path, used in names.items():
        # What is copied anyway stays within reach of code that the team writes later.
        codes[path] = _prune(path, used, {*codes}, resolver)
    for path, code in codes.items():
        is_plain = path.startswith(("helpers/", "build/"))
        draft.files[f"{RUNTIME_FOLDER}/{path}"] = code if is_plain else uncompiled(path, code)
        outside = (each for each, target in requests_in(path, code, resolver) if not target)
        for name in filter(None, map(package_name, outside)):
            if path.startswith(("build/", "testing/")):
                draft.tools.add(name)
            else:
                draft.specifiers.setdefault(name, path)


def uncompiled(path: str, code: str) -> str:
    """Keeps React Compiler out of our components and hooks, which read what changes in place."""
    has_hooks = re.search(r"\buse[A-Z]\w*[(<]", code) and path.endswith(".ts")
    return f"'use no memo';\n{code}" if has_hooks or path.endswith(".tsx") else code


def _reach(
    names: dict[str, set[str]], resolver: Resolver, given: dict[str, str] | None = None
) -> dict[str, str]:
    """An entry keeps only the exports that the app uses, unless the runtime imports it too."""
    codes = {path: _prune(path, used, set(), resolver) for path, used in names.items()}
    codes |= given or {}
    queue = [*codes]
    for path in queue:
        for _, target in requests_in(path, codes[path], resolver):
            if target and codes.get(target) != (whole := resolver.files.read(target)):
                codes[target] = whole
                queue.append(target)
    return codes


def requests_in(path: str, code: str, resolver: Resolver) -> list[tuple[str, str | None]]:
    if not path.endswith(SCRIPTS) or path.endswith(".mjs"):
        return []
    found = script_imports(_parsed(code, language(path)), path, resolver)
    return [
        (each.specifier, each.target) for each in found if not each.specifier.startswith("node:")
    ]


@cache
def _parsed(code: str, lang: str) -> Node:
    return syntax.parse(code, lang)


def _prune(path: str, used: set[str], copied: set[str], resolver: Resolver) -> str:
    def rule(node: Node) -> str | None:
        source = syntax.string_value(field(node, "source"))
        if (
            node.type != "export_statement"
            or not source
            or resolver.resolve(source, path) in copied
        ):
            return None
        clause = items(node)[0]
        if clause.type != "export_clause":
            return None
        return "\0" if used.isdisjoint(text(items(e)[-1]) for e in items(clause)) else None

    code = resolver.files.read(path)
    if "*" in used:
        return code
    pruned = re.sub(r"\0\n?", "", syntax.rewrite(_parsed(code, "ts"), rule))
    return pruned if pruned.strip() else "export {};\n"
