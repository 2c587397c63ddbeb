"""The code that the browser runs: our own in every page, and the app's with a few small edits."""

import re
from functools import cache, lru_cache
from pathlib import Path

_PAGE_FILES = "clock random loading settle elements windows observe vue controls index"
_MODULE_SYNTAX = re.compile(r"^import [^;]+;|^export ", re.MULTILINE)

# React, React Router and polyfills draw random numbers that the other build does not. Unless they
# draw from another stream, the app's own numbers shift. These words stand beside such a call.
_RANDOM = r"Math\.random"
_FRAMEWORK_AFTER = r"""\(\).{0,140}?(?:__reactFiber\$|["'`]Symbol\(|__defineSetter__)"""
_ROUTER_KEY = r"\(\)\.toString\(36\)\.substring\(2, ?10\)"
_FRAMEWORK_BEFORE = "|".join(
    rf"""(?<={word}["'`]{plus}{_RANDOM})"""
    for word in ("_reactListening", r"setImmediate\$")
    for plus in (r"\+", r" \+ ")
)

# Patterns that read the same in Python and JavaScript, because the generated tests use them too.
SCRIPT_EDITS = [
    (
        rf"{_RANDOM}(?:(?={_FRAMEWORK_AFTER}|{_ROUTER_KEY})|{_FRAMEWORK_BEFORE})",
        'Math[Math.v2rOwn?"v2rOwn":"random"]',
    ),
    # Before version 3.5, vue-router does not tell which routes were added to it.
    (r"this\.matcher\.addRoutes\((?=[\w$]+\))", r"\g<0>self.__v2r?.addedRoutes(arguments[0])??"),
    # Nothing else tells when a lazy module has run. Workers and frames have no __v2r.
    (
        r"""import\((?<![\w$.]import\()(["'`])[^"'`\n]+\.m?js\1\)""",
        r"Reflect.apply(self.__v2r?.track??Object,null,[\g<0>])",
    ),
]


@cache
def page_script() -> str:
    return _joined(_PAGE_FILES)


def recorder_script() -> str:
    return _joined("elements recorder")


def _joined(names: str) -> str:
    folder = Path(__file__).with_name("page")
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in names.split()]
    # An init script cannot be a module, so the files are joined into one scope.
    joined = _MODULE_SYNTAX.sub("", "\n".join(parts))
    # Frames keep the real clock: nothing would move a virtual one there.
    return f"(() => {{\nif (window !== top) return;\n{joined}\n}})();"


def read_served(file: Path) -> bytes:
    content = file.read_bytes()
    return instrument(content) if file.suffix in (".js", ".mjs") else content


@lru_cache(maxsize=64)  # Every visit loads the same few large scripts.
def instrument(code: bytes) -> bytes:
    for pattern, replacement in SCRIPT_EDITS:
        code = re.sub(pattern.encode(), replacement.encode(), code, flags=re.DOTALL)
    return code
