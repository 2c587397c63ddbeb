"""Node's modules and globals, which webpack supplied to the browser until its version 5."""

import json
import re
from pathlib import Path
from typing import Any

from v2r.migrators.libraries.names import library_at
from v2r.migrators.project.resolver import bare, package_name
from v2r.migrators.scaffold.app.draft import Draft

STAND_INS = {
    "assert": ("assert", "2.1.0"),
    "buffer": ("buffer", "6.0.3"),
    "crypto": ("crypto-browserify", "3.12.1"),
    "events": ("events", "3.3.0"),
    "os": ("os-browserify", "0.3.0"),
    "path": ("path-browserify", "1.0.1"),
    "process": ("process", "0.11.10"),
    "querystring": ("querystring-es3", "0.2.1"),
    "stream": ("stream-browserify", "3.0.0"),
    "url": ("url", "0.11.4"),
    "util": ("util", "0.12.5"),
}
"""The package that stands for each in a browser, and its version."""

_NEEDS = {"crypto": {"buffer", "stream", "events"}, "stream": {"buffer", "events"}}
_REQUEST = re.compile(r"""(?:require\(|from |import )['"]([\w@./-]+)['"]""")
_GLOBALS = {
    "buffer": r"Buffer(\(|\.(from|alloc|concat|isBuffer))",
    "process": r"process\.(?!env)\w",
}
_MOST_FILES = 5000


def find_built_ins(draft: Draft) -> None:
    translated = (e for path, e in draft.files.items() if library_at(path) and isinstance(e, str))
    codes = ["\n".join(draft.generated.values()), *translated]
    found = {*draft.packages}.union(*map(_globals_in, codes))
    build = draft.build
    if build and build.node_modules and re.match(r"[1-4]\.", build.versions.get("webpack", "")):
        found |= _needed_by_packages([*map(bare, draft.specifiers)], build.node_modules)
    found &= {*STAND_INS}
    found |= {each for name in found for each in _NEEDS.get(name, ())}
    draft.built_ins = sorted(found | {"process"}) if found else []


def _globals_in(code: str) -> set[str]:
    """Code that asks whether a global exists can do without it."""
    return {
        name
        for name, use in _GLOBALS.items()
        if re.search(use, code)  # Much quicker than the next test.
        and re.search(rf"(?<![\w$./'\"-]){use}", code)
        and not re.search(rf"(?i)(typeof|var|let|const|function) {name}\b", code)
    }


def _needed_by_packages(specifiers: list[str], installed: Path) -> set[str]:
    """Follows the requests of the original's installed packages, read as text."""
    found: set[str] = set()
    own = (each for each in specifiers if package_name(each) not in ("react", "react-dom", "vue"))
    files = [*dict.fromkeys(filter(None, (_file(each, installed.parent) for each in own)))]
    seen = {*files}
    for file in files:
        code = file.read_text(encoding="utf-8", errors="replace")
        found |= _globals_in(code)
        replaced = _browser_field(file)
        for specifier in dict.fromkeys(_REQUEST.findall(code)):
            is_replaced = {specifier, f"{specifier}.js"} & {*replaced} or any(
                Path(key).stem == Path(specifier).stem for key in replaced if key.startswith(".")
            )
            if specifier in STAND_INS and not is_replaced and _is_plain_module(code):
                found.add(specifier)
            elif not is_replaced and len(files) < _MOST_FILES:
                target = _file(specifier, file.parent)
                if target and target not in seen and target.is_relative_to(installed.parent):
                    seen.add(target)
                    files.append(target)
    return found


def _is_plain_module(code: str) -> bool:
    """A bundle has a `require` of its own, and what it needs inside."""
    return not re.search(r"function\s*\(require,\s*module", code)


def _file(specifier: str, folder: Path) -> Path | None:
    homes = [folder] if specifier.startswith(".") else [folder, *folder.parents]
    for home in homes:
        base = home / specifier if specifier.startswith(".") else home / "node_modules" / specifier
        fields = _manifest(base)
        entries = [fields.get(key) for key in ("browser", "module", "main")]
        stems = [base, *(base / each for each in entries if isinstance(each, str))]
        names = [Path(f"{stem}{end}") for stem in stems for end in ("", ".js")]
        names += [stem / "index.js" for stem in reversed(stems)]
        if found := next((each for each in names if each.suffix == ".js" and each.is_file()), None):
            return found.resolve()
    return None


def _browser_field(file: Path) -> dict[str, Any]:
    replaced = next(filter(None, map(_manifest, file.parents)), {}).get("browser")
    return replaced if isinstance(replaced, dict) else {}


def _manifest(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / "package.json").read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}
