"""Service workers that would go on serving the Vue app from their cache, and what replaces them."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from v2r.environments.serving.dists import files_under
from v2r.migrators.js import syntax

_RETIRED = Path(__file__).with_name("retired_worker.js")
_MAY_BE_WORKER = re.compile(r"""importScripts|[pP]recache|registerRoute|onfetch|["'`]fetch["'`]""")
_USES_CACHES = re.compile(r"\bcaches\b|[pP]recache|workbox|toolbox")
_ROUTES = re.compile(r"(^|\.)(precacheAndRoute|precache|registerRoute|registerNavigationRoute)$")
_OTHER_DUTIES = re.compile(r"""["'`.](on)?(push["'`]|notificationclick|periodicsync)|\.onpush\b""")
_WITH_OTHER_DUTIES = """
// The old worker goes on with its other duties, such as push messages.
self.addEventListener('fetch', (event) => event.stopImmediatePropagation());
try {{
{code}
}} catch (error) {{
  console.error(error);
}}
"""


def retired_workers(dist: Path) -> dict[str, bytes]:
    """Path in the built folder -> the script to serve there. Some are only imported."""
    texts = {
        file.relative_to(dist).as_posix(): file.read_text(encoding="utf-8", errors="replace")
        for file in files_under(dist)
        if file.suffix in (".js", ".mjs", ".html")
    }
    pages = "\n".join(text for path, text in texts.items() if path.endswith(".html"))
    scripts = {
        path: text
        for path, text in texts.items()
        if not path.endswith(".html") and _MAY_BE_WORKER.search(text)
        if not re.search(rf"<script[^>]*[/\"'=]{re.escape(posixpath.basename(path))}", pages)
    }
    serving = {path for path, text in scripts.items() if _serves_from_cache(text)}
    imports = {path: _imported(path, text, texts) for path, text in scripts.items()}
    workers = {path for path in scripts if serving & {path, *imports[path]}}
    workers -= {each for path in workers for each in imports[path]}
    served = {}
    for path in sorted(each for each in workers if not is_retired(texts[each].encode())):
        served[path] = _RETIRED.read_bytes()
        if any(_OTHER_DUTIES.search(texts[each]) for each in (path, *imports[path])):
            served[path] += _WITH_OTHER_DUTIES.format(code=texts[path]).encode()
            served |= {each: (dist / each).read_bytes() for each in imports[path]}
    return served


def is_retired(script: bytes) -> bool:
    return script.startswith(_RETIRED.read_bytes())


def notes_on(served: Mapping[str, bytes]) -> list[str]:
    return [
        f"{path} no longer serves the app from a cache, so the app does not start offline."
        for path, script in served.items()
        if is_retired(script)
    ]


def _imported(path: str, code: str, scripts: dict[str, str]) -> set[str]:
    """Workbox names its own part without the extension."""
    if "importScripts" not in code:
        return set()
    named = {posixpath.basename(e).partition("?")[0] for e in re.findall(r"[\w./?=@-]+", code)}
    return {
        each
        for each in scripts
        if each != path and each.endswith(".js")
        if named & {posixpath.basename(each), posixpath.basename(each).removesuffix(".js")}
    }


def _serves_from_cache(code: str) -> bool:
    if not _USES_CACHES.search(code):
        return False
    for node in syntax.walk(syntax.parse(code)):
        if node.type == "call_expression":
            callee = syntax.text(syntax.field(node, "function"))
            first = syntax.string_value(next(iter(syntax.arguments(node)), None))
            if (callee.endswith("addEventListener") and first == "fetch") or (
                _ROUTES.search(callee) and re.search("importScripts|skipWaiting", code)
            ):
                return True
        elif node.type == "property_identifier" and syntax.text(node) == "onfetch":
            return True
    return False
