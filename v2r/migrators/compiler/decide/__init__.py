"""Gives each member a home and each component a shape, and keeps what stood in the way.

A component is plain hooks unless something is in the way of that. It is then a function that
`observer` follows, with only its hard fields in an observable, unless something needs a class.
"""

from collections.abc import Callable, Iterable, Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.analyse.directives import BUILT_IN_DIRECTIVES
from v2r.migrators.compiler.analyse.services import services_of
from v2r.migrators.compiler.analyse.services.settling import settle
from v2r.migrators.compiler.analyse.services.uses import ServiceUse
from v2r.migrators.compiler.analyse.sites import passed_slots
from v2r.migrators.compiler.analyse.timing import Timing
from v2r.migrators.compiler.analyse.uses import Use
from v2r.migrators.compiler.decide import (
    classes,
    contexts,
    effects,
    flattened,
    markup,
    rendering,
    services,
)
from v2r.migrators.compiler.decide.computed import Computed
from v2r.migrators.compiler.decide.decisions import Decisions, Home
from v2r.migrators.compiler.decide.fields import first_values, place_fields
from v2r.migrators.compiler.decide.observed import place_observed
from v2r.migrators.compiler.decide.plugins import provided_members
from v2r.migrators.compiler.decide.reads import Freshness
from v2r.migrators.compiler.decide.subject import Subject
from v2r.migrators.compiler.parse.definition import Member
from v2r.migrators.js import syntax
from v2r.specs.plain import Obstacle
from v2r.specs.translation import Shape

__all__ = ["Decisions", "decide", "decide_all"]

_UNDER_WAY = Decisions("model")


def decide(component: Component, app: App) -> Decisions:
    made = app.remembered(_made)
    if component not in made:
        made[component] = _UNDER_WAY  # What a ring of users finds.
        try:
            made[component] = _decide(Subject(component, app))
        finally:
            if made[component] is _UNDER_WAY:
                del made[component]
    return made[component]


def decide_all(app: App, attempt: Callable[[Component], Decisions | None]) -> None:
    """Settles the app's services, for which each of their users must be decided."""

    def hooks_of(component: Component) -> dict[Node, ServiceUse]:
        return (attempt(component) or _UNDER_WAY).hooks

    while not settle(services_of(app), hooks_of):
        app.remembered(_made).clear()


def _made(_: App) -> dict[Component, Decisions]:
    return {}


def _decide(subject: Subject) -> Decisions:
    if subject.definition.is_functional:
        why = "It is a functional component, which the runtime calls with a context."
        return Decisions("function", (subject.obstacle("functional", None, why),), is_observed=True)
    if found := _distinct(classes.obstacles(subject), contexts.needs_class(subject)):
        return Decisions("model", found, is_observed=True)
    starts = first_values(subject)
    fields, computed = place_fields(subject, starts), Computed(subject)
    others: dict[str, Home] = {
        **dict.fromkeys(subject.definition.props, "prop"),
        **computed.homes,
        **_methods(subject),
    }
    homes: dict[str, Home] = {**fields.homes, **others}
    freshness = Freshness(subject, homes, fields.copies, is_observed=False)
    reads = freshness.decide()
    found = _distinct(
        fields.obstacles,
        services.needs_observer(subject),
        markup.needs_observer(subject),
        contexts.needs_observer(subject),
        rendering.of_props(subject),
        rendering.obstacles(subject, computed),
        computed.obstacles,
        effects.obstacles(subject, starts),
        freshness.obstacles,
        _of_methods(subject, homes),
        _of_users(subject),
        _of_global_mixins(subject),
    )
    copies = fields.copies
    if found:
        if late := _distinct(classes.when_observed(subject)):
            return Decisions("model", (*late, *found), is_observed=True)
        homes, reads = place_observed(subject, {**place_fields(subject, {}).homes, **others})
        copies, starts = {}, {}
    of_parts = flattened.obstacles(subject, homes, is_observed=bool(found))
    if unlike := _distinct(of_parts, classes.when_placed(subject, homes)):
        return Decisions("model", unlike, is_observed=True)
    is_held = any(_passes_a_ref(site, subject.app) for site in subject.component.held_by)
    return Decisions(
        _shape(subject, homes),
        found,
        bool(found),
        homes,
        copies,
        reads,
        starts,
        (*(subject.exposed or ()),) if is_held or subject.exposed else None,
        provided_members(subject),
        {} if found else services.taken(subject),
        sorts_attributes=markup.sorts_attributes(subject) is not None,
        mixin_options=(*subject.mixin_options,),
    )


