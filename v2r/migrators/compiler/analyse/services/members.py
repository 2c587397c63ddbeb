"""Where the app's code names one of the members that a plugin gives to every component."""

from collections.abc import Iterator

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.services.places import At
from v2r.migrators.js.syntax import text

_NAMES = ("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern")


def mentions_of_members(app: App, *names: str) -> Iterator[At]:
    """Each `x.$store` and `$store`, with those that the `map*` helpers stand for."""
    for path, source in app.sources.items():
        component = app.components.get(path)
        nodes = [e.node for name in names for e in component.uses_of(name)] if component else []
        if not source.names.isdisjoint(names):
            nodes += [each for name in names for each in source.code.accesses(name)]
            nodes += [each for each in source.code.of_type(*_NAMES) if text(each) in names]
        yield from (At(each, source) for each in dict.fromkeys(nodes))
