"""One site out of two builds, in which each route is served by React or by Vue."""

import hashlib
import html
import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from v2r.environments.serving.dists import files_under, find_output
from v2r.migrators.planner import patterns
from v2r.migrators.rollout.own_copies import own_copies
from v2r.migrators.rollout.server_loader import is_template, template_tags
from v2r.migrators.rollout.workers import notes_on, retired_workers
from v2r.specs.errors import V2RError
from v2r.specs.plan import Plan

SWITCH_BACK_LIST = "back-to-vue.js"
_PAGE = "index.html"
_SWITCH = Path(__file__).with_name("switch.js")
_OWN_COPIES = Path(__file__).with_name("own_copies.js")
_DOCTYPE = re.compile(r"(?i)<!doctype[^>]*>")


@dataclass(frozen=True)
class CombinedSite:
    files: dict[str, bytes | Path]
    """By path: the content, or a file to copy."""
    notes: list[str]


def combine(
    vue: Path, react: Path, plan: Plan, on_react: Collection[str], added: Collection[str] = ()
) -> CombinedSite:
    """Of two built folders. `on_react` has routes of the plan, and `added` React's own."""
    vue_files, react_files = _files(vue), _files(react)
    pages = {"vue": _text(vue / _PAGE), "react": _text(react / _PAGE)}
    routes = _routes(plan, on_react, added)
    site: dict[str, object] = {"mode": plan.mode, "base": plan.base.rstrip("/"), "routes": routes}
    site |= {} if is_template(pages) else {"pages": pages}
    # A worker of either app would serve that app's page, on every route and for good.
    workers = retired_workers(react) | retired_workers(vue)
    copies = own_copies(vue_files, react_files, _public_path(react), workers)
    site |= {"copies": copies.names} if copies.names else {}
    code = "".join(map(_text, [_OWN_COPIES, _SWITCH] if copies.names else [_SWITCH]))
    switch = f"(function (site) {{\n{code}}})({json.dumps(site)});\n".encode()
    name = f"rollout.{hashlib.sha256(switch).hexdigest()[:10]}.js"
    own = {
        name: switch,
        SWITCH_BACK_LIST: _switch_back_list(on_react),
        _PAGE: _loader(pages, react, name),
    }
    notes = [
        f"The builds differ in {path}. React's pages get {copies.names[path]} in its place."
        for path in copies.clashes
    ]
    files = {**react_files, **vue_files, **copies.files, **workers, **own}
    return CombinedSite(files, [*notes, *notes_on(workers)])


def _routes(plan: Plan, on_react: Collection[str], added: Collection[str]) -> list[dict[str, str]]:
    """The first that matches counts. An added route comes before those of Vue's that it refines."""
    routes = [
        (pattern, {"route": page.route, "app": "react" if page.route in on_react else "vue"})
        for page in plan.pages
        for pattern in (page.route, *page.aliases)
        if not page.prefix
    ]
    for route in added:
        wider = (n for n, (pattern, _) in enumerate(routes) if patterns.matches(pattern, route))
        routes.insert(next(wider, len(routes)), (route, {"route": route, "app": "only react"}))
    return [entry | {"expression": patterns.expression(pattern)} for pattern, entry in routes]


def _files(dist: Path) -> dict[str, Path]:
    if not (dist / _PAGE).is_file():
        raise V2RError(f"{dist} holds no {_PAGE}.", "Name the folder that the app's build writes.")
    return {file.relative_to(dist).as_posix(): file for file in files_under(dist)}


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace")


def _script_prefix(dist: Path, page: str) -> str:
    """The switch is found as the app's own scripts are: relatively, under a path, or on a CDN."""
    is_relative = re.search(r'<script type="module"[^>]* src="\./', page)
    return _public_path(dist) if find_output(dist) and not is_relative else "./"


def _public_path(dist: Path) -> str:
    output = find_output(dist)
    return output.origin + output.public_path if output else "/"


def _loader(pages: dict[str, str], react: Path, switch: str) -> bytes:
    """The doctype comes too late from a script, and it decides the browser's layout rules."""
    prefix, names = _script_prefix(react, pages["react"]), (SWITCH_BACK_LIST, switch)
    tags = [f'<script src="{html.escape(prefix + name)}"></script>' for name in names]
    if is_template(pages):
        tags = template_tags(pages, react, prefix, names)
    lines = [*_DOCTYPE.findall(pages["vue"])[:1], '<meta charset="utf-8">', *tags, ""]
    return "\n".join(lines).encode()


def _switch_back_list(on_react: Collection[str]) -> bytes:
    return "\n".join(
        [
            "// A route in this list is served by Vue again, from each visitor's next page load.",
            "// Without the list, or with a mistake in it, every route is.",
            "window.backToVue = [",
            *(f"  // {json.dumps(route)}," for route in on_react),
            "];\n",
        ]
    ).encode()
