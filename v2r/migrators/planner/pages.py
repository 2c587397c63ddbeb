"""Which routes are pages, and at which URL each can be seen."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from urllib.parse import unquote, urlsplit

from v2r.migrators.planner import patterns
from v2r.migrators.planner.routes import Route
from v2r.migrators.project import Project
from v2r.specs.plan import Plan, PlannedPage

_LINK = re.compile(
    r"""(?:\bto=|\bhref=|push\(|replace\(|\b(?:path|redirect):\s*)"?['"`]#?(/[\w./~%-]+)"""
    r"""(?:\?[^'"`\s]*)?['"`](?!\s*\+)"""
)


def page_routes(routes: list[Route], project: Project) -> Iterator[tuple[Route, str | None]]:
    """The routes that can be the last match and render something, each with a path if known."""
    links = None
    for index, route in enumerate(routes):
        earlier = [path for each in routes[:index] for path in (each.path, *each.aliases)]
        if not route.renders or not route.path.startswith(("/", "*")) or route.path in earlier:
            continue
        path = patterns.plain_path(route.path)
        if path != route.path:
            links = _links(project) if links is None else links
        given = [path] if path else []
        candidates = given if path == route.path else [*given, *(links or [])]
        usable = (
            each
            for each in candidates
            if patterns.matches(route.path, each)
            and not any(patterns.matches(other, each) for other in earlier)
        )
        found = next(usable, None)
        if found or path != route.path:
            yield route, found


def unique_ids(names: Iterable[str]) -> dict[str, str]:
    """Words from each name; a hash too where they alone would not tell it from another."""
    words = {name: _words(name) for name in names}
    counts = Counter(words.values())
    return {
        name: slug
        if counts[slug] == 1 and name.isascii() and len(slug) < 80
        else f"{slug[:70]}-{hashlib.sha256(name.encode()).hexdigest()[:6]}"
        for name, slug in words.items()
    }


def page_at(plan: Plan, url: str) -> PlannedPage | None:
    """The page that a URL such as `/#/books/3?tab=2` opens, not counting redirects."""
    return next((page for page in plan.pages if _opens(plan, url, page)), None)


def _opens(plan: Plan, url: str, page: PlannedPage) -> bool:
    if page.prefix is None:
        return fits(plan, url, [page.route, *page.aliases])
    path = unquote(url.removeprefix(page.prefix).partition("?")[0])
    routes = [page.own_route, *(each.removeprefix(page.prefix) for each in page.aliases)]
    return url.startswith(f"{page.prefix}/") and any(patterns.matches(e, path) for e in routes)


def fits(plan: Plan, url: str, routes: list[str]) -> bool:
    parts = urlsplit(url)
    if plan.mode == "hash" and (parts.fragment or parts.path.endswith(("/", "index.html"))):
        path = parts.fragment.partition("?")[0]
    else:
        path = parts.path.removeprefix(plan.base.rstrip("/")).removesuffix("index.html")
    return any(patterns.matches(each, unquote(path)) for each in routes)


def _words(name: str) -> str:
    words = re.findall(r"[a-z\d]+", re.sub(r"\(.*?\)", "", name).lower())
    return "-".join(words) or ("index" if name == "/" else "any" if "*" in name else "page")


def _links(project: Project) -> list[str]:
    """A path with a slash at its end is only the start of a link."""
    found = (path for each in project.sources for path in _LINK.findall(project.files.peek(each)))
    return [*dict.fromkeys(path for path in found if not path.endswith("/"))]
