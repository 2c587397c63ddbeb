"""Which components may be the parent of which, while the app runs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from v2r.migrators.compiler.analyse.app import App, is_native
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.graphs import reachable, reversed_edges
from v2r.migrators.compiler.names import hyphenate

_Place = Component | str
"""One word stands for all the router's views, and one for all dynamic tags. Without them, there
would be an edge from each page to each view."""
Seen = set[_Place]
"""What earlier walks of one kind have found. A walk leaves that out, and adds its own."""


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

    def parents(self, children: Iterable[Component], seen: Seen | None = None) -> list[Component]:
        return _walk(children, self._up.__getitem__, seen, climbs=False)

    def children(self, parents: Iterable[Component], seen: Seen | None = None) -> list[Component]:
        return _walk(parents, self._down.__getitem__, seen, climbs=False)

    def ancestors(self, children: Iterable[Component], seen: Seen | None = None) -> list[Component]:
        return _walk(children, lambda e: [*self._up[e], *self._further[e]], seen, climbs=True)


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


def _walk(
    starts: Iterable[Component],
    edges: Callable[[_Place], list[_Place]],
    seen: Seen | None,
    *,
    climbs: bool,
) -> list[Component]:
    seen = set() if seen is None else seen

    def new(place: _Place) -> list[_Place]:
        return [each for each in edges(place) if each not in seen]

    nearest = (each for start in starts for each in new(start))
    found = reachable(nearest, lambda each: new(each) if climbs or isinstance(each, str) else ())
    seen.update(found)
    return [each for each in found if isinstance(each, Component)]
