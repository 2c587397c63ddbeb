"""Which components may be the parent of which, while the app runs."""

from collections.abc import Iterable, Iterator

from v2r.migrators.compiler.analyse.app import App, is_native
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.graphs import reachable, reversed_edges
from v2r.migrators.compiler.names import hyphenate

_Place = Component | str
"""One word stands for all the router's views, and one for all dynamic tags. Without them, there
would be an edge from each page to each view."""


class Family:
    def __init__(self, app: App) -> None:
        self._up: dict[_Place, list[_Place]] = {"view": [], "dynamic": []}
        for each in app.components.values():
            self._up[each] = [*_at_sites(app, each)]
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
        found = reachable((e for child in children for e in self._up[child]), self._up.__getitem__)
        return [each for each in found if isinstance(each, Component)]


def _at_sites(app: App, component: Component) -> Iterator[Component]:
    for site in component.sites:
        yield site.user
        yield from filter(None, (app.rendered_by(e, site.user) for e in site.element.ancestors))


def _one_step(starts: Iterable[Component], edges: dict[_Place, list[_Place]]) -> list[Component]:
    nearest = (each for start in starts for each in edges[start])
    found = reachable(nearest, lambda each: edges[each] if isinstance(each, str) else ())
    return [each for each in found if isinstance(each, Component)]
