"""The code that the browser runs: our own in every page, and the app's with two small edits."""

import re
from functools import cache
from pathlib import Path

_PAGE_FILES = "clock random loading settle elements windows observe vue controls index"
_MODULE_SYNTAX = re.compile(r"^import [^;]+;|^export ", re.MULTILINE)

# React, React Router and polyfills draw random numbers that the other build does not. Unless they
# draw from another stream, the app's own numbers shift. These words stand beside such a call.
_FRAMEWORK = re.compile(
    rb"""__reactFiber\$|_reactListening|["'`]Symbol\(|setImmediate\$|__defineSetter__"""
)
_ROUTER_KEY = re.compile(rb"\.toString\(36\)\.substring\(2, ?10\)")
_RANDOM = re.compile(rb"\bMath\.random(?=\(\))")
_BEFORE, _AFTER = 40, 140
_LAZY_IMPORT = re.compile(rb"""(?<![\w$.])import\((["'`])[^"'`\n]+\.m?js\1\)""")


@cache
def page_script() -> str:
    folder = Path(__file__).with_name("page")
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in _PAGE_FILES.split()]
    # An init script cannot be a module, so the files are joined into one scope.
    joined = _MODULE_SYNTAX.sub("", "\n".join(parts))
    # Frames keep the real clock: nothing would move a virtual one there.
    return f"(() => {{\nif (window !== top) return;\n{joined}\n}})();"


def read_served(file: Path) -> bytes:
    content = file.read_bytes()
    return instrument(content) if file.suffix in (".js", ".mjs") else content


def instrument(code: bytes) -> bytes:
    def stream(call: re.Match[bytes]) -> bytes:
        around = code[max(call.start() - _BEFORE, 0) : call.end() + _AFTER]
        if _FRAMEWORK.search(around) or _ROUTER_KEY.match(code, call.end() + len("()")):
            return b'Math[Math.v2rOwn?"v2rOwn":"random"]'
        return call[0]

    if b"Math.random" in code:
        code = _RANDOM.sub(stream, code)
    if b"import(" in code:
        # Nothing else tells when a lazy module has run. Workers and frames have no __v2r.
        code = _LAZY_IMPORT.sub(rb"Reflect.apply(self.__v2r?.track??Object,null,[\g<0>])", code)
    return code
