"""Which objects of the app are changed in place, and who may hold them.

React state is replaced, never changed. So a field can be state only if no object in it is changed
through another name, and can be copied on write only if nothing else holds what a copy replaces.
Keys are not told apart, only depths. The time is linear in the size of the app.
"""

from tree_sitter import Node

from v2r.migrators.compiler.analyse.aliases.calls import CallFollower
from v2r.migrators.compiler.analyse.aliases.components import ComponentFollower
from v2r.migrators.compiler.analyse.aliases.graph import Graph, Where
from v2r.migrators.compiler.analyse.aliases.scripts import member_place
from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.parse.source import Source

__all__ = ["Aliases", "Where"]


class Aliases:
    def __init__(self, app: App) -> None:
        self._graph = graph = Graph()
        followers = [ComponentFollower(graph, app, e.source, e) for e in app.components.values()]
        for follower in followers:
            follower.declare()
        for path, source in app.sources.items():
            skipped = source.replaced if path in app.components else ()
            script = CallFollower(graph, app, source)
            script.follow_all(each for each in source.root.named_children if each not in skipped)
        for follower in followers:
            follower.follow_members()
        graph.solve()

    def is_changed(self, component: Component, name: str) -> bool:
        """Whether an object in a field or prop may be changed in place, through any other name."""
        return self._graph.is_changed(member_place(component, name))

    def cause(self, component: Component, name: str) -> Where | None:
        """The code that does so. None where that is Vue's or a package's."""
        return self._graph.cause(member_place(component, name))

    def own_changes(self, component: Component, name: str) -> list[Node]:
        """The writes in depth that start from the field's name."""
        found = self._graph.fields.get(member_place(component, name), [])
        return [*dict.fromkeys(where.node for _, where in found)]

    def may_be_a_function(self, component: Component, name: str) -> bool:
        return self._graph.may_be_a_function(member_place(component, name))

    def names_a_function(self, key: str) -> bool:
        """Whether some object of the app has one under this key."""
        return self._graph.may_be_a_function(("function", key))

    def is_variable_changed(self, source: Source, name: str) -> bool:
        return self._graph.is_changed(("module", source.path, name))
