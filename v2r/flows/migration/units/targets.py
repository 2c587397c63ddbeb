"""Decides which URLs to open for each page, and which page each scenario belongs to."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from v2r.migrators.planner import fits, page_at
from v2r.migrators.planner.patterns import made_up_path
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Link, Survey, Target
from v2r.specs.plan import Plan, PlannedPage
from v2r.specs.scenarios import Scenarios


class Targets:
    def __init__(
        self, plan: Plan, survey: Survey, urls: dict[str, list[str]], scenarios: Scenarios
    ) -> None:
        self._plan = plan
        self._prefix = survey.prefix if survey.mode else plan.url("")
        self._has_router = bool(survey.mode) or plan.mode != "none"
        self._urls = urls
        self._links: dict[str, str] = {}
        self._guesses: dict[str, str] = {}
        self._scenarios: dict[str, Scenarios] = {page.id: {} for page in plan.pages}
        self.strays: Scenarios = {}
        """The scenarios whose URL is no page's, such as a redirect's."""
        redirects = [each.path for each in survey.routes if each.redirects and "*" not in each.path]
        for url, steps in scenarios.items():
            page = self.page_at(url)
            if page and _has_parameters(page) and fits(plan, self._planned(url), redirects):
                page = None
            (self._scenarios[page.id] if page else self.strays)[url] = steps
        self.learn(survey.links)
        _require_known_routes(urls, plan)

    def learn(self, links: Iterable[Link]) -> None:
        """The app's own links give URLs for routes with parameters."""
        prefixes = {page.prefix for page in self._plan.pages if page.prefix}
        for link in links:
            prefix = next((each for each in prefixes if link.url.startswith(f"{each}/")), "")
            self._links.setdefault(prefix + link.route, link.url)

    def guess(self, pages: Iterable[PlannedPage]) -> bool:
        """Make up the parameters of routes that no link reaches. False if there are none."""
        guesses = {page.route: url for page in pages if (url := self._made_up_url(page))}
        self._guesses |= guesses
        return bool(guesses)

    def recall(self, page: PlannedPage, url: str) -> None:
        """An earlier run opened the page there."""
        is_guess = not page.url and url == self._made_up_url(page)
        (self._guesses if is_guess else self._links).setdefault(page.route, url)

    def assign(self, url: str, page: PlannedPage) -> None:
        self._scenarios[page.id][url] = self.strays.pop(url)

    def target(self, page: PlannedPage, among: list[PlannedPage]) -> Target | None:
        """None if no URL is known. The first of `among` with the same layouts explores them."""
        urls = self.urls(page)
        if not urls:
            return None
        alike = (each for each in among if each.layouts == page.layouts and each.url)
        has_router = page.prefix or (self._has_router and not _is_own_document(page))
        return Target(
            urls=urls,
            route=page.own_route if has_router else None,
            scenarios=self._scenarios[page.id],
            explore_layout=next(alike, page) is page,
            is_guess=urls == [self._guesses.get(page.route)] and page.route not in self._urls,
            child=self._child_of(page),
        )

    def urls(self, page: PlannedPage) -> list[str]:
        if given := self._urls.get(page.route):
            return [url if page.prefix else self._typed(url) for url in given]
        if _is_own_document(page):
            return [page.route]
        planned = page.url
        if planned and not page.prefix:
            planned = self._prefix + planned.removeprefix(self._plan.url(""))
        scripted = next(
            (url for url in self._scenarios[page.id] if self.page_at(url) is page), None
        )
        choices = [scripted, planned] if _has_parameters(page) else [planned]
        found = (self._guesses.get(page.route), self._links.get(page.route))
        return [url for url in (*choices, *found) if url][:1]

    def page_at(self, url: str) -> PlannedPage | None:
        return page_at(self._plan, self._planned(url))

    def _child_of(self, page: PlannedPage) -> Link | None:
        start = f"{page.route.rstrip('/')}/"
        children = (
            each
            for each in self._plan.pages
            if each.route.startswith(start) and each.url and not _has_parameters(each)
            if page.components and {*page.components} <= {*each.layouts}
        )
        child = next(children, None)
        return Link(url=self.urls(child)[0], route=child.own_route) if child else None

    def _made_up_url(self, page: PlannedPage) -> str | None:
        url = (path := made_up_path(page.own_route)) and (page.prefix or self._prefix) + path
        return url if url and self.page_at(url) is page else None

    def _planned(self, url: str) -> str:
        """The running router may have another prefix than the plan."""
        is_further = any(url.startswith(f"{e.prefix}/") for e in self._plan.pages if e.prefix)
        has_prefix = url.startswith(f"{self._prefix}/") and not is_further
        return self._plan.url(url.removeprefix(self._prefix)) if has_prefix else url

    def _typed(self, url: str) -> str:
        """The spec may give a router path, or what is typed in the browser."""
        is_typed = "#/" in url or url.startswith(f"{self._prefix}/")
        return url if is_typed else self._prefix + url


def _has_parameters(page: PlannedPage) -> bool:
    return bool(re.search(r"[:*(]", page.route))


def _is_own_document(page: PlannedPage) -> bool:
    """A further HTML page of the build, which the router knows nothing of."""
    return page.url == page.route and page.route.endswith(".html") and not page.components


def _require_known_routes(urls: dict[str, list[str]], plan: Plan) -> None:
    routes = [page.route for page in plan.pages]
    for route in urls:
        if route not in routes:
            raise V2RError(
                f"acceptance.urls names the route {route}, which is no page of the app.",
                f"The nearest is {''.join(get_close_matches(route, routes, 1, 0))}.",
            )
