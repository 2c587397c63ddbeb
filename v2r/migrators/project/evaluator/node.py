"""The globals and packages whose behaviour configuration code relies on."""

import json
import posixpath
from collections.abc import Callable, Mapping

from v2r.migrators.project.evaluator.methods import Call, promised
from v2r.migrators.project.evaluator.values import (
    UNDEFINED,
    Native,
    Opaque,
    Pattern,
    Promise,
    Value,
    is_data,
    nullish,
    settle,
    to_text,
    truthy,
)

ROOT = "/__up__/__up__/__up__/__up__/__app__"
"""Where evaluated code believes the app is, so that results never hold a real path.

It lies deep, so that a path which climbs out of the app still tells how far it climbs.
"""


def app_path(value: Value) -> str | None:
    """A path that evaluated code gave, relative to the app, if it lies inside."""
    if not isinstance(value, str):
        return None
    path = _resolve(value)
    return posixpath.relpath(path, ROOT) if f"{path}/".startswith(f"{ROOT}/") else None


def _resolve(*parts: str) -> str:
    return posixpath.normpath(posixpath.join(ROOT, *parts))


def _natives(**functions: Callable[..., Value]) -> dict[str, Value]:
    return {name: Native(function) for name, function in functions.items()}


def _merge(*values: Value) -> Value:
    first, *others = values[0] if len(values) == 1 and isinstance(values[0], list) else values
    for other in others:
        if isinstance(first, dict) and isinstance(other, dict):
            shared = {key: _merge(first[key], other[key]) for key in first.keys() & other.keys()}
            first = {**first, **other, **shared}
        elif isinstance(first, list) and isinstance(other, list):
            first = first + other
        elif not isinstance(other, Opaque):
            first = other
    return first


def _assign(target: dict[str, Value], *sources: Value) -> Value:
    for source in sources:
        target.update(source if isinstance(source, dict) else {})
    return target


def _slice(values: list[Value], start: int = 0) -> Value:
    return values[start:]


def _stringify(value: Value, *_: Value) -> Value:
    if value is UNDEFINED:
        return value
    return json.dumps(value, ensure_ascii=False) if is_data(value) else Opaque()


def _url(path: str, base: str = "") -> Value:
    folder = posixpath.dirname(base.removeprefix("file://"))
    return {"pathname": _resolve(folder, path)}


def standard_globals(env: Mapping[str, str], call: Call) -> dict[str, Value]:
    def promise(executor: Value) -> Promise:
        resolved: list[Value] = []
        call(executor, [Native(resolved.append), Opaque()])
        return promised(resolved[0] if resolved else Opaque())

    return {
        "Array": _natives(isArray=lambda value: isinstance(value, list))
        | {"from": Native(list), "prototype": {"slice": _natives(call=_slice)}},
        "Boolean": Native(lambda value, *_: truthy(value)),
        "JSON": _natives(stringify=_stringify, parse=json.loads),
        "Object": _natives(
            assign=_assign,
            entries=lambda held: [[key, settle(value)] for key, value in held.items()],
            freeze=lambda value: value,
            fromEntries=dict,
            keys=lambda held: [*held.keys()],
            values=lambda held: [*map(settle, held.values())],
        ),
        "Promise": Native(promise, _natives(resolve=promised)),
        "RegExp": Native(Pattern),
        "String": Native(lambda value: to_text(value) or Opaque()),
        "URL": Native(_url),
        "process": {"env": dict(env), "argv": [], "cwd": Native(lambda: ROOT)},
    }


def known_package(name: str, env: Mapping[str, str]) -> Value:
    """What a package exports, or None if it stays opaque."""
    same = Native(lambda value: value)
    path = _natives(
        basename=lambda path, suffix="": posixpath.basename(path).removesuffix(suffix),
        dirname=posixpath.dirname,
        extname=lambda path: posixpath.splitext(path)[1],
        join=lambda *parts: posixpath.normpath("/".join(filter(None, parts))),
        normalize=posixpath.normpath,
        resolve=_resolve,
    )
    to_path = Native(
        lambda url: url["pathname"] if isinstance(url, dict) else url[len("file://") :]
    )
    merge = Native(lambda *values: _merge(*(each for each in values if not nullish(each))))
    packages = {
        "path": path | {"posix": path, "sep": "/"},
        "url": {"fileURLToPath": to_path, "URL": Native(_url)},
        "webpack-merge": Native(merge.call, {"merge": merge, "smart": merge}),
        "@vue/cli-service": {"defineConfig": same},
        "vite": {"defineConfig": same, "mergeConfig": merge} | _natives(loadEnv=lambda *_: {**env}),
    }
    return packages.get(name.removeprefix("node:"))
