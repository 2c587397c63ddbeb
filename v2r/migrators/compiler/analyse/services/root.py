"""The `new Vue(…)` that starts the app, and the router, store and translations that it is given."""

from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.services.places import (
    At,
    RefusedError,
    around,
    call_of,
    mentions_of,
    package_behind,
    resolve,
)
from v2r.migrators.compiler.names import registered_under
from v2r.migrators.compiler.parse.definition import returned
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import parameters
from v2r.migrators.js.syntax import arguments, field, items, members, text


@dataclass(frozen=True)
class Service:
    """One `new VueRouter(…)`, `new Vuex.Store(…)` or `new VueI18n(…)`."""

    creation: At
    option: At
    """Its value among the root's options."""

    @property
    def options(self) -> At:
        return self.creation.to(
            syntax.unwrap([*arguments(self.creation.node), self.creation.node][0])
        )

    @property
    def holder(self) -> At:
        """The creation, or the arrow function that does nothing else."""
        outer = around(self.creation.node)
        is_factory = outer.type == "arrow_function" and not parameters(outer)
        return self.creation.to(outer) if is_factory else self.creation

    def other_mentions(self, app: App) -> list[At]:
        """All but the one that gives it to the root."""
        found = mentions_of(app, self.holder)
        if self.holder != self.creation:
            if len(found) != 1 or not (call := call_of(found[0].node)):
                raise RefusedError(self.holder, "This function may be called more than once.")
            found = mentions_of(app, found[0].to(call))
        return [each for each in found if each.node != self.option.node]


def creations(app: App, package: str) -> list[At]:
    found = (
        At(node, source)
        for source in app.sources.values()
        if any(each.specifier == package for each in source.imports.values())
        for node in source.script.of_type("new_expression")
    )
    return [
        e for e in found if package_behind(e.to(field(e.node, "constructor") or e.node)) == package
    ]


def root_options(app: App) -> list[At]:
    """Those of each `new Vue` that renders something, in the modules that the pages load."""
    loaded = {*app.project.reach(app.project.entries)}
    given = (e.to(a) for e in creations(app, "vue") for a in arguments(e.node)[:1])
    return [
        each
        for each in given
        if each.source.path in loaded and members(each.node).keys() & {"el", "render", "template"}
    ]


def find_service(app: App, option: str, package: str) -> Service | None:
    """None if the app makes none. It refuses one that is not certain to serve the whole app."""
    made = creations(app, package)
    if not made:
        return None
    if made[1:]:
        raise RefusedError(made[1], "The app makes more than one.")
    roots = [each for each in app.remembered(root_options) if option in members(each.node)]
    if len(roots) != 1 or len(app.project.entries) != 1:
        raise RefusedError(made[0], "It is not given to exactly one `new Vue`.")
    for at in (made[0], roots[0]):
        if at.source.path in app.opaque or at.source.definition:
            raise RefusedError(at, "This file is not translated as a script.")
    if unread := next((e for e in app.project.sources if e not in app.sources), None):
        raise RefusedError(made[0], f"{unread} could not be read, and may use it.")
    return Service(made[0], roots[0].to(members(roots[0].node)[option]))


def is_held_plainly(app: App, service: Service) -> bool:
    """Whether the root's option leads straight to a creation at the top level of its module."""
    value = resolve(app, service.option)
    if callee := field(value.node, "function"):
        value = resolve(app, value.to(callee))
    inside = (e for e in syntax.ancestors(service.holder.node) if e.type in syntax.FUNCTIONS)
    return value == service.holder and not any(inside)


def rendered_name(options: Node) -> str:
    """That of the one component which a root does nothing but render."""
    given = members(options)
    if any(each.type == "spread_element" for each in items(options)):
        return ""
    if "render" in given:
        call = returned(given["render"])
        return text(arguments(call)[0]) if call and len(arguments(call)) == 1 else ""
    markup = (syntax.string_value(given.get("template")) or "").strip()
    tag = markup[1:].partition(">")[0].strip("/ \t\n")
    is_alone = "".join(markup.split()) in (f"<{tag}/>", f"<{tag}></{tag}>")
    return text(registered_under(tag, members(given.get("components")))) if is_alone else ""
