"""Which components may be the parent of which, while the app runs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from v2r.migrators.compiler.analyse.app import App, is_native
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.graphs import reachable, reversed_edges
from v2r.migrators.compiler.names import hyphenate

_Place = Component | str
"""One word stands for all the router's views, and one for all dynamic tags. Without them, there
would be an edge from each page to each view."""


class Family:
    def __init__(self, app: App) -> None:
        self._up: dict[_Place, list[_Place]] = {"view": [], "dynamic": []}
        self._further: dict[_Place, list[_Place]] = defaultdict(list)
        """Ancestors with a library's component in between."""
        for each in app.components.values():
            self._up[each] = []
            for site in each.sites:
                (self._further if _is_in_a_kit(app, site) else self._up)[each] += _at(app, site)
            self._up[each] += ["view"] * each.is_routed + ["dynamic"] * each.is_open
        for user in app.components.values():
            if any(hyphenate(each.tag) == "router-view" for each in user.elements):
                self._up["view"].append(user)
            if any(each.attribute("is") for each in user.elements):
                self._up["dynamic"].append(user)
            tags = {each.tag for each in user.elements if not is_native(each.tag)}
            named = (each for tag in tags for each in app.named_like(tag))
            for child in (*named, *app.imported_by(user.source)):
                self._up[child] += [user] if child.is_open else []
        self._down = reversed_edges(self._up)

    def parents(self, children: Iterable[Component]) -> list[Component]:
        return _one_step(children, self._up)

    def children(self, parents: Iterable[Component]) -> list[Component]:
        return _one_step(parents, self._down)

    def ancestors(self, children: Iterable[Component]) -> list[Component]:
        def above(place: _Place) -> list[_Place]:
            return [*self._up[place], *self._further[place]]

        found = reachable((each for child in children for each in above(child)), above)
        return [each for each in found if isinstance(each, Component)]


def _at(app: App, site: Site) -> Iterator[Component]:
    yield site.user
    yield from filter(None, (app.rendered_by(e, site.user) for e in site.element.ancestors))


def _is_in_a_kit(app: App, site: Site) -> bool:
    """A kit stands for components that all have an instance."""
    around = (e for e in site.element.ancestors if not is_native(e.tag) and e.tag != "template")
    holder = next(around, None)
    if holder is None or app.rendered_by(holder, site.user):
        return False
    return any(hyphenate(holder.tag) in kit.tags for kit in app.project.kits.available)


def _one_step(starts: Iterable[Component], edges: dict[_Place, list[_Place]]) -> list[Component]:
    nearest = (each for start in starts for each in edges[start])
    found = reachable(nearest, lambda each: edges[each] if isinstance(each, str) else ())
    return [each for each in found if isinstance(each, Component)]