def _of_global_mixins(subject: Subject) -> Iterator[Obstacle]:
    for name in subject.mixin_options:
        why = f"`{name}` asks a global mixin for reactive data."
        yield subject.obstacle("global-mixin", subject.definition.options[name].node, why)


def _passes_a_ref(site: Site, app: App) -> bool:
    user = decide(site.user, app)
    takes_all = user.shape == "model" or any(each.takes_refs for each in user.provided.values())
    return takes_all or site.user.reads_ref(site.element.static("ref") or "")


def _distinct(*groups: Iterable[Obstacle]) -> tuple[Obstacle, ...]:
    """The first place of each."""
    found: dict[str, Obstacle] = {}
    for each in (obstacle for group in groups for obstacle in group):
        found.setdefault(each.message, each)
    return (*found.values(),)


def _shape(subject: Subject, homes: dict[str, Home]) -> Shape:
    definition = subject.definition
    has_state = {*homes.values()} & {"once", "state", "ref", "observable", "getter"}
    has_effects = definition.hooks or definition.watchers or subject.component.uses_of("$refs")
    return "hooks" if has_state or has_effects else "function"


def _methods(subject: Subject) -> dict[str, Home]:
    return {name: _method(each, subject) for name, each in subject.definition.methods.items()}


def _method(member: Member, subject: Subject) -> Home:
    """One that is given to `addEventListener` must be the same when it is taken back."""
    component, values = subject.component, {*subject.values}
    if not component.uses_in(member):
        return "module"
    uses = component.uses_of(member.name)
    handed = [use for use in uses if subject.timing.is_handed_out(use) and not use.element]
    is_paired = handed[1:] and not any(use.owner in values for use in uses)
    return "stable" if is_paired or any(map(_is_given_to_a_directive, uses)) else "function"


def _is_given_to_a_directive(use: Use) -> bool:
    """It may compare its value with the last."""
    directives = use.element.directives if use.element and not use.is_call else ()
    values = (e.value for e in directives if e.value and e.name not in BUILT_IN_DIRECTIVES)
    return any(use.node in syntax.walk(each) for each in values)


def _of_methods(subject: Subject, homes: dict[str, Home]) -> Iterator[Obstacle]:
    for name, member in subject.definition.methods.items():
        if homes[name] == "stable" and member in subject.rendering:
            why = f"`{name}` must keep its identity, and also runs in a render."
            yield subject.obstacle("read-after-write", member.node, why)


def _of_users(subject: Subject) -> Iterator[Obstacle]:
    """A parent's function runs in this component's render, which must then follow it."""
    component, app = subject.component, subject.app
    calls_a_prop = any(e.is_call and e.name in subject.definition.props for e in subject.rendered)
    for site in component.sites:
        is_lazy = calls_a_prop or any(is_lazy for _, is_lazy in passed_slots(site.element))
        if is_lazy and site.user is not component and decide(site.user, app).is_observed:
            why = "It calls a slot or a prop whose parent has reactive data."
        elif _throws(site):
            why = "A listener throws, and Vue would go on after the event."
        else:
            continue
        yield Obstacle(
            code="parent", line=site.element.line, message=why, file=site.user.source.path
        )
    has_scope = any(len(e.attributes) > bool(e.attribute("name")) for e in component.outlets)
    if component.is_open and (calls_a_prop or has_scope):
        yield subject.obstacle("parent", None, "It calls a slot or a prop of an unknown parent.")


def _throws(site: Site) -> bool:
    if not site.element.listeners or not site.user.source.script.of_type("throw_statement"):
        return False
    owners = Timing(site.user).run_by(site.element.listeners)
    return any(isinstance(e, Member) and syntax.contains(e.node, "throw_statement") for e in owners)
